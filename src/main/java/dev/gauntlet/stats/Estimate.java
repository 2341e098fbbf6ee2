package dev.gauntlet.stats;

import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.function.DoubleUnaryOperator;
import java.util.random.RandomGenerator;
import java.util.stream.DoubleStream;

/**
 * A mean with its 95% interval. Any of the three numbers that cannot be computed is NaN.
 *
 * @param value the mean
 * @param low the lower end
 * @param high the upper end
 */
public record Estimate(double value, double low, double high) {
  private static final int RESAMPLES = 2000;

  /** With more values than this the bootstrap distribution is normal, so it is not sampled. */
  private static final int MAX_RESAMPLED = 5000;

  /**
   * Estimates a mean by the percentile bootstrap, with a fixed seed. Values that are not finite are
   * left out. Five values or fewer get no interval, because the interval would be far too narrow.
   */
  public static Estimate ofMean(DoubleStream sample) {
    double[] values = sample.filter(Double::isFinite).toArray();
    double mean = DoubleStream.of(values).average().orElse(Double.NaN);
    if (values.length <= SignFlipTest.TOO_FEW) {
      return new Estimate(mean, Double.NaN, Double.NaN);
    }
    if (values.length > MAX_RESAMPLED) {
      double margin =
          1.96
              * Math.sqrt(
                  DoubleStream.of(values).map(value -> (value - mean) * (value - mean)).sum())
              / values.length;
      return new Estimate(mean, mean - margin, mean + margin);
    }
    RandomGenerator random = new SplittableRandom(1);
    double[] means = new double[RESAMPLES];
    for (int draw = 0; draw < RESAMPLES * values.length; draw++) {
      means[draw % RESAMPLES] += values[random.nextInt(values.length)];
    }
    Arrays.sort(means);
    return new Estimate(
        mean,
        means[RESAMPLES / 40] / values.length,
        means[RESAMPLES - 1 - RESAMPLES / 40] / values.length);
  }

  /** The geometric mean of some ratios. */
  public static Estimate ofRatios(DoubleStream ratios) {
    return ofMean(ratios.map(Math::log)).map(Math::exp);
  }

  /** Converts the estimate by a monotonic function, which may be increasing or decreasing. */
  public Estimate map(DoubleUnaryOperator conversion) {
    double one = conversion.applyAsDouble(low);
    double other = conversion.applyAsDouble(high);
    return new Estimate(
        conversion.applyAsDouble(value), Math.min(one, other), Math.max(one, other));
  }
}
