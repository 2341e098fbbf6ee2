package dev.gauntlet.domain.wordle;

import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * Secrets that differ in one place only, such as BILLS, FILLS and HILLS. A guess singles out those
 * whose odd letter it tests, and leaves the rest together. So telling them apart is a small
 * covering problem, and whether there are guesses enough for it is soon known. Members are bits of
 * an int.
 */
final class Family {
  /** A smaller family is seldom in the way. */
  static final int SMALLEST = 6;

  static final int LARGEST = Integer.SIZE;

  /** For each guess, the members outside its largest bucket. */
  private final int[] singledOut;

  /** Those of them that are not part of another. */
  private final int[] widest;

  private final Map<Long, Boolean> known = new HashMap<>();

  Family(int[] secrets, FeedbackTable table) {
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
    widest =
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

  /** False if, after this guess, some of these members cannot be found in so many more. */
  boolean allows(int guess, int members, int more) {
    return fits(members & ~singledOut[guess], more);
  }

  private boolean fits(int members, int guesses) {
    int count = Integer.bitCount(members);
    if (count <= Math.max(1, guesses) || guesses <= 1) {
      return count <= Math.max(1, guesses);
    }
    long key = ((long) members << Integer.SIZE) | guesses;
    Boolean fits = known.get(key);
    if (fits == null) {
      // The order of the tests is free, so one that does its share may as well come first.
      fits =
          IntStream.of(widest)
              .filter(tested -> Integer.bitCount(members & tested) * (guesses - 1) >= count - 1)
              .anyMatch(tested -> fits(members & ~tested, guesses - 1));
      known.put(key, fits);
    }
    return fits;
  }
}
