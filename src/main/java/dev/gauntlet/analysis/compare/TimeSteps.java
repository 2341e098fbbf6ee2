package dev.gauntlet.analysis.compare;

import static java.util.stream.Collectors.toMap;

import dev.gauntlet.analysis.Criteria;
import dev.gauntlet.analysis.Criterion;
import dev.gauntlet.analysis.SolverResults;
import dev.gauntlet.analysis.Trial;
import dev.gauntlet.results.CostColumn;
import dev.gauntlet.stats.StepDetection;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The lasting steps in the time of a solver, over a series of folders. Two folders alone cannot
 * show a small change in time, but a series shows what the machine does to the times.
 */
final class TimeSteps {
  /** Wall times that scatter by less than this were not disturbed by load. */
  private static final double MAX_STEADY_SCATTER = 0.05;

  /** A solver whose wall time is this many times its CPU time is not measured by its CPU time. */
  private static final double MIN_WALL_PER_CPU = 2;

  private final Map<SolverPair, EffortChange> changes = new HashMap<>();
  private final Map<SolverPair, EffortChange> suspects = new HashMap<>();

  /** An instance with a seed, which each folder of a series has timed. */
  private record Run(int instanceId, int seed) {
    static Run of(Trial trial) {
      return new Run(trial.instanceId(), trial.seed());
    }
  }

  /** Takes pairs of a solver and its predecessor, the oldest first. */
  TimeSteps(List<SolverPair> pairs) {
    List<List<SolverPair>> all = new ArrayList<>();
    Map<SolverResults, List<SolverPair>> byNewest = new HashMap<>();
    for (SolverPair pair : pairs) {
      if (continuesASeries(pair)) {
        List<SolverPair> series =
            Objects.requireNonNullElse(byNewest.remove(pair.baseline()), new ArrayList<>());
        if (series.isEmpty()) {
          all.add(series);
        }
        series.add(pair);
        byNewest.put(pair.solver(), series);
      }
    }
    all.forEach(this::find);
  }

  /** A series may gain instances. A quick test on some of them is no part of it. */
  private static boolean continuesASeries(SolverPair pair) {
    return pair.instanceCount() == pair.baseline().instanceCount()
        && pair.solver().hadSameProcessorAs(pair.baseline())
        && pair.finished().instanceCount() > 0;
  }

  private void find(List<SolverPair> series) {
    List<SolverPair> finished = series.stream().map(SolverPair::finished).toList();
    Criteria criteria = series.get(0).criteria();
    boolean waits =
        finished.stream().allMatch(pair -> pair.timing().waits(pair.baseline(), MIN_WALL_PER_CPU));
    for (StepDetection.Step step : detect(series, criteria.wallTime())) {
      if (waits || step.isCertain()) {
        boolean isSteady = waits && step.scatter() < MAX_STEADY_SCATTER;
        add(series, step, EffortChange.Evidence.WALL_TIME_STEP, isSteady && step.isCertain());
      }
    }
    if (finished.stream().allMatch(pair -> pair.hasValues(CostColumn.CPU_MS))) {
      for (StepDetection.Step step : detect(series, criteria.cpuTime())) {
        if (finished.get(step.index() - 1).timing().cpuTime().isPresent()) {
          add(series, step, EffortChange.Evidence.CPU_TIME_STEP, step.isCertain());
        }
      }
    }
  }

  /** Looks for steps in the runs that finish by themselves, on the longest instances. */
  private static List<StepDetection.Step> detect(List<SolverPair> series, Criterion time) {
    SolverPair first = series.get(0);
    List<List<Trial>> batches =
        Stream.concat(Stream.of(first.baseline()), series.stream().map(SolverPair::solver))
            .map(solver -> solver.trials().stream().filter(first::isFinished).toList())
            .toList();
    Set<Integer> longest = LongestInstances.of(batches.stream().flatMap(List::stream), time);
    List<Run> runs =
        batches.stream()
            .flatMap(List::stream)
            .filter(trial -> longest.contains(trial.instanceId()))
            .map(Run::of)
            .distinct()
            .toList();
    double[][] logTimes =
        batches.stream().map(batch -> logTimes(batch, runs, time)).toArray(double[][]::new);
    return StepDetection.steps(logTimes, Math.log(first.timing().toleratedRatio()));
  }

  private static double[] logTimes(List<Trial> batch, List<Run> runs, Criterion time) {
    Map<Run, Double> known =
        batch.stream().collect(toMap(Run::of, trial -> -time.merits().applyAsDouble(trial)));
    return runs.stream().mapToDouble(run -> known.getOrDefault(run, Double.NaN)).toArray();
  }

  private void add(
      List<SolverPair> series,
      StepDetection.Step step,
      EffortChange.Evidence evidence,
      boolean isTrusted) {
    SolverPair pair = series.get(step.index() - 1);
    (isTrusted && pair.timing().basis() == Timing.Basis.OTHER_VERSION ? changes : suspects)
        .put(pair, new EffortChange(evidence, Math.exp(step.size())));
  }

  /** The step that a new version made between the two solvers of a pair. */
  Optional<EffortChange> change(SolverPair pair) {
    return Optional.ofNullable(changes.get(pair));
  }

  /** A step between the two solvers of a pair that the machine may have made. */
  Optional<EffortChange> suspect(SolverPair pair) {
    return Optional.ofNullable(suspects.get(pair));
  }
}
