package dev.gauntlet.stats;

import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.DoubleStream;
import org.apache.commons.statistics.distribution.NormalDistribution;

/**
 * The paired sign-flip test of a mean difference (Fisher's randomisation test).
 *
 * <p>If two solvers are alike, each paired difference is equally likely to be positive or negative.
 * Flipping the signs of a subset gives a sum at least as large as the observed one exactly if that
 * subset's mean is at most 0. So the means of random subsets give both the p-value and the
 * confidence interval that agrees with it (Hartigan, 1969). The random subsets have a fixed seed.
 */
public final class SignFlipTest {
  /** With this many differences or fewer, no two-sided p-value is below 5%. */
  public static final int TOO_FEW = 5;

  private static final int MAX_ENUMERATED = 14;
  private static final int MAX_SAMPLED = 20_000;
  private static final int MAX_SUBSETS = 9999;
  private static final int MIN_SUBSETS = 1999;
  private static final int ADDITIONS_PER_TEST = 5_000_000;
  private static final NormalDistribution NORMAL = NormalDistribution.of(0, 1);

  private SignFlipTest() {}

  /** The one-sided p-value for the claim that the mean of the differences is above 0. */
  public static double pAboveZero(double[] differences) {
    double[] nonZero = DoubleStream.of(differences).filter(each -> each != 0).toArray();
    if (nonZero.length == 0) {
      return 1;
    }
    double z =
        DoubleStream.of(nonZero).sum()
            / Math.sqrt(DoubleStream.of(nonZero).map(each -> each * each).sum());
    if (nonZero.length > MAX_SAMPLED) {
      return NORMAL.survivalProbability(z);
    }
    double rounding = 1e-12 * DoubleStream.of(nonZero).map(Math::abs).average().orElseThrow();
    double[] means = subsetMeans(nonZero);
    // The added 1 counts the observed signs themselves, which correspond to flipping the empty
    // subset.
    double p =
        (1.0 + (double) DoubleStream.of(means).filter(mean -> mean <= rounding).count())
            / (1 + means.length);
    // Hoeffding's bound is always valid, and gives p-values that are too small to be estimated by
    // sampling.
    return z > 0 ? Math.min(p, Math.exp(-z * z / 2)) : p;
  }

  /** The mean of the differences, with its 95% interval if there are enough of them. */
  public static Estimate estimate(double[] differences) {
    if (differences.length <= TOO_FEW || differences.length > MAX_SAMPLED) {
      return Estimate.ofMean(DoubleStream.of(differences));
    }
    double[] means = subsetMeans(differences);
    Arrays.sort(means);
    int tail = (int) Math.ceil(Significance.LEVEL / 2 * (1 + means.length)) - 2;
    return new Estimate(
        DoubleStream.of(differences).average().orElseThrow(),
        means[tail],
        means[means.length - 1 - tail]);
  }

  /**
   * The means of all non-empty subsets or, if there are too many subsets, the means of a random
   * sample of them.
   */
  private static double[] subsetMeans(double[] values) {
    boolean isEnumerated = values.length <= MAX_ENUMERATED;
    int sampled = Math.max(MIN_SUBSETS, Math.min(MAX_SUBSETS, ADDITIONS_PER_TEST / values.length));
    double[] means = new double[isEnumerated ? (1 << values.length) - 1 : sampled];
    RandomGenerator random = new SplittableRandom(1);
    for (int subset = 0; subset < means.length; ) {
      double sum = 0;
      int size = 0;
      for (int start = 0; start < values.length; start += Long.SIZE) {
        long members =
            isEnumerated
                ? subset + 1L
                : random.nextLong() >>> Math.max(0, start + Long.SIZE - values.length);
        size += Long.bitCount(members);
        for (; members != 0; members &= members - 1) {
          sum += values[start + Long.numberOfTrailingZeros(members)];
        }
      }
      if (size > 0) {
        means[subset++] = sum / size;
      }
    }
    return means;
  }

  /**
   * The number of differences that the test needs to detect the mean of the given differences with
   * a power of 80%. The number is infinite if that mean is 0.
   */
  public static double sizeNeeded(double[] differences) {
    double zSum =
        NORMAL.inverseSurvivalProbability(Significance.LEVEL / 2)
            + NORMAL.inverseCumulativeProbability(0.8);
    double mean = DoubleStream.of(differences).average().orElse(0);
    double meanSquare = DoubleStream.of(differences).map(each -> each * each).average().orElse(0);
    return mean == 0
        ? Double.POSITIVE_INFINITY
        : Math.ceil(zSum * zSum * meanSquare / (mean * mean));
  }
}
