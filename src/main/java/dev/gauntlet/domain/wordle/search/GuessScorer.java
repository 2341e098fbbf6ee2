package dev.gauntlet.domain.wordle.search;

import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * Computes the costs of guesses under a {@link GreedyRule}. Scoring eight consecutive guesses at
 * once is faster than scoring them one by one.
 */
public final class GuessScorer {
  private static final byte[] POINTS = points();
  private static final int BYTE_CODES = 1 << Byte.SIZE;

  private final FeedbackTable table;
  private final GreedyRule rule;

  /** The cost of a bucket, indexed by its size. */
  private final long[] bucketCosts;

  private final int[] sizes = new int[FeedbackTable.CODES];
  private final int[] codes;
  private final long[] column;
  private final long[] eightCosts = new long[8];

  public GuessScorer(FeedbackTable table, GreedyRule rule) {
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
      for (int position = 0; position < 8; position++) {
        points[code] += (byte) FeedbackTable.colour(code, position);
      }
    }
    return points;
  }

  /**
   * The cost of a guess that separates all candidates, which no guess can beat. Points have no such
   * limit, so that rule gets the lowest long.
   */
  long perfectCost(int candidates) {
    return rule == GreedyRule.POINTS
        ? Long.MIN_VALUE
        : rule == GreedyRule.MINMAX ? 1 : candidates * rule.costOfBucket(1);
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
  public long[] costsOfEight(int[] candidates, int index) {
    if (table.isWide()) {
      Arrays.setAll(eightCosts, lane -> cost(candidates, 8 * index + lane));
      return eightCosts;
    }
    for (int position = 0; position < candidates.length; position++) {
      column[position] = table.packedCodes(0, candidates[position], index);
    }
    if (rule == GreedyRule.POINTS) {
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
      long packedCodes = column[index];
      for (int lane = 0; lane < 8; lane++) {
        eightCosts[lane] -= POINTS[(int) (packedCodes >>> (Byte.SIZE * lane)) & 0xFF];
      }
    }
  }

  /**
   * Counts the bucket sizes of eight guesses. Each guess has its own counters, so the processor can
   * overlap the increments.
   */
  private void tallyEight(int[] candidates) {
    for (int index = 0; index < candidates.length; index++) {
      long packedCodes = column[index];
      for (int lane = 0; lane < 8; lane++) {
        sizes[lane * BYTE_CODES + ((int) (packedCodes >>> (Byte.SIZE * lane)) & 0xFF)]++;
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

  /** Adds the cost of a bucket and resets its counter, so that each bucket is added only once. */
  private long plusBucket(long cost, int code, int counter) {
    int size = sizes[counter];
    sizes[counter] = 0;
    if (rule == GreedyRule.MINMAX) {
      return Math.max((int) cost, size);
    }
    return cost + (rule == GreedyRule.POINTS ? -size * POINTS[code] : bucketCosts[size]);
  }
}
