package dev.gauntlet.stats;

import java.util.Arrays;
import java.util.stream.DoubleStream;
import java.util.stream.LongStream;
import org.apache.commons.statistics.distribution.NormalDistribution;

/**
 * Wilcoxon's signed-rank test, two-sided. Zeros are dropped and ties share their mean rank. Up to
 * 50 differences the p-value is exact, ties included; with more differences it is the normal
 * approximation, with the correction for ties and without a continuity correction, as in SciPy.
 */
public final class SignedRank {

  private static final int MAX_EXACT = 50;

  private SignedRank() {}

  /**
   * Tests some paired differences. The sign is 1 if the positive differences outrank the negative
   * ones.
   */
  public static TestResult of(double... differences) {
    double[] sizes =
        DoubleStream.of(differences).filter(each -> each != 0).map(Math::abs).sorted().toArray();
    double[] gains = DoubleStream.of(differences).filter(each -> each > 0).sorted().toArray();
    long[] doubledRanks = new long[sizes.length];
    long positive = 0;
    for (int first = 0, end = 0, gain = 0; first < sizes.length; first = end) {
      while (end < sizes.length && sizes[end] == sizes[first]) {
        end++;
      }
      Arrays.fill(doubledRanks, first, end, first + end + 1L);
      for (; gain < gains.length && gains[gain] == sizes[first]; gain++) {
        positive += doubledRanks[first];
      }
    }
    long negative = LongStream.of(doubledRanks).sum() - positive;
    double tail =
        sizes.length <= MAX_EXACT
            ? exactTail(doubledRanks, (int) Math.min(positive, negative))
            : NormalDistribution.of(
                    0,
                    Math.sqrt(
                        LongStream.of(doubledRanks)
                            .mapToDouble(rank -> (double) rank * (double) rank)
                            .sum()))
                .survivalProbability((double) Math.abs(positive - negative));
    return new TestResult(Math.min(1, 2 * tail), Long.signum(positive - negative));
  }

  /**
   * The probability that the sum of a random subset of the ranks is at most {@code most}. Each rank
   * is in the subset with probability 1/2.
   */
  private static double exactTail(long[] ranks, int most) {
    double[] chances = new double[most + 1];
    chances[0] = 1;
    for (long rank : ranks) {
      for (int sum = most; sum >= 0; sum--) {
        chances[sum] = (chances[sum] + (sum >= rank ? chances[sum - (int) rank] : 0)) / 2;
      }
    }
    return DoubleStream.of(chances).sum();
  }
}
