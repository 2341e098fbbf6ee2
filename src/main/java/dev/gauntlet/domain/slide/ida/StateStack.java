package dev.gauntlet.domain.slide.ida;

/**
 * The states that {@link PackedIdaStar} holds, and the way in which a batch of them is expanded. A
 * subclass stores the tiles of each entry, in the form that suits its heuristic.
 *
 * <p>The <em>status</em> of an entry holds, from the high bits down, a part that belongs to the
 * subclass, the index of the entry's parent in its batch, and the {@linkplain MoveAutomaton link}
 * that led to the entry.
 */
abstract class StateStack {
  static final int BATCH = 32;
  static final int MAX_SUCCESSORS = MoveAutomaton.LINKS_PER_STATE * BATCH;
  static final int PARENT_SHIFT = 32;
  static final int OWN_SHIFT = 40;

  long[] statuses = {};

  /** The successors that the last expansion generated, including those that it pruned. */
  int generated;

  /** Makes room for a pass, and puts the start into an entry for each of its automaton's states. */
  final void begin(int threshold, int blank) {
    int capacity = MoveAutomaton.START_STATES + MAX_SUCCESSORS * threshold;
    if (statuses.length < capacity) {
      statuses = new long[capacity + capacity / 4];
      allocate(statuses.length);
    }
    for (int entry = 0; entry < MoveAutomaton.START_STATES; entry++) {
      statuses[entry] = MoveAutomaton.linkTo(entry, blank, 0);
      putStart(entry, threshold);
    }
  }

  final int move(int entry) {
    return MoveAutomaton.move((int) statuses[entry]);
  }

  /** Returns the index of an entry's parent in the parent's batch. */
  final int parent(int entry) {
    return (int) (statuses[entry] >>> PARENT_SHIFT) & 0xFF;
  }

  abstract void allocate(int entries);

  abstract void putStart(int entry, int threshold);

  /**
   * Pushes, in order, those successors of a batch whose estimate is at most {@code movesLeft}, and
   * returns the new top.
   */
  abstract int expand(MoveAutomaton automaton, int batch, int size, int top, int movesLeft);
}
