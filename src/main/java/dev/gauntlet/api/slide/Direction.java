package dev.gauntlet.api.slide;

/** The direction in which the blank moves. An answer is a list of directions. */
public enum Direction {
  /** Towards column 0. */
  LEFT,
  /** Away from column 0. */
  RIGHT,
  /** Towards row 0. */
  UP,
  /** Away from row 0. */
  DOWN;

  /** The move's letter in an answer: L, R, U or D. */
  public char letter() {
    return name().charAt(0);
  }
}
