package dev.gauntlet.domain.wordle.search;

import dev.gauntlet.api.Budget;
import java.util.Arrays;

/**
 * Counts, for every guess, the buckets into which it splits a set of candidates. This is the hot
 * loop of the exact search.
 *
 * <p>A candidate starts a new bucket if its feedback code differs from those of all earlier
 * candidates. For a small set it is fastest to compare every pair of table rows, because the JIT
 * turns that byte arithmetic on long arrays into vector instructions. A large set is counted guess
 * by guess.
 */
public final class BucketCounts {
  private static final int MAX_SECRETS_FOR_PAIRS = 120;
  private static final long ONES = 0x0101010101010101L;
  private static final long LOW_BITS = 0x7F * ONES;

  private final FeedbackTable table;
  private final GuessScorer tally;

  /**
   * One byte per guess. Its top bit is set while the current candidate's code differs from those of
   * all earlier candidates.
   */
  private final long[] unmatched;

  private final long[] packed;
  private final int[] tallied;
  private boolean isPacked;

  public BucketCounts(FeedbackTable table) {
    this.table = table;
    tally = new GuessScorer(table, GreedyRule.PARTS);
    unmatched = new long[table.width()];
    packed = new long[table.width()];
    tallied = new int[table.guesses()];
  }

  /** Counts the buckets for these candidates. Returns false if the budget ends. */
  public boolean count(int[] secrets, Budget budget) {
    if (!budget.spend(table.guesses())) {
      return false;
    }
    isPacked = table.hasByteRows() && secrets.length <= MAX_SECRETS_FOR_PAIRS;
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
    Arrays.fill(unmatched, -1L);
    for (int later = 1; later < secrets.length; later++) {
      long[] row = table.row(secrets[later]);
      for (int earlier = 1; earlier < later; earlier += 2) {
        clearMatches(
            unmatched,
            row,
            table.row(secrets[earlier]),
            table.row(secrets[Math.min(earlier + 1, later - 1)]));
      }
      clearMatchesAndCount(packed, unmatched, row, table.row(secrets[0]));
    }
  }

  /**
   * Clears the top bit of each byte in which {@code row} equals {@code one} or {@code other}. In
   * each byte x, the top bit of ((x &amp; 0x7F) + 0x7F) | x is set unless x is 0.
   */
  private static void clearMatches(long[] unmatched, long[] row, long[] one, long[] other) {
    for (int index = 0; index < unmatched.length; index++) {
      long first = row[index] ^ one[index];
      long second = row[index] ^ other[index];
      unmatched[index] &=
          (((first & LOW_BITS) + LOW_BITS) | first) & (((second & LOW_BITS) + LOW_BITS) | second);
    }
  }

  private static void clearMatchesAndCount(
      long[] counts, long[] unmatched, long[] row, long[] other) {
    for (int index = 0; index < unmatched.length; index++) {
      long difference = row[index] ^ other[index];
      counts[index] +=
          ((unmatched[index] & (((difference & LOW_BITS) + LOW_BITS) | difference)) >>> 7) & ONES;
    }
    Arrays.fill(unmatched, -1L);
  }

  /** The number of buckets of a guess, as last counted. */
  public int of(int guess) {
    return isPacked
        ? (int) (packed[guess >>> 3] >>> (Byte.SIZE * (guess & 7))) & 0xFF
        : tallied[guess];
  }

  /**
   * Returns the first guess at or after {@code from} that makes at least {@code minimum} buckets,
   * or -1 if there is none.
   */
  int next(int from, int minimum) {
    long addend = (0x80 - Math.min(minimum, 0x80)) * ONES;
    for (int guess = from; guess < tallied.length; guess++) {
      if (isPacked && (guess & 7) == 0) {
        int index = guess >>> 3;
        while (index < packed.length - 1 && ((packed[index] + addend) & ~LOW_BITS) == 0) {
          index++;
        }
        guess = 8 * index;
      }
      if (of(guess) >= minimum) {
        return guess;
      }
    }
    return -1;
  }
}
