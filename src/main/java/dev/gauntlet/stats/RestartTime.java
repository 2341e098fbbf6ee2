package dev.gauntlet.stats;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.apache.commons.statistics.distribution.BetaDistribution;

/**
 * The time that restarts of a fixed length t need to succeed with a chance of 99%. If a run
 * succeeds within t with the chance p, that time is {@code max(t, t * ln(0.01) / ln(1 - p))}. The
 * estimate is the least such time over all t, so it is optimistic when there are few runs.
 *
 * <p>The interval puts bounds on p in place of the share that was seen. The k-th of n sorted times
 * has a p that follows the distribution Beta(k, n - k + 1), whatever the distribution of the times.
 * A bootstrap would not do, because it repeats the optimism of the estimate.
 */
public final class RestartTime {
  private static final double MISS = 0.01;

  /** The interval looks at no more than this many restart lengths. */
  private static final int MAX_LENGTHS = 32;

  /** The bounds for each number of runs, which are slow to compute. */
  private static final Map<Integer, List<ChanceBounds>> BOUNDS = new ConcurrentHashMap<>();

  /** Bounds on the chance of success within the sorted time that has an index. */
  private record ChanceBounds(int index, double low, double high) {}

  private RestartTime() {}

  /** The number of restarts that are needed if each succeeds with a chance. It is at least 1. */
  public static double restarts(double chance) {
    return Math.max(1, Math.log(MISS) / Math.log1p(-chance));
  }

  /** The estimate, from the time at which each run succeeded. A run that failed has infinity. */
  public static double of(double... times) {
    double[] sorted = DoubleStream.of(times).sorted().toArray();
    return IntStream.range(0, sorted.length)
        .mapToDouble(index -> sorted[index] * restarts((index + 1.0) / sorted.length))
        .min()
        .orElse(Double.NaN);
  }

  /** The estimate with its 95% interval. All three numbers are infinite if no run succeeded. */
  public static Estimate withInterval(double... times) {
    double[] sorted = DoubleStream.of(times).sorted().toArray();
    double value = of(sorted);
    double low = value;
    double high = Double.POSITIVE_INFINITY;
    for (ChanceBounds chance : BOUNDS.computeIfAbsent(sorted.length, RestartTime::bounds)) {
      low = Math.min(low, sorted[chance.index] * restarts(chance.high));
      high = Math.min(high, sorted[chance.index] * restarts(chance.low));
    }
    return new Estimate(value, low, high);
  }

  /**
   * Chooses restart lengths whose ranks grow geometrically. The upper end of the interval is the
   * best of many tries, so the lower bounds on the chance get Bonferroni's correction.
   */
  private static List<ChanceBounds> bounds(int runs) {
    int[] ranks =
        runs <= MAX_LENGTHS
            ? IntStream.rangeClosed(1, runs).toArray()
            : IntStream.range(0, MAX_LENGTHS)
                .map(step -> (int) Math.round(Math.pow(runs, step / (MAX_LENGTHS - 1.0))))
                .distinct()
                .toArray();
    double tail = Significance.LEVEL / 2;
    return IntStream.of(ranks)
        .mapToObj(
            rank -> {
              BetaDistribution chance = BetaDistribution.of(rank, runs - rank + 1.0);
              return new ChanceBounds(
                  rank - 1,
                  chance.inverseCumulativeProbability(tail / ranks.length),
                  chance.inverseSurvivalProbability(tail));
            })
        .toList();
  }
}
