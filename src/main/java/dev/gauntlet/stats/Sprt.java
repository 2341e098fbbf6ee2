package dev.gauntlet.stats;

import java.util.Arrays;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * The generalised sequential probability ratio test of one Elo difference against another, with
 * errors of 5% either way. Each hypothesis is the likeliest distribution of scores that meets it.
 *
 * @param elo0 the difference under the null hypothesis
 * @param elo1 the larger difference under the other
 * @param normalized whether they are in normalized Elo, and not logistic
 */
public record Sprt(double elo0, double elo1, boolean normalized) {
  /** The test ends when the log-likelihood ratio is this far from 0. */
  public static final double BOUND = Math.log(0.95 / 0.05);

  /** The normalized Elo of a mean that is one standard deviation of a game above a half. */
  private static final double NORMALIZED_UNIT = 800 / Math.log(10);

  private static final double STANDS_FOR_ZERO = 0.001;
  private static final int ITERATIONS = 100;

  /** The log-likelihood ratio of elo1 over elo0. */
  public double llr(Tally tally) {
    double[] counts =
        tally.counts().stream()
            .mapToDouble(count -> count == 0 ? STANDS_FOR_ZERO : (double) count)
            .toArray();
    double total = DoubleStream.of(counts).sum();
    double[] shares = DoubleStream.of(counts).map(count -> count / total).toArray();
    double[] under0 = likeliest(tally, shares, elo0);
    double[] under1 = likeliest(tally, shares, elo1);
    return IntStream.range(0, counts.length)
        .mapToDouble(index -> counts[index] * Math.log(under1[index] / under0[index]))
        .sum();
  }

  /** Whether the test has ended. */
  public boolean isDecided(Tally tally) {
    return tally.samples() > 0 && Math.abs(llr(tally)) >= BOUND;
  }

  private double[] likeliest(Tally tally, double[] shares, double elo) {
    double[] scores = IntStream.range(0, shares.length).mapToDouble(tally::score).toArray();
    if (!normalized) {
      double mean = 1 / (1 + Math.pow(10, -elo / 400));
      return tilted(shares, DoubleStream.of(scores).map(score -> score - mean).toArray());
    }
    // The condition on mean and deviation is not linear, so it is linearised again and again.
    double target = elo / NORMALIZED_UNIT * Math.sqrt(tally.games());
    double[] guess = DoubleStream.of(shares).map(share -> 1.0 / shares.length).toArray();
    for (int round = 0; round < ITERATIONS / 5; round++) {
      double mean = dot(guess, scores);
      double deviation =
          Math.sqrt(
              dot(
                  guess,
                  DoubleStream.of(scores).map(score -> Math.pow(score - mean, 2)).toArray()));
      guess =
          tilted(
              shares,
              DoubleStream.of(scores)
                  .map(
                      score ->
                          score
                              - 0.5
                              - target
                                  * deviation
                                  * (1 + Math.pow((score - mean) / deviation, 2))
                                  / 2)
                  .toArray());
    }
    return guess;
  }

  /**
   * The likeliest distribution under which the excesses have mean 0: p / (1 + t x), by bisection.
   */
  private static double[] tilted(double[] shares, double[] excesses) {
    double low = -1 / DoubleStream.of(excesses).max().orElseThrow();
    double high = -1 / DoubleStream.of(excesses).min().orElseThrow();
    double[] tilted = new double[shares.length];
    for (int round = 0; round < ITERATIONS; round++) {
      double tilt = (low + high) / 2;
      Arrays.setAll(tilted, index -> shares[index] / (1 + tilt * excesses[index]));
      if (dot(tilted, excesses) > 0) {
        low = tilt;
      } else {
        high = tilt;
      }
    }
    return tilted;
  }

  private static double dot(double[] one, double[] other) {
    return IntStream.range(0, one.length).mapToDouble(index -> one[index] * other[index]).sum();
  }
}
