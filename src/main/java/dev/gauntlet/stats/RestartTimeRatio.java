package dev.gauntlet.stats;

import java.util.List;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * The stratified permutation test of two solvers' {@link RestartTime}s over their seeds. The
 * statistic is the lead of the first solver: the mean over the strata, which are instances, of the
 * logarithm of the second solver's restart time divided by the first solver's. The random
 * assignments have a fixed seed.
 */
public final class RestartTimeRatio {
  private static final int MAX_DEALS = 1999;
  private static final int MIN_DEALS = 399;
  private static final int VALUES_PER_TEST = 500_000;
  private static final double ROUNDING = 1e-10;

  /** The ends of the interval are searched up to this distance from the lead. */
  private static final double MAX_DISTANCE = 32;

  private static final int BISECTIONS = 14;

  /** The finite times of the two solvers' seeds on one instance. */
  public static final class Stratum {
    private final double[] ours;
    private final double[] theirs;

    public Stratum(double[] ours, double[] theirs) {
      this.ours = ours;
      this.theirs = theirs;
    }

    /** Returns this stratum with the two solvers exchanged. */
    public Stratum reversed() {
      return new Stratum(theirs, ours);
    }

    /** The lead if the first solver's times are multiplied by {@code exp(margin)}. */
    private double lead(double margin) {
      return Math.log(RestartTime.of(theirs) / RestartTime.of(ours)) - margin;
    }

    /** Deals the times to the two solvers at random, and adds the lead of each deal to its sum. */
    private void addRandomLeads(double margin, double[] sums, RandomGenerator random) {
      double[] pool =
          DoubleStream.concat(
                  DoubleStream.of(ours).map(time -> time * Math.exp(margin)),
                  DoubleStream.of(theirs))
              .sorted()
              .toArray();
      double[][] restarts = {restartsByIndex(ours.length), restartsByIndex(theirs.length)};
      for (int deal = 0; deal < sums.length; deal++) {
        int[] dealt = new int[2];
        double[] least = {Double.POSITIVE_INFINITY, Double.POSITIVE_INFINITY};
        for (int index = 0; index < pool.length; index++) {
          int side = random.nextInt(pool.length - index) < ours.length - dealt[0] ? 0 : 1;
          least[side] = Math.min(least[side], pool[index] * restarts[side][dealt[side]++]);
        }
        sums[deal] += Math.log(least[1] / least[0]);
      }
    }

    private static double[] restartsByIndex(int seeds) {
      return IntStream.rangeClosed(1, seeds)
          .mapToDouble(rank -> RestartTime.restarts((double) rank / seeds))
          .toArray();
    }
  }

  private RestartTimeRatio() {}

  /** The one-sided p-value for the claim that the lead is above a margin. */
  public static double pAbove(List<Stratum> strata, double margin) {
    int values = strata.stream().mapToInt(each -> each.ours.length + each.theirs.length).sum();
    double[] sums = new double[Math.max(MIN_DEALS, Math.min(MAX_DEALS, VALUES_PER_TEST / values))];
    RandomGenerator random = new SplittableRandom(1);
    strata.forEach(stratum -> stratum.addRandomLeads(margin, sums, random));
    double seen = strata.stream().mapToDouble(stratum -> stratum.lead(margin)).sum();
    return (1.0 + (double) DoubleStream.of(sums).filter(sum -> sum >= seen - ROUNDING).count())
        / (1 + sums.length);
  }

  /** The lead. Its 95% interval holds the margins that the test does not reject. */
  public static Estimate estimate(List<Stratum> strata) {
    double lead = strata.stream().mapToDouble(stratum -> stratum.lead(0)).average().orElseThrow();
    return new Estimate(
        lead,
        lowerEnd(strata, lead),
        -lowerEnd(strata.stream().map(Stratum::reversed).toList(), -lead));
  }

  /** Finds the lower end of the interval by bisection; NaN if the test rejects no margin. */
  private static double lowerEnd(List<Stratum> strata, double lead) {
    double rejected = lead - MAX_DISTANCE;
    double kept = lead;
    if (pAbove(strata, rejected) >= Significance.LEVEL / 2) {
      return Double.NaN;
    }
    for (int step = 0; step < BISECTIONS; step++) {
      double middle = (rejected + kept) / 2;
      if (pAbove(strata, middle) < Significance.LEVEL / 2) {
        rejected = middle;
      } else {
        kept = middle;
      }
    }
    return rejected;
  }
}
