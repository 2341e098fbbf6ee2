package dev.gauntlet.domain.wordle;

import dev.gauntlet.api.Budget;
import java.util.Arrays;

/**
 * Counts the buckets that every guess makes of a set of candidates: the search's hot loop.
 *
 * <p>A candidate opens a bucket if its code differs from those of all candidates before it. For a
 * small set it pays to compare every pair of rows, since that is byte arithmetic on long arrays,
 * which the JIT turns into vector instructions. A large set is tallied guess by guess.
 */
final class BucketCounts {
  private static final int MOST_FOR_PAIRS = 120;
  private static final long ONES = 0x0101010101010101L;
  private static final long LOW_BITS = 0x7F * ONES;

  private final FeedbackTable table;
  private final Scorer tally;

  /**
   * For each guess, a byte whose top bit says that the current candidate has matched none so far.
   */
  private final long[] fresh;

  private final long[] packed;
  private final int[] tallied;
  private boolean isPacked;

  BucketCounts(FeedbackTable table) {
    this.table = table;
    tally = new Scorer(table, Rule.PARTS);
    fresh = new long[table.width()];
    packed = new long[table.width()];
    tallied = new int[table.guesses()];
  }

  /** Counts for a set. Returns false if the budget ends. */
  boolean count(int[] secrets, Budget budget) {
    if (!budget.spend(table.guesses())) {
      return false;
    }
    isPacked = table.hasPlainRows() && secrets.length <= MOST_FOR_PAIRS;
    if (isPacked) {
      comparePairs(secrets);
      return true;
    }
    for (int first = 0; first < tallied.length; first += 8) {
      if (budget.exhausted()) {
        return false;
      }
      long[] repeats = tally.costsOfEight(secrets, first / 8);
      for (int guess = first; guess < Math.min(first + 8, tallied.length); guess++) {
        tallied[guess] = secrets.length - (int) repeats[guess - first];
      }
    }
    return true;
  }

  private void comparePairs(int[] secrets) {
    Arrays.fill(packed, ONES);
    Arrays.fill(fresh, -1L);
    for (int later = 1; later < secrets.length; later++) {
      long[] row = table.row(secrets[later]);
      for (int earlier = 1; earlier < later; earlier += 2) {
        strike(
            fresh,
            row,
            table.row(secrets[earlier]),
            table.row(secrets[Math.min(earlier + 1, later - 1)]));
      }
      strikeAndCount(packed, fresh, row, table.row(secrets[0]));
    }
  }

  private static void strike(long[] fresh, long[] row, long[] one, long[] other) {
    for (int index = 0; index < fresh.length; index++) {
      long first = row[index] ^ one[index];
      long second = row[index] ^ other[index];
      fresh[index] &=
          (((first & LOW_BITS) + LOW_BITS) | first) & (((second & LOW_BITS) + LOW_BITS) | second);
    }
  }

  private static void strikeAndCount(long[] counts, long[] fresh, long[] row, long[] other) {
    for (int index = 0; index < fresh.length; index++) {
      long difference = row[index] ^ other[index];
      counts[index] +=
          ((fresh[index] & (((difference & LOW_BITS) + LOW_BITS) | difference)) >>> 7) & ONES;
    }
    Arrays.fill(fresh, -1L);
  }

  int of(int guess) {
    return isPacked
        ? (int) (packed[guess >>> 3] >>> (Byte.SIZE * (guess & 7))) & 0xFF
        : tallied[guess];
  }

  /** The first guess from this one on that makes at least so many buckets, or -1. */
  int next(int from, int least) {
    long addend = (0x80 - Math.min(least, 0x80)) * ONES;
    for (int guess = from; guess < tallied.length; guess++) {
      if (isPacked && (guess & 7) == 0) {
        int index = guess >>> 3;
        while (index < packed.length - 1 && ((packed[index] + addend) & ~LOW_BITS) == 0) {
          index++;
        }
        guess = 8 * index;
      }
      if (of(guess) >= least) {
        return guess;
      }
    }
    return -1;
  }
}
