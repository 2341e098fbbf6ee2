package dev.gauntlet.domain.wordle;

import java.util.Arrays;

/**
 * What hard mode demands of the next guess: greens in their places, and each letter shown used as
 * often.
 */
final class Hints {
  /** Allows every guess. */
  static final Hints NONE = new Hints(new int[0], new int[0]);

  /** For each place its green letter, or 0. */
  private final int[] greens;

  /** The letters shown green or yellow, sorted. */
  private final int[] present;

  private Hints(int[] greens, int[] present) {
    this.greens = greens;
    this.present = present;
  }

  /**
   * The hints of a guess and its code. They include all earlier ones, which that guess had to keep.
   */
  static Hints of(int[] guess, int code) {
    int[] greens = new int[guess.length];
    int[] present = new int[guess.length];
    int count = 0;
    for (int place = 0; place < guess.length; place++) {
      int colour = FeedbackTable.colour(code, place);
      greens[place] = colour == 2 ? guess[place] : 0;
      present[count] = guess[place];
      count += Math.min(colour, 1);
    }
    Arrays.sort(present, 0, count);
    return count == 0 ? NONE : new Hints(greens, Arrays.copyOf(present, count));
  }

  boolean allow(int[] word) {
    for (int place = 0; place < greens.length; place++) {
      if (greens[place] != 0 && greens[place] != word[place]) {
        return false;
      }
    }
    for (int index = 0, place = -1; index < present.length; index++) {
      place = index > 0 && present[index] == present[index - 1] ? place + 1 : 0;
      while (place < word.length && word[place] != present[index]) {
        place++;
      }
      if (place == word.length) {
        return false;
      }
    }
    return true;
  }

  /** 64 bits that equal hints share. */
  long hash() {
    long hash = 0;
    for (int letter : greens) {
      hash = Memo.mix(hash + letter + 1);
    }
    for (int letter : present) {
      hash = Memo.mix(hash + letter);
    }
    return hash;
  }
}
