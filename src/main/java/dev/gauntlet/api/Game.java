package dev.gauntlet.api;

/**
 * One position of a game in which two players take turns, see everything, and never repeat a
 * position. A search changes it in place; no method should allocate.
 */
public interface Game {
  /** No evaluation is this far from 0: a win outweighs all. */
  int WIN = 1_000_000_000;

  /** Moves are numbered from 0 to one less than this, which is at most 4096. */
  int moveCount();

  /** Writes the legal moves of a game that is not over, and returns how many: at least one. */
  int legalMoves(int[] moves);

  /** Makes a legal move. */
  void make(int move);

  /** Takes back the last move made. */
  void undo(int move);

  /** Whether the game has ended. */
  boolean isOver();

  /** For a game that is over: 1, 0 or -1 as the side to move has won, drawn or lost. */
  int result();

  /** 64 well-mixed bits that tell positions apart, the side to move included. */
  long hash();

  /** How good the position looks for the side to move. */
  default int evaluate() {
    return 0;
  }

  /** How much one move seldom changes {@link #evaluate} by; 0 if searches must not prune by it. */
  default int futilityMargin() {
    return 0;
  }

  /** How good a legal move looks at a glance, from -1000 to 1000. Searches try the best first. */
  default int moveOrderHint(int move) {
    return 0;
  }
}
