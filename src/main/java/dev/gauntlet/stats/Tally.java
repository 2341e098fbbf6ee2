package dev.gauntlet.stats;

import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.apache.commons.statistics.distribution.NormalDistribution;

/**
 * The results of one player as counts of equally spaced scores from 0 to 1: three for games
 * (losses, draws, wins), five for pairs of games from one opening. Pairs take the opening's bias
 * out of the variance.
 *
 * @param counts how often each score came about, the lowest first
 */
public record Tally(List<Long> counts) {
  private static final NormalDistribution NORMAL = NormalDistribution.of(0, 1);
  private static final double Z_95 = NORMAL.inverseCumulativeProbability(0.975);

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

  /** The games in a sample. */
  int games() {
    return counts.size() / 2;
  }

  public double mean() {
    return expectation(score -> score);
  }

  private double deviation() {
    double mean = mean();
    return Math.sqrt(expectation(score -> (score - mean) * (score - mean)));
  }

  private double expectation(DoubleUnaryOperator function) {
    return IntStream.range(0, counts.size())
            .mapToDouble(index -> (double) counts.get(index) * function.applyAsDouble(score(index)))
            .sum()
        / (double) samples();
  }

  private double standardError() {
    return deviation() / Math.sqrt((double) samples());
  }

  public double elo() {
    return elo(mean());
  }

  /** The lower end of the 95% interval. */
  public double lowElo() {
    return elo(mean() - margin());
  }

  /** The upper end of the 95% interval. */
  public double highElo() {
    return elo(mean() + margin());
  }

  /** Samples that are all alike show no variance, so then it is the rule of three. */
  private double margin() {
    return deviation() > 0
        ? Z_95 * standardError()
        : 3 * Math.max(mean(), 1 - mean()) / (double) samples();
  }

  /** The likelihood of superiority, from 0 to 1. With no variance, it is that of a sign test. */
  public double los() {
    if (deviation() == 0) {
      return 0.5 + Math.signum(mean() - 0.5) * (0.5 - Math.pow(0.5, (double) samples() + 1));
    }
    return NORMAL.cumulativeProbability((mean() - 0.5) / standardError());
  }
}
