package dev.gauntlet.stats;

import java.util.DoubleSummaryStatistics;
import java.util.function.DoubleBinaryOperator;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * The generalised sequential probability ratio test (SPRT) of one Elo difference against another,
 * with type I and type II error rates of 5% each. Each hypothesis stands for the likeliest
 * distribution of scores that satisfies it.
 *
 * @param elo0 the difference under the null hypothesis
 * @param elo1 the larger difference, under the alternative
 * @param normalized whether the differences are in normalized Elo, and not logistic Elo
 */
public record Sprt(double elo0, double elo1, boolean normalized) {
  /** The test ends when the log-likelihood ratio is this far from 0. */
  public static final double BOUND = Math.log(0.95 / 0.05);

  /**
   * The normalized Elo of a mean score of {@code 0.5 + s}, where {@code s} is the standard
   * deviation of one game's score.
   */
  private static final double NORMALIZED_UNIT = 800 / Math.log(10);

  /** The count given to a score that has not occurred, so that its logarithm is finite. */
  private static final double MIN_COUNT = 0.001;

  private static final int BISECTIONS = 60;
  private static final int MAX_SEARCH_STEPS = 200;
  private static final double MIN_SEARCH_STEP = 1e-5;

  /** The log-likelihood ratio of elo1 over elo0. */
  public double llr(Tally tally) {
    if (tally.samples() == 0) {
      return 0;
    }
    Observed observed = new Observed(tally);
    return observed.total * (divergence(observed, elo0) - divergence(observed, elo1));
  }

  public boolean isDecided(Tally tally) {
    return Math.abs(llr(tally)) >= BOUND;
  }

  /**
   * The Kullback-Leibler divergence from the observed scores to the nearest distribution of scores
   * that has this Elo difference.
   */
  private double divergence(Observed observed, double elo) {
    if (normalized) {
      return normalizedDivergence(
          observed, elo / NORMALIZED_UNIT * Math.sqrt(observed.gamesPerSample));
    }
    double mean = 1 / (1 + Math.pow(10, -elo / 400));
    return observed.divergenceToZeroMean(score -> score - mean);
  }

  /**
   * The divergence to the nearest distribution that satisfies {@code mean - 1/2 = t * deviation}.
   *
   * <p>This condition is not linear in the distribution. But the deviation is the minimum, over all
   * m and s, of the mean of {@code (s + (x - m)^2 / s) / 2}. So each pair of m and s gives a linear
   * condition that is tangent to the true one. If the observed scores have a larger t, the wanted
   * distribution satisfies the linear condition with the largest divergence; otherwise it satisfies
   * the one with the smallest. A compass search over m and log s finds that condition.
   */
  private static double normalizedDivergence(Observed observed, double t) {
    double mean = observed.mean(score -> score);
    double deviation = Math.sqrt(observed.mean(score -> (score - mean) * (score - mean)));
    boolean isBeyond = t * (mean - 0.5 - t * deviation) > 0;
    DoubleBinaryOperator cost =
        (m, logS) -> {
          double s = Math.exp(logS);
          DoubleUnaryOperator excess =
              score -> score - 0.5 - t * (s + (score - m) * (score - m) / s) / 2;
          if (isBeyond) {
            return t * observed.mean(excess) > 0 ? -observed.divergenceToZeroMean(excess) : 0;
          }
          return observed.divergenceToZeroMean(excess);
        };
    // The search runs from two starting points, because only the second is sure to have a finite
    // cost for every t.
    return Math.abs(
        Math.min(
            minimum(cost, mean, Math.log(deviation)),
            minimum(cost, t > 0 ? 1 : 0, Math.log(0.5 / (1 + Math.abs(t))))));
  }

  private static double minimum(DoubleBinaryOperator cost, double startX, double startY) {
    double x = startX;
    double y = startY;
    double least = cost.applyAsDouble(x, y);
    double step = 0.25;
    for (int count = 0; count < MAX_SEARCH_STEPS && step > MIN_SEARCH_STEP; count++) {
      double centreX = x;
      double centreY = y;
      double atCentre = least;
      for (int neighbour = 0; neighbour < 9; neighbour++) {
        int across = neighbour / 3 - 1;
        int up = neighbour % 3 - 1;
        double value = cost.applyAsDouble(centreX + step * across, centreY + 4 * step * up);
        if (value < least) {
          least = value;
          x = centreX + step * across;
          y = centreY + 4 * step * up;
        }
      }
      step = least < atCentre ? step : step / 2;
    }
    return least;
  }

  /** The observed distribution of scores. */
  private static final class Observed {
    private final double[] scores;
    private final double[] shares;
    private final double total;
    private final int gamesPerSample;

    Observed(Tally tally) {
      double[] counts =
          tally.counts().stream()
              .mapToDouble(count -> Math.max((double) count, MIN_COUNT))
              .toArray();
      total = DoubleStream.of(counts).sum();
      shares = DoubleStream.of(counts).map(count -> count / total).toArray();
      scores = IntStream.range(0, counts.length).mapToDouble(tally::score).toArray();
      gamesPerSample = tally.gamesPerSample();
    }

    double mean(DoubleUnaryOperator function) {
      double sum = 0;
      for (int index = 0; index < scores.length; index++) {
        sum += shares[index] * function.applyAsDouble(scores[index]);
      }
      return sum;
    }

    /**
     * The divergence to the nearest distribution under which a function of the score has mean 0, or
     * infinity if there is none. That distribution is {@code share / (1 + tilt * excess)}, and
     * bisection finds the tilt.
     */
    double divergenceToZeroMean(DoubleUnaryOperator excess) {
      DoubleSummaryStatistics range = DoubleStream.of(scores).map(excess).summaryStatistics();
      if (range.getMin() >= 0 || range.getMax() <= 0) {
        return Double.POSITIVE_INFINITY;
      }
      double low = -1 / range.getMax();
      double high = -1 / range.getMin();
      for (int count = 0; count < BISECTIONS; count++) {
        double middle = (low + high) / 2;
        if (mean(score -> 1 / (1 / excess.applyAsDouble(score) + middle)) > 0) {
          low = middle;
        } else {
          high = middle;
        }
      }
      double tilt = (low + high) / 2;
      return mean(score -> Math.log1p(tilt * excess.applyAsDouble(score)));
    }
  }
}
