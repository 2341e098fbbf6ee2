package dev.gauntlet.analysis;

import dev.gauntlet.api.Sense;
import dev.gauntlet.stats.PermutationTest;
import dev.gauntlet.stats.SignFlipTest;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * One level of a ranking: the measure, or a tie-breaker after it. A criterion gives each trial a
 * merit, which is higher for a better trial. Rankings and tests work on merits, so they cannot
 * disagree.
 *
 * @param name the name in CSV files
 * @param title the name in tables and sentences
 * @param scale how merits are combined and shown
 * @param sense whether a lower or a higher shown value is better
 * @param followsScores whether the merit depends on the scores alone, so that an answer's parts can
 *     be tested
 * @param merits gives the merit of a trial
 */
public record Criterion(
    String name,
    String title,
    Scale scale,
    Sense sense,
    boolean followsScores,
    ToDoubleFunction<Trial> merits) {
  /** Merits that differ by less than this share of their size differ only by rounding. */
  private static final double ROUNDING = 1e-14;

  private static final double TRIMMED_SHARE = 0.1;

  /** How the merits of trials are combined and shown. */
  public enum Scale {
    /** The mean of percentages. */
    PERCENT,
    /** The arithmetic mean. */
    MEAN,
    /** The sum over the instances. */
    SUM,
    /** The geometric mean of a count. Merits are logarithms. */
    COUNT,
    /** The geometric mean of a time. Merits are logarithms. */
    TIME,
    /**
     * Like {@link #TIME}, but winsorised: the longest 10% and the shortest 10% of the times are
     * replaced by the nearest remaining time, so that outliers do not affect the mean.
     */
    TRIMMED_TIME,

    /**
     * Like {@link #TIME}, but the seeds of an instance are joined into one {@link TimeToSolution}.
     */
    RESTART_TIME;

    public boolean isTime() {
      return this == TIME || this == TRIMMED_TIME || this == RESTART_TIME;
    }

    public boolean isLogarithmic() {
      return this == COUNT || isTime();
    }
  }

  /** The merit of each of a solver's trials on one instance. */
  public double[] seedMerits(List<Trial> seeds) {
    return withoutOutliers(seeds.stream().mapToDouble(merits).toArray());
  }

  /** The merit of a solver's trials on one instance. */
  public double merit(List<Trial> seeds) {
    if (scale == Scale.RESTART_TIME) {
      return TimeToSolution.merit(seedMerits(seeds));
    }
    return seeds.size() == 1
        ? merits.applyAsDouble(seeds.get(0))
        : NanStatistics.mean(DoubleStream.of(seedMerits(seeds)));
  }

  /** The merit of a solver on each of some instances that it has run. Tests pair these values. */
  public double[] instanceMerits(SolverResults solver, int[] instanceIds) {
    double[] values = IntStream.of(instanceIds).mapToDouble(id -> merit(solver.on(id))).toArray();
    // If the seeds are the units of a test, outliers have already been handled among the seeds of
    // each instance.
    boolean areSeedsTheUnits =
        values.length <= SignFlipTest.TOO_FEW
            && IntStream.of(instanceIds)
                .allMatch(id -> solver.on(id).size() >= PermutationTest.MIN_SEEDS);
    return areSeedsTheUnits ? values : withoutOutliers(values);
  }

  /** The merit of a solver over some instances that it has run; NaN if there are none. */
  public double merit(SolverResults solver, int[] instanceIds) {
    return NanStatistics.mean(DoubleStream.of(instanceMerits(solver, instanceIds)));
  }

  private double[] withoutOutliers(double[] values) {
    if (scale != Scale.TRIMMED_TIME || values.length <= 2) {
      return values;
    }
    double[] sorted = DoubleStream.of(values).sorted().toArray();
    int outliers = (int) Math.ceil(TRIMMED_SHARE * values.length);
    return DoubleStream.of(values)
        .map(
            value ->
                Math.max(sorted[outliers], Math.min(value, sorted[values.length - 1 - outliers])))
        .toArray();
  }

  /** The value of a solver over some instances, in the unit that is shown to the user. */
  public double value(SolverResults solver, int[] instanceIds) {
    double value = sense == Sense.MAX ? merit(solver, instanceIds) : -merit(solver, instanceIds);
    return scale.isLogarithmic()
        ? Math.exp(value)
        : (scale == Scale.SUM ? value * instanceIds.length : value) + 0.0;
  }

  /** Returns {@code merit - other}, or exactly 0 if the two differ only by rounding. */
  public static double difference(double merit, double other) {
    return Math.abs(merit - other) <= ROUNDING * Math.max(Math.abs(merit), Math.abs(other))
        ? 0
        : merit - other;
  }
}
