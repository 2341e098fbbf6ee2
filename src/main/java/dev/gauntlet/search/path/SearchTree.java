package dev.gauntlet.search.path;

import dev.gauntlet.api.StateSpace;
import dev.gauntlet.search.IntList;
import java.util.Arrays;

/**
 * The states that a search has reached, each with the shortest path to it found so far. A node is
 * an id in a {@link StateTable}, in the order of discovery. The path costs 8 more bytes per state.
 */
final class SearchTree {
  /** The node of the start state. */
  static final int ROOT = 0;

  /** Stands for no node. */
  static final int NONE = StateTable.ABSENT;

  private final StateSpace space;
  private final SearchStatistics statistics;
  private final StateTable states;
  private final long[] packed;
  private final IntList parents = new IntList();

  /** For each node, {@code depth << 8 | move + 1}, with the move into it. */
  private final IntList steps = new IntList();

  /** Makes a tree whose root is the space's present state. */
  SearchTree(StateSpace space, SearchStatistics statistics) {
    this.space = space;
    this.statistics = statistics;
    states = new StateTable(space.packedLength(), statistics.budget());
    packed = new long[space.packedLength()];
    reach(NONE, StateSpace.NO_MOVE, 0, false);
  }

  int size() {
    return states.size();
  }

  /** Adds the present state as a child of {@code parent}. Returns NONE if the state is known. */
  int addIfNew(int parent, int move) {
    return reach(parent, move, depth(parent) + 1, false);
  }

  /** Like {@link #addIfNew}, but also records a shorter path to a known state, and returns it. */
  int addIfShorter(int parent, int move) {
    return reach(parent, move, depth(parent) + 1, true);
  }

  /** Like {@link #addIfShorter}, but returns the node of the present state in every case. */
  int follow(int parent, int move) {
    int node = addIfShorter(parent, move);
    return node == NONE ? findLastStateOf(this) : node;
  }

  /** Returns the node of the space's present state, or NONE. */
  int findPresentState() {
    space.pack(packed);
    return states.find(packed);
  }

  private int reach(int parent, int move, int depth, boolean takeShorter) {
    space.pack(packed);
    int node = states.intern(packed);
    int step = (depth << 8) | (move + 1);
    if (node == parents.size()) {
      parents.add(parent);
      steps.add(step);
      statistics.countStoredState();
      return node;
    }
    if (takeShorter && depth < depth(node)) {
      parents.set(node, parent);
      steps.set(node, step);
      return node;
    }
    return NONE;
  }

  /** Finds in this tree the state that was last passed to {@code other}, or returns NONE. */
  int findLastStateOf(SearchTree other) {
    return states.find(other.packed);
  }

  /** Puts the space into a node's state. */
  void restore(int node) {
    states.read(node, packed);
    space.unpack(packed);
  }

  int depth(int node) {
    return steps.get(node) >>> 8;
  }

  /** Returns the move that leads back to the node's parent, or {@code NO_MOVE}. */
  int moveBack(int node) {
    return node == ROOT ? StateSpace.NO_MOVE : space.inverse(moveInto(node));
  }

  private int moveInto(int node) {
    return (steps.get(node) & 0xFF) - 1;
  }

  /** Returns the moves from the root to a node. */
  int[] pathTo(int node) {
    IntList moves = new IntList();
    for (int at = node; at != ROOT; at = parents.get(at)) {
      moves.add(moveInto(at));
    }
    return moves.toReversedArray();
  }

  /** Returns the moves from this root to a node, and from there to the root of the other tree. */
  int[] pathThrough(int node, SearchTree other, int otherNode) {
    IntList moves = new IntList();
    Arrays.stream(pathTo(node)).forEach(moves::add);
    for (int at = otherNode; at != ROOT; at = other.parents.get(at)) {
      moves.add(other.moveBack(at));
    }
    return moves.toArray();
  }
}
