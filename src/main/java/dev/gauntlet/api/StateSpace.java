package dev.gauntlet.api;

/**
 * The state space of a puzzle, held as one present state that a search changes in place. Every move
 * costs 1.
 *
 * <p>A search goes to a neighbouring state with {@link #make} and {@link #undo}, and saves and
 * restores states with {@link #pack} and {@link #unpack}. None of these should allocate memory.
 */
public interface StateSpace {
  /** Stands for no move. */
  int NO_MOVE = -1;

  /** The number of moves, at most 255. Moves are numbered from 0. */
  int moveCount();

  /** Whether the move is legal now. */
  boolean canMake(int move);

  /** Makes a legal move. */
  void make(int move);

  /** Undoes the last move, which was {@code move}. */
  void undo(int move);

  /**
   * The move that always undoes this one, or {@link #NO_MOVE}. Searches skip it as the next move.
   * Bidirectional search needs it for every move.
   */
  default int inverse(int move) {
    return NO_MOVE;
  }

  /** Whether the state is a goal. */
  boolean isGoal();

  /**
   * An estimate of the moves to a goal: zero or more, or {@link Integer#MAX_VALUE} for a dead end.
   *
   * <p>In a state from {@link SearchDomain#space} it must be a lower bound, because the searches
   * base their claims on it. An estimate that may be too high belongs in a {@link Heuristic}.
   */
  default int estimate() {
    return 0;
  }

  /** The number of longs in a packed state. */
  int packedLength();

  /** Writes the state into all of {@code packed}. Only equal states may give equal longs. */
  void pack(long[] packed);

  /** Restores the state that {@link #pack} wrote. */
  void unpack(long[] packed);
}
