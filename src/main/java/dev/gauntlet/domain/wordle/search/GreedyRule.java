package dev.gauntlet.domain.wordle.search;

import java.util.Locale;

/**
 * The greedy rules. Each gives a guess a cost from the sizes of its buckets; the lowest is best.
 */
public enum GreedyRule {
  POINTS("Most points over the candidates: 2 a green, 1 a yellow."),
  EXPECTED("Fewest candidates left on average."),
  MINMAX("Smallest worst bucket."),
  ENTROPY("Most information."),
  PARTS("Most buckets.");

  private static final double LOG_UNIT = 1L << 36;

  private final String description;

  GreedyRule(String description) {
    this.description = description;
  }

  public String description() {
    return description;
  }

  /**
   * The cost of a bucket of this size. Entropy is computed in fixed point from the logarithms of
   * prime factors, so that guesses of equal entropy tie exactly.
   */
  long costOfBucket(int size) {
    return switch (this) {
      case EXPECTED -> (long) size * size;
      case ENTROPY -> size * fixedLog2(size);
      case PARTS -> Math.max(0, size - 1);
      case POINTS, MINMAX -> 0;
    };
  }

  private static long fixedLog2(int number) {
    for (int factor = 2; factor * factor <= number; factor++) {
      if (number % factor == 0) {
        return fixedLog2(factor) + fixedLog2(number / factor);
      }
    }
    return number < 2 ? 0 : Math.round(LOG_UNIT * StrictMath.log(number) / StrictMath.log(2));
  }

  /**
   * Formats a cost as the value that is commonly published for this rule, such as bits of entropy.
   */
  public String formatCost(long cost, int candidates) {
    return switch (this) {
      case POINTS -> Long.toString(-cost);
      case EXPECTED -> String.format(Locale.ROOT, "%.4f", (double) cost / candidates);
      case MINMAX -> Long.toString(cost);
      case ENTROPY ->
          String.format(
              Locale.ROOT,
              "%.6f",
              ((double) fixedLog2(candidates) - (double) cost / candidates) / LOG_UNIT);
      case PARTS -> Long.toString(candidates - cost);
    };
  }
}
