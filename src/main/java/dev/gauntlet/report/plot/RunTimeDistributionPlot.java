package dev.gauntlet.report.plot;

import static java.util.Objects.requireNonNull;

import dev.gauntlet.analysis.ScoreTimeline;
import dev.gauntlet.analysis.Section;
import dev.gauntlet.analysis.SolverResults;
import dev.gauntlet.analysis.TimeToSolution;
import dev.gauntlet.analysis.Trial;
import dev.gauntlet.analysis.select.TrialField;
import dev.gauntlet.api.Sense;
import dev.gauntlet.report.chart.Axis;
import dev.gauntlet.report.chart.Panel;
import dev.gauntlet.report.chart.mark.Mark;
import dev.gauntlet.report.display.DisplayTable;
import dev.gauntlet.report.variable.Series;
import dev.gauntlet.report.variable.Variable;
import dev.gauntlet.report.variable.Variables;
import dev.gauntlet.results.RunRow;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * The empirical distribution of the run times over all pairs of an instance and a target, as the
 * benchmarking platform COCO draws it. A trial that misses a target is followed by simulated
 * restarts: trials on the same instance are drawn at random until one reaches the target, and their
 * times add up.
 */
public record RunTimeDistributionPlot() implements Plot {
  /** Each trial starts several simulations, until a solver has about this many run times. */
  private static final int SAMPLES_PER_SOLVER = 5000;

  /** Whether some trial of a section has several targets. */
  public static boolean suits(Section section) {
    return section.trials().anyMatch(trial -> TimeToSolution.targets(trial).length > 1);
  }

  @Override
  public PlotResult on(Section section) {
    Map<SolverResults, double[]> runTimes = new HashMap<>();
    section.solvers().forEach(solver -> runTimes.put(solver, runTimes(solver)));
    Variable time =
        new Variable(
            Variables.numberField(
                "spent_ms", TrialField.Source.OUTCOME, (solver, trial) -> spentMs(trial)),
            "time",
            "ms",
            Variable.Kind.MEASURED,
            Sense.MIN,
            section.references());
    Function<SolverResults, double[]> timesOf = solver -> requireNonNull(runTimes.get(solver));
    double longestMs =
        section.trials().mapToDouble(RunTimeDistributionPlot::spentMs).max().orElse(0);
    List<Mark> marks =
        CumulativeCurves.of(
            section.solvers(),
            solver ->
                DoubleStream.of(timesOf.apply(solver))
                    .mapToObj(ms -> new CumulativeCurves.Event(1, ms)),
            solver -> 100.0 / Math.max(1, timesOf.apply(solver).length),
            longestMs);
    return new PlotResult(
            "Run-time distribution over targets",
            "The share of all pairs of an instance and a target that a solver reaches by the time on the axis. After a miss, restarts are simulated from the solver's other seeds. No trial took longer than %s, so the lines beyond that time are simulated only."
                .formatted(DisplayTable.time(longestMs)),
            new Panel(
                time.axis(),
                Axis.of("targets reached (%)", Axis.Spacing.LINEAR).including(0.0, 100.0),
                marks),
            Series.perSolver(section.solvers()),
            time)
        .withDetails(
            List.of("target", "reached", SuccessPlot.COLUMN), RunTimeDistributionPlot::rows)
        .counting("missed one", SuccessPlot.isMissed(section));
  }

  private static List<double[]> rows(Trial trial) {
    double[] targets = TimeToSolution.targets(trial);
    double[] times = hitTimes(trial);
    return IntStream.range(0, targets.length)
        .mapToObj(
            index ->
                new double[] {targets[index], Double.isFinite(times[index]) ? 1 : 0, times[index]})
        .toList();
  }

  /** The time at which a trial reached each of its targets, or infinity. */
  private static double[] hitTimes(Trial trial) {
    return DoubleStream.of(TimeToSolution.targets(trial))
        .map(new ScoreTimeline(trial)::msToReach)
        .toArray();
  }

  /** The time that a trial took. A crash that left no time is charged its limit. */
  private static double spentMs(Trial trial) {
    double wallMs = trial.cost().wallMs();
    return Double.isNaN(wallMs) ? trial.totalLimit(RunRow::timeLimitMs) : wallMs;
  }

  private static double[] runTimes(SolverResults solver) {
    long pairs =
        solver.trials().stream().mapToLong(trial -> TimeToSolution.targets(trial).length).sum();
    int repeats = (int) Math.max(1, SAMPLES_PER_SOLVER / Math.max(1, pairs));
    RandomGenerator random = new SplittableRandom(1);
    DoubleStream.Builder runTimes = DoubleStream.builder();
    for (int id : solver.instanceIds().toArray()) {
      for (List<Trial> seeds :
          solver.on(id).stream()
              .collect(
                  Collectors.groupingBy(Trial::target, LinkedHashMap::new, Collectors.toList()))
              .values()) {
        double[] spent = seeds.stream().mapToDouble(RunTimeDistributionPlot::spentMs).toArray();
        List<double[]> hits = seeds.stream().map(RunTimeDistributionPlot::hitTimes).toList();
        IntStream.range(0, hits.get(0).length)
            .mapToObj(level -> hits.stream().mapToDouble(times -> times[level]).toArray())
            .forEach(times -> withRestarts(times, spent, repeats, random).forEach(runTimes));
      }
    }
    return runTimes.build().toArray();
  }

  /**
   * Simulates restarts for one instance and one target. Each seed is the first run of {@code
   * repeats} simulations, so the measured times keep their exact share.
   */
  static DoubleStream withRestarts(
      double[] hitMs, double[] spentMs, int repeats, RandomGenerator random) {
    boolean isReached = DoubleStream.of(hitMs).anyMatch(Double::isFinite);
    return IntStream.range(0, repeats * hitMs.length)
        .mapToDouble(
            simulation -> {
              int seed = simulation % hitMs.length;
              double lostMs = 0;
              while (isReached && Double.isInfinite(hitMs[seed])) {
                lostMs += spentMs[seed];
                seed = random.nextInt(hitMs.length);
              }
              return lostMs + hitMs[seed];
            });
  }
}
