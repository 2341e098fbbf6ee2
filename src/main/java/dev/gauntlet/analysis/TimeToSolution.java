package dev.gauntlet.analysis;

import static java.util.stream.Collectors.groupingBy;

import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * The time that a solver needs to reach the target with a probability of 99%, if it is restarted
 * after a fixed time t. If a share p of the seeds reach the target within t, the time to solution
 * is {@code max(t, t * ln(0.01) / ln(1 - p))}. The value of t is chosen to minimise this time, so
 * the result is optimistic when there are few seeds.
 */
public final class TimeToSolution {
  private static final double MISS = 0.01;

  private TimeToSolution() {}

  /**
   * The time to solution in milliseconds on each instance that a solver ran with a target, the
   * shortest first. The time is infinite where no seed reached the target.
   */
  public static double[] of(SolverResults solver) {
    return solver.trials().stream()
        .filter(Trial::hasTarget)
        .collect(groupingBy(trial -> trial.instance().key()))
        .values()
        .stream()
        .mapToDouble(
            seeds ->
                of(
                    seeds.stream()
                        .mapToDouble(
                            trial -> new ScoreTimeline(trial).msToReach(solver.target(trial)))))
        .sorted()
        .toArray();
  }

  /** The time to solution, given the time at which each seed reached the target. */
  static double of(DoubleStream hitTimes) {
    double[] times = hitTimes.sorted().toArray();
    return IntStream.range(0, times.length)
        .mapToDouble(
            index ->
                times[index]
                    * Math.max(1, Math.log(MISS) / Math.log(1 - (index + 1.0) / times.length)))
        .min()
        .orElse(Double.NaN);
  }
}
