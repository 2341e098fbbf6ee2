package dev.gauntlet.domain.wordle;

import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * Gives guesses their cost under a {@link Rule}: one by one, or faster eight neighbours at a time.
 */
final class Scorer {
  private static final byte[] POINTS = points();
  private static final int BYTE_CODES = 1 << Byte.SIZE;

  private final FeedbackTable table;
  private final Rule rule;

  /** By the size of the bucket. */
  private final long[] bucketCosts;

  private final int[] sizes = new int[FeedbackTable.CODES];
  private final int[] codes;
  private final long[] column;
  private final long[] eightCosts = new long[8];

  Scorer(FeedbackTable table, Rule rule) {
    this.table = table;
    this.rule = rule;
    int secrets = table.allSecrets().length;
    bucketCosts = IntStream.rangeClosed(0, secrets).mapToLong(rule::costOfBucket).toArray();
    codes = new int[secrets];
    column = new long[secrets];
  }

  private static byte[] points() {
    byte[] points = new byte[FeedbackTable.CODES];
    for (int code = 0; code < points.length; code++) {
      for (int place = 0; place < 8; place++) {
        points[code] += (byte) FeedbackTable.colour(code, place);
      }
    }
    return points;
  }

  /** A cost that no guess can beat, if the rule has one: that of telling all candidates apart. */
  long perfectCost(int candidates) {
    return rule == Rule.POINTS
        ? Long.MIN_VALUE
        : rule == Rule.MINMAX ? 1 : candidates * rule.costOfBucket(1);
  }

  long cost(int[] candidates, int guess) {
    for (int index = 0; index < candidates.length; index++) {
      codes[index] = table.code(guess, candidates[index]);
      sizes[codes[index]]++;
    }
    long cost = 0;
    for (int index = 0; index < candidates.length; index++) {
      cost = plusBucket(cost, codes[index], codes[index]);
    }
    return cost;
  }

  /** The costs of the guesses from {@code 8 * index} on, in an array that the next call reuses. */
  long[] costsOfEight(int[] candidates, int index) {
    if (table.isWide()) {
      Arrays.setAll(eightCosts, lane -> cost(candidates, 8 * index + lane));
      return eightCosts;
    }
    for (int place = 0; place < candidates.length; place++) {
      column[place] = table.eight(0, candidates[place], index);
    }
    if (rule == Rule.POINTS) {
      addPoints(candidates.length);
      return eightCosts;
    }
    tallyEight(candidates);
    for (int lane = 0; lane < 8; lane++) {
      eightCosts[lane] =
          candidates.length > BYTE_CODES ? drainAll(lane) : drainUsed(lane, candidates.length);
    }
    return eightCosts;
  }

  private void addPoints(int count) {
    Arrays.fill(eightCosts, 0);
    for (int index = 0; index < count; index++) {
      long eight = column[index];
      for (int lane = 0; lane < 8; lane++) {
        eightCosts[lane] -= POINTS[(int) (eight >>> (Byte.SIZE * lane)) & 0xFF];
      }
    }
  }

  /** Each guess has counters of its own, so no increment waits for the one before. */
  private void tallyEight(int[] candidates) {
    for (int index = 0; index < candidates.length; index++) {
      long eight = column[index];
      for (int lane = 0; lane < 8; lane++) {
        sizes[lane * BYTE_CODES + ((int) (eight >>> (Byte.SIZE * lane)) & 0xFF)]++;
      }
    }
  }

  private long drainAll(int lane) {
    long cost = 0;
    for (int code = 0; code < BYTE_CODES; code++) {
      cost = plusBucket(cost, code, lane * BYTE_CODES + code);
    }
    return cost;
  }

  private long drainUsed(int lane, int count) {
    long cost = 0;
    for (int index = 0; index < count; index++) {
      int code = (int) (column[index] >>> (Byte.SIZE * lane)) & 0xFF;
      cost = plusBucket(cost, code, lane * BYTE_CODES + code);
    }
    return cost;
  }

  /** Empties the bucket's counter, so a bucket that is met again adds nothing. */
  private long plusBucket(long cost, int code, int counter) {
    int size = sizes[counter];
    sizes[counter] = 0;
    if (rule == Rule.MINMAX) {
      return Math.max((int) cost, size);
    }
    return cost + (rule == Rule.POINTS ? -size * POINTS[code] : bucketCosts[size]);
  }
}
