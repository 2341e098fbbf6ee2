package dev.gauntlet.stats;

import java.util.List;
import java.util.Optional;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.apache.commons.statistics.distribution.BetaDistribution;

/**
 * The results of one player as counts of equally spaced scores from 0 to 1: three counts for games
 * (losses, draws, wins), or five for pairs of games from one opening. Counting pairs removes the
 * opening's bias from the variance.
 *
 * <p>The interval is Gaffke's (2005) for the mean of a bounded score, which holds for any number of
 * samples. Its lower end is the 2.5% quantile of the Bayesian bootstrap of the samples and one more
 * loss, and its upper end is the 97.5% quantile with one more win. Each quantile is taken from the
 * beta distribution with the same mean and variance. With only wins and losses this is the
 * Clopper-Pearson interval, and for long matches it tends to the normal one.
 *
 * @param counts how often each score occurred, the lowest score first
 */
public record Tally(List<Long> counts) {
  public static Tally of(long... counts) {
    return new Tally(LongStream.of(counts).boxed().toList());
  }

  /** The Elo difference that gives this expected score; infinite for 0 and 1. */
  public static double elo(double score) {
    return -400 * Math.log10(1 / Math.max(0, Math.min(score, 1)) - 1) + 0.0;
  }

  public long samples() {
    return counts.stream().mapToLong(count -> count).sum();
  }

  double score(int index) {
    return (double) index / (counts.size() - 1);
  }

  int gamesPerSample() {
    return counts.size() / 2;
  }

  public double mean() {
    return sum(score -> score) / (double) samples();
  }

  private double sum(DoubleUnaryOperator function) {
    return IntStream.range(0, counts.size())
        .mapToDouble(index -> (double) counts.get(index) * function.applyAsDouble(score(index)))
        .sum();
  }

  public double elo() {
    return elo(mean());
  }

  /** The lower end of the 95% interval. */
  public double lowElo() {
    return elo(
        withOneMore(0)
            .map(mean -> mean.inverseCumulativeProbability(Significance.LEVEL / 2))
            .orElse(0.0));
  }

  /** The upper end of the 95% interval. */
  public double highElo() {
    return elo(
        withOneMore(1)
            .map(mean -> mean.inverseSurvivalProbability(Significance.LEVEL / 2))
            .orElse(1.0));
  }

  /**
   * The likelihood of superiority, from 0 to 1. It is computed once with one more loss and once
   * with one more win, and the two values are averaged.
   */
  public double los() {
    return (withOneMore(0).map(mean -> mean.survivalProbability(0.5)).orElse(0.0)
            + withOneMore(1).map(mean -> mean.survivalProbability(0.5)).orElse(1.0))
        / 2;
  }

  /**
   * Whether the player is better or worse. The result is undecided if the interval contains 0 Elo.
   */
  public Conclusion conclusion() {
    return lowElo() > 0
        ? Conclusion.BETTER
        : highElo() < 0 ? Conclusion.WORSE : Conclusion.UNDECIDED;
  }

  /**
   * Returns a beta distribution that describes how uncertain the mean score is, if one imagined
   * sample with the score {@code extra} is counted too (0 is a loss, and 1 is a win). The result is
   * empty if all samples equal {@code extra}, because the variance is then 0.
   */
  private Optional<BetaDistribution> withOneMore(double extra) {
    double size = (double) samples() + 1;
    double mean = (sum(score -> score) + extra) / size;
    DoubleUnaryOperator square = score -> (score - mean) * (score - mean);
    double variance = (sum(square) + square.applyAsDouble(extra)) / size / (size + 1);
    if (variance == 0) {
      return Optional.empty();
    }
    double strength = mean * (1 - mean) / variance - 1;
    return Optional.of(BetaDistribution.of(mean * strength, (1 - mean) * strength));
  }

  /**
   * The two-sided p-value for equal strength. It is below 5% just if the interval excludes 0 Elo.
   */
  public double p() {
    return Math.min(
        1,
        2
            * Math.min(
                withOneMore(0).map(mean -> mean.cumulativeProbability(0.5)).orElse(1.0),
                withOneMore(1).map(mean -> mean.survivalProbability(0.5)).orElse(1.0)));
  }
}
