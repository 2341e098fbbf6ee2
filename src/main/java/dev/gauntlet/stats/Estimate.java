package dev.gauntlet.stats;

import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.DoubleStream;

/**
 * A mean with its 95% interval. Any part that cannot be had is NaN.
 *
 * @param value the mean
 * @param low the lower end
 * @param high the upper end
 */
public record Estimate(double value, double low, double high) {
  private static final int RESAMPLES = 2000;

  /** Beyond this the bootstrap's distribution is normal, and is not drawn. */
  private static final int MOST_RESAMPLED = 5000;

  /**
   * By the percentile bootstrap, with a fixed seed. Values that are not finite are left out. A
   * handful get no interval, as it would be far too narrow.
   */
  public static Estimate ofMean(DoubleStream sample) {
    double[] values = sample.filter(Double::isFinite).toArray();
    double mean = DoubleStream.of(values).average().orElse(Double.NaN);
    if (values.length <= SignedRank.TOO_FEW) {
      return new Estimate(mean, Double.NaN, Double.NaN);
    }
    if (values.length > MOST_RESAMPLED) {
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
    Estimate logs = ofMean(ratios.map(Math::log));
    return new Estimate(Math.exp(logs.value), Math.exp(logs.low), Math.exp(logs.high));
  }
}
