package dev.gauntlet.search.path;

import dev.gauntlet.api.StateSpace;
import dev.gauntlet.search.IntList;
import java.util.Arrays;

/**
 * The states that a search has reached, each with the shortest way to it found so far. A node is an
 * id of a {@link StateTable}, in the order of discovery; the way costs 8 bytes more.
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

  /** For each node: its depth, above 8 bits for the move into it plus one. */
  private final IntList steps = new IntList();

  /** Plants a tree at the space's present state. */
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

  /** Adds the space's present state, a move from {@code parent}. Returns NONE if it is known. */
  int addIfNew(int parent, int move) {
    return reach(parent, move, depth(parent) + 1, false);
  }

  /**
   * Like {@link #addIfNew}, but also takes a shorter way to a known state, and returns its node.
   */
  int addIfShorter(int parent, int move) {
    return reach(parent, move, depth(parent) + 1, true);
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

  /** The node in this tree of the state that {@code other} was last offered, or NONE. */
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

  /** The move that would only lead back to the node's parent, or {@code NO_MOVE}. */
  int moveBack(int node) {
    return node == ROOT ? StateSpace.NO_MOVE : space.inverse(moveInto(node));
  }

  private int moveInto(int node) {
    return (steps.get(node) & 0xFF) - 1;
  }

  /** The moves from the root to a node. */
  int[] pathTo(int node) {
    IntList moves = new IntList();
    for (int at = node; at != ROOT; at = parents.get(at)) {
      moves.add(moveInto(at));
    }
    return moves.toReversedArray();
  }

  /** The moves from this root to a node, and on from the same state in another tree to its root. */
  int[] pathThrough(int node, SearchTree other, int otherNode) {
    IntList moves = new IntList();
    Arrays.stream(pathTo(node)).forEach(moves::add);
    for (int at = otherNode; at != ROOT; at = other.parents.get(at)) {
      moves.add(other.moveBack(at));
    }
    return moves.toArray();
  }
}
