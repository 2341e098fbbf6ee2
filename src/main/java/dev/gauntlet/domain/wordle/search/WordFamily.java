package dev.gauntlet.domain.wordle.search;

import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * A set of secrets that differ in one position only, such as BILLS, FILLS and HILLS. A guess
 * identifies the members whose differing letter it tests, and leaves the others in one bucket.
 * Telling all members apart is therefore a small set cover problem, which is quick to decide. A set
 * of members is stored as the bits of an int.
 */
final class WordFamily {
  /** Smaller families are ignored, because they seldom make a game unwinnable. */
  static final int MIN_SIZE = 6;

  static final int MAX_SIZE = Integer.SIZE;

  /** For each guess, the members outside its largest bucket. */
  private final int[] singledOut;

  /** The sets of {@link #singledOut} that are not a subset of another one. */
  private final int[] maximalSets;

  private final Map<Long, Boolean> known = new HashMap<>();

  WordFamily(int[] secrets, FeedbackTable table) {
    singledOut = new int[table.guesses()];
    int[] buckets = new int[FeedbackTable.CODES];
    int[] codes = new int[secrets.length];
    for (int guess = 0; guess < singledOut.length; guess++) {
      int largest = 0;
      for (int member = 0; member < secrets.length; member++) {
        codes[member] = table.code(guess, secrets[member]);
        int bucket = buckets[codes[member]] |= 1 << member;
        largest = Integer.bitCount(bucket) > Integer.bitCount(largest) ? bucket : largest;
      }
      singledOut[guess] = ~largest;
      for (int code : codes) {
        buckets[code] = 0;
      }
    }
    int[] distinct = IntStream.of(singledOut).distinct().toArray();
    maximalSets =
        IntStream.of(distinct)
            .filter(
                one ->
                    IntStream.of(distinct).noneMatch(other -> other != one && (one & ~other) == 0))
            .toArray();
  }

  /** How many of these members a guess does not tell apart. */
  int leftTogether(int guess, int members) {
    return Integer.bitCount(members & ~singledOut[guess]);
  }

  /**
   * Returns false if {@code more} guesses after this one are certainly too few to find each of
   * these members.
   */
  boolean allows(int guess, int members, int more) {
    return canSeparate(members & ~singledOut[guess], more);
  }

  private boolean canSeparate(int members, int guesses) {
    int count = Integer.bitCount(members);
    if (count <= Math.max(1, guesses) || guesses <= 1) {
      return count <= Math.max(1, guesses);
    }
    long key = ((long) members << Integer.SIZE) | guesses;
    Boolean canSeparate = known.get(key);
    if (canSeparate == null) {
      // Order does not matter in a cover, so try first a guess with at least an average share.
      canSeparate =
          IntStream.of(maximalSets)
              .filter(tested -> Integer.bitCount(members & tested) * (guesses - 1) >= count - 1)
              .anyMatch(tested -> canSeparate(members & ~tested, guesses - 1));
      known.put(key, canSeparate);
    }
    return canSeparate;
  }
}
