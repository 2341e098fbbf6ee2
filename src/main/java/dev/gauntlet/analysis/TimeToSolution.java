package dev.gauntlet.analysis;

import static java.util.stream.Collectors.groupingBy;

import dev.gauntlet.settings.Setting;
import java.util.Map;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The time that restarts of a fixed length need to reach the target with a chance of 99%. If a
 * share p of the seeds reach it within t, that is t ln(0.01) / ln(1 - p), and at least t. The
 * length is the one that makes this least, which flatters a solver when seeds are few.
 */
public final class TimeToSolution {
  private static final double MISS = 0.01;

  private TimeToSolution() {}

  /**
   * In milliseconds, for each instance that a solver ran with a target; infinite if it never hit.
   */
  public static double[] of(SolverResults entrant) {
    boolean hasTarget =
        entrant.sets().stream()
            .anyMatch(
                set ->
                    set.solvers()
                        .getOrDefault(entrant.solver(), Map.of())
                        .containsKey(Setting.TARGET.toString()));
    return (hasTarget ? entrant.trials().stream() : Stream.<Trial>empty())
            .filter(trial -> !Double.isNaN(entrant.target(trial)))
            .collect(groupingBy(trial -> trial.instance().key()))
            .values()
            .stream()
            .mapToDouble(
                seeds ->
                    of(
                        seeds.stream()
                            .mapToDouble(
                                trial ->
                                    new ScoreTimeline(entrant.archive(), trial)
                                        .msToReach(entrant.target(trial)))))
            .sorted()
            .toArray();
  }

  /** From the time at which each seed hit. */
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
