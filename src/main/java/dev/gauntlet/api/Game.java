package dev.gauntlet.api;

/**
 * A position of a game in which two players take turns, see everything, and never repeat a
 * position. A search changes it in place, so no method should allocate.
 */
public interface Game {

  /**
   * The score of a won game. Every evaluation must be strictly between {@code -WIN} and {@code
   * WIN}.
   */
  int WIN = 1_000_000_000;

  /** The number of different moves, at most 4096. Moves are numbered from 0. */
  int moveCount();

  /**
   * Writes the legal moves into the array and returns their count. It is called only when the game
   * is not over, and there must then be at least one move.
   */
  int legalMoves(int[] moves);

  /** Makes a legal move. */
  void make(int move);

  /** Takes back the last move made. */
  void undo(int move);

  /** Whether the game has ended. */
  boolean isOver();

  /**
   * The result of a finished game for the side to move: 1 for a win, 0 for a draw, -1 for a loss.
   */
  int result();

  /** A well-mixed 64-bit hash of the position, which includes the side to move. */
  long hash();

  /** Estimates the value of the position for the side to move. Higher is better. */
  default int evaluate() {
    return 0;
  }

  /**
   * The futility margin: an amount by which one move seldom changes {@link #evaluate}. The default
   * of 0 turns futility pruning off.
   */
  default int futilityMargin() {
    return 0;
  }

  /**
   * Rates a legal move quickly, from -1000 to 1000. Searches try moves with higher ratings first.
   */
  default int moveOrderHint(int move) {
    return 0;
  }
}
