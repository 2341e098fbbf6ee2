package dev.gauntlet.api;

/**
 * One state of a puzzle, which a search changes in place. Every move costs 1.
 *
 * <p>A search walks by {@link #make} and {@link #undo}, and jumps by {@link #pack} and {@link
 * #unpack}. None of them should allocate.
 */
public interface StateSpace {
  /** Stands for no move. */
  int NO_MOVE = -1;

  /** Moves are numbered from 0 to one less than this, which is at most 255. */
  int moveCount();

  /** Whether the move is legal now. */
  boolean canMake(int move);

  /** Makes a legal move. */
  void make(int move);

  /** Takes back the last move made. */
  void undo(int move);

  /** The move that always cancels this one, or {@link #NO_MOVE}. Searches never try it next. */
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

  /** How many longs a packed state takes. */
  int packedLength();

  /** Writes the state into all of {@code packed}. Only equal states may give equal longs. */
  void pack(long[] packed);

  /** Becomes the state that {@link #pack} wrote. */
  void unpack(long[] packed);
}
