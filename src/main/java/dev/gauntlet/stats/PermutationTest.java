package dev.gauntlet.stats;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.DoubleStream;
import org.apache.commons.lang3.ArrayUtils;
import org.apache.commons.statistics.descriptive.Mean;
import org.apache.commons.statistics.descriptive.Variance;
import org.apache.commons.statistics.distribution.TDistribution;

/**
 * The stratified permutation test of two solvers over their seeds. Within each stratum, which is an
 * instance, the seeds' values are reassigned to the two solvers at random. The statistic is the
 * mean over the strata of the difference between the solvers' means. The random assignments have a
 * fixed seed.
 */
public final class PermutationTest {
  /** With fewer seeds on each side, no two-sided p-value on one instance is below 5%. */
  public static final int MIN_SEEDS = 4;

  private static final int MAX_DEALS = 9999;
  private static final int MIN_DEALS = 999;
  private static final int SWAPS_PER_TEST = 5_000_000;

  /** The values of the two solvers' seeds on one instance. Each solver has at least two values. */
  public static final class Stratum {
    private final double[] ours;
    private final double[] theirs;

    public Stratum(double[] ours, double[] theirs) {
      this.ours = ours;
      this.theirs = theirs;
    }

    private double difference() {
      return Mean.of(ours).getAsDouble() - Mean.of(theirs).getAsDouble();
    }

    private double variance() {
      return Variance.of(ours).getAsDouble() / ours.length
          + Variance.of(theirs).getAsDouble() / theirs.length;
    }
  }

  private PermutationTest() {}

  /**
   * The one-sided p-value for the claim that the first solver's mean is above the second solver's
   * mean.
   */
  public static double pAboveZero(List<Stratum> strata) {
    int values = strata.stream().mapToInt(each -> each.ours.length + each.theirs.length).sum();
    double[] gains = new double[Math.max(MIN_DEALS, Math.min(MAX_DEALS, SWAPS_PER_TEST / values))];
    RandomGenerator random = new SplittableRandom(1);
    double spread = 0;
    for (Stratum stratum : strata) {
      // A common origin is subtracted from the values, so that rounding errors are small compared
      // with the spread of the values.
      double[] pool =
          DoubleStream.concat(DoubleStream.of(stratum.ours), DoubleStream.of(stratum.theirs))
              .map(each -> each - stratum.ours[0])
              .toArray();
      double observed = Arrays.stream(pool, 0, stratum.ours.length).sum();
      double weight = 1.0 / stratum.ours.length + 1.0 / stratum.theirs.length;
      spread += DoubleStream.of(pool).map(Math::abs).max().orElseThrow();
      for (int deal = 0; deal < gains.length; deal++) {
        gains[deal] += weight * (sumOfRandomDeal(pool, stratum.ours.length, random) - observed);
      }
    }
    double rounding = 1e-10 * spread;
    return (1.0 + (double) DoubleStream.of(gains).filter(gain -> gain >= -rounding).count())
        / (1 + gains.length);
  }

  /** Shuffles {@code count} values to the front of the pool, and returns their sum. */
  private static double sumOfRandomDeal(double[] pool, int count, RandomGenerator random) {
    double sum = 0;
    for (int index = 0; index < count; index++) {
      ArrayUtils.swap(pool, index, random.nextInt(index, pool.length));
      sum += pool[index];
    }
    return sum;
  }

  /** The statistic, with a 95% interval from Student's t distribution. */
  public static Estimate estimate(List<Stratum> strata) {
    double mean = strata.stream().mapToDouble(Stratum::difference).average().orElseThrow();
    double error = Math.sqrt(strata.stream().mapToDouble(Stratum::variance).sum()) / strata.size();
    int seeds =
        strata.stream()
            .mapToInt(each -> Math.min(each.ours.length, each.theirs.length))
            .min()
            .orElseThrow();
    double margin =
        error * TDistribution.of(seeds - 1.0).inverseSurvivalProbability(Significance.LEVEL / 2);
    return new Estimate(mean, mean - margin, mean + margin);
  }
}
