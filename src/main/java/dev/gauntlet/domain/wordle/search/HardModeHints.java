package dev.gauntlet.domain.wordle.search;

import java.util.Arrays;

/**
 * The constraints that hard mode puts on the next guess. Green letters must stay in position, and
 * each letter must be used at least as often as it was shown green or yellow.
 */
public final class HardModeHints {
  /** The hints that allow every guess. */
  public static final HardModeHints NONE = new HardModeHints(new int[0], new int[0]);

  /** The green letter at each position, or 0 if the position is not green. */
  private final int[] greens;

  /** The letters shown green or yellow, sorted. */
  private final int[] present;

  private HardModeHints(int[] greens, int[] present) {
    this.greens = greens;
    this.present = present;
  }

  /**
   * Returns the hints from a guess and its feedback code. They include all earlier hints, because
   * that guess had to obey them.
   */
  static HardModeHints of(int[] guess, int code) {
    int[] greens = new int[guess.length];
    int[] present = new int[guess.length];
    int count = 0;
    for (int position = 0; position < guess.length; position++) {
      int colour = FeedbackTable.colour(code, position);
      greens[position] = colour == 2 ? guess[position] : 0;
      present[count] = guess[position];
      count += Math.min(colour, 1);
    }
    Arrays.sort(present, 0, count);
    return count == 0 ? NONE : new HardModeHints(greens, Arrays.copyOf(present, count));
  }

  boolean allow(int[] word) {
    for (int position = 0; position < greens.length; position++) {
      if (greens[position] != 0 && greens[position] != word[position]) {
        return false;
      }
    }
    for (int index = 0, position = -1; index < present.length; index++) {
      position = index > 0 && present[index] == present[index - 1] ? position + 1 : 0;
      while (position < word.length && word[position] != present[index]) {
        position++;
      }
      if (position == word.length) {
        return false;
      }
    }
    return true;
  }

  /** Returns a 64-bit hash of the hints. */
  long hash() {
    long hash = 0;
    for (int letter : greens) {
      hash = TranspositionTable.mix(hash + letter + 1);
    }
    for (int letter : present) {
      hash = TranspositionTable.mix(hash + letter);
    }
    return hash;
  }
}
