package dev.gauntlet.domain.wordle;

import java.util.Locale;

/**
 * The greedy rules. Each gives a guess a cost from the sizes of its buckets; the lowest is best.
 */
enum Rule {
  POINTS("Most points over the candidates: 2 a green, 1 a yellow."),
  EXPECTED("Fewest candidates left on average."),
  MINMAX("Smallest worst bucket."),
  ENTROPY("Most information."),
  PARTS("Most buckets.");

  private static final double LOG_UNIT = 1L << 36;

  private final String description;

  Rule(String description) {
    this.description = description;
  }

  String description() {
    return description;
  }

  /**
   * What a bucket of this size costs. Entropy is in fixed point by prime factors, so its ties are
   * exact.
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

  /** A cost as people quote it. */
  String figure(long cost, int candidates) {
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
