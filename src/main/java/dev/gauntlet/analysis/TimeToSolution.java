package dev.gauntlet.analysis;

import dev.gauntlet.results.RunRow;
import dev.gauntlet.stats.Estimate;
import dev.gauntlet.stats.RestartTime;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/**
 * The time to solution: the {@link RestartTime} that a solver needs to reach the target of an
 * instance, estimated from its seeds.
 */
public final class TimeToSolution {
  /** The name of the measure, and of the column in summary.csv. */
  public static final String NAME = "tts99_ms";

  /** Times are counted as at least this long, so that their logarithms are finite. */
  private static final double MIN_MS = 0.001;

  private TimeToSolution() {}

  /**
   * The time to solution in milliseconds on each instance that a solver ran with a target, the
   * shortest first. The time is infinite where no seed reached the target.
   */
  public static double[] of(SolverResults solver) {
    return hitTimes(solver).mapToDouble(RestartTime::of).sorted().toArray();
  }

  /**
   * The time to solution of the median instance. The ends of its interval are the medians of the
   * ends for the instances. A number that is not finite is given as NaN.
   */
  static Estimate median(SolverResults solver) {
    List<Estimate> instances = hitTimes(solver).map(RestartTime::withInterval).toList();
    return new Estimate(
        median(instances, Estimate::value),
        median(instances, Estimate::low),
        median(instances, Estimate::high));
  }

  private static double median(List<Estimate> instances, ToDoubleFunction<Estimate> number) {
    return instances.stream()
        .mapToDouble(number)
        .sorted()
        .skip(instances.size() / 2)
        .limit(1)
        .filter(Double::isFinite)
        .findFirst()
        .orElse(Double.NaN);
  }

  /** The time at which each seed reached the target, for each instance that has a target. */
  private static Stream<double[]> hitTimes(SolverResults solver) {
    return solver.trials().stream()
        .filter(Trial::hasTarget)
        .collect(Collectors.groupingBy(trial -> trial.instance().key()))
        .values()
        .stream()
        .map(seeds -> seeds.stream().mapToDouble(TimeToSolution::msToTarget).toArray());
  }

  /** The time at which a trial reached the score at which it was to stop, or infinity. */
  public static double msToTarget(Trial trial) {
    double[] targets = targets(trial);
    return targets.length == 0
        ? Double.POSITIVE_INFINITY
        : new ScoreTimeline(trial).msToReach(targets[targets.length - 1]);
  }

  /** The worst score that reaches each level of a trial's target, the easiest first. */
  public static double[] targets(Trial trial) {
    LoadedFolder folder = trial.folder();
    return trial
        .target()
        .map(
            target ->
                new TrialGrader(folder, folder.setOf(trial.instance()).source())
                    .scores(target, trial.instance()))
        .orElseGet(() -> new double[0]);
  }

  /**
   * Makes the merit of a trial under this measure: minus the logarithm of its time to the target. A
   * miss is charged twice the longest time to solution that one hit could give. That charge leaves
   * the time to solution as it is where some seed hits, and makes it finite where none does. Where
   * the trials have no common target, the reference score takes its place.
   */
  static ToDoubleFunction<Trial> merits(List<SolverResults> solvers, References references) {

    double[] longestMs =
        references.largest(
            trial ->
                DoubleStream.of(trial.totalLimit(RunRow::timeLimitMs), trial.cost().wallMs())
                    .filter(Double::isFinite)
                    .reduce(MIN_MS, Math::max));
    int seeds = solvers.stream().mapToInt(SolverResults::seeds).max().orElse(1);
    double missFactor = 2 * RestartTime.restarts(1.0 / seeds);
    return trial -> {
      double ms =
          references.hasCommonTarget(trial)
              ? msToTarget(trial)
              : new ScoreTimeline(trial).msToReach(references.score(trial));
      return -Math.log(Math.max(MIN_MS, Math.min(ms, missFactor * longestMs[trial.instanceId()])));
    };
  }

  /** Turns the {@link #merits} of trials back into times. */
  public static double[] times(double[] merits) {
    return DoubleStream.of(merits).map(merit -> Math.exp(-merit)).toArray();
  }

  /** The merit of an instance, given those of its seeds: minus the logarithm of the time. */
  static double merit(double[] seedMerits) {
    return -Math.log(RestartTime.of(times(seedMerits)));
  }
}
