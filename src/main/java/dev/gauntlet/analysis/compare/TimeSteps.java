package dev.gauntlet.analysis.compare;

import dev.gauntlet.analysis.Criteria;
import dev.gauntlet.analysis.Criterion;
import dev.gauntlet.analysis.SolverResults;
import dev.gauntlet.results.CostColumn;
import dev.gauntlet.stats.StepDetection;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/**
 * The lasting steps in the time of a solver, over a series of folders. Two folders alone cannot
 * show a small change in time, but a series shows how much the machine's speed scatters.
 */
final class TimeSteps {
  /** Wall times that scatter by less than this from folder to folder were not disturbed by load. */
  private static final double MAX_STEADY_NOISE = 0.05;

  /** A solver whose wall time is this many times its CPU time is not measured by its CPU time. */
  private static final double MIN_WALL_PER_CPU = 2;

  private final Map<SolverPair, EffortChange> changes = new HashMap<>();
  private final Map<SolverPair, EffortChange> suspects = new HashMap<>();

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

  private static boolean continuesASeries(SolverPair pair) {
    return pair.instanceCount() == pair.solver().instanceCount()
        && pair.solver().hadSameProcessorAs(pair.baseline())
        && pair.finished().instanceCount() > 0;
  }

  private void find(List<SolverPair> series) {
    List<SolverPair> finished = series.stream().map(SolverPair::finished).toList();
    Criteria criteria = series.get(0).criteria();
    StepDetection wall = detect(finished, criteria.wallTime());
    boolean isWaitingSteadily =
        wall.noise() < MAX_STEADY_NOISE
            && finished.stream()
                .allMatch(pair -> pair.timing().waits(pair.baseline(), MIN_WALL_PER_CPU));
    for (StepDetection.Step step : wall.steps()) {
      add(series, step, EffortChange.Evidence.WALL_TIME_STEP, isWaitingSteadily);
    }
    if (!isWaitingSteadily
        && finished.stream().allMatch(pair -> pair.hasValues(CostColumn.CPU_MS))) {
      for (StepDetection.Step step : detect(finished, criteria.cpuTime()).steps()) {
        if (finished.get(step.index() - 1).timing().cpuTime().isPresent()) {
          add(series, step, EffortChange.Evidence.CPU_TIME_STEP, true);
        }
      }
    }
  }

  /**
   * Segments the logarithms of the times. They are chained from pair to pair, so that an instance
   * that fails once is missed only there.
   */
  private static StepDetection detect(List<SolverPair> series, Criterion time) {
    double[] logTimes = new double[series.size() + 1];
    for (int index = 0; index < series.size(); index++) {
      logTimes[index + 1] = logTimes[index] - series.get(index).lead(time);
    }
    return new StepDetection(logTimes, Math.log(series.get(0).timing().toleratedRatio()));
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
