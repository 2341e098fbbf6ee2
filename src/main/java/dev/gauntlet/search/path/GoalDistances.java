package dev.gauntlet.search.path;

import dev.gauntlet.api.Budget;
import dev.gauntlet.api.StateSpace;
import dev.gauntlet.search.IntList;
import java.util.function.Supplier;

/**
 * The states near a goal, each with its estimate and its distance to a goal.
 *
 * <p>A breadth-first search from the goal state records states and moves. A second one follows the
 * recorded moves backwards from every goal among those states. So each distance is the length of a
 * real path. It is exact if there is one goal and every move can be reversed, and otherwise it is
 * an upper bound.
 */
final class GoalDistances {
  private static final int UNKNOWN = -1;
  private static final int END_OF_LIST = -1;

  /** Receives the states whose distance is known. */
  interface Visitor {
    /** Takes one state. {@code moves} gives the moves that lead to it from the first goal. */
    void visit(int estimate, int distance, Supplier<int[]> moves);
  }

  private final StateSpace space;
  private final SearchTree tree;
  private final IntList estimates = new IntList();
  private final IntList distances = new IntList();

  /** The nodes whose distance is known, nearest first. */
  private final IntList queue = new IntList();

  /** The edges into each node form a linked list, which begins at the last one recorded. */
  private final IntList lastEdgeInto = new IntList();

  private final IntList previousEdges = new IntList();
  private final IntList edgeSources = new IntList();
  private long inconsistentMoves;

  /** Searches from the present state of the space, which is a goal, until the budget ends. */
  GoalDistances(StateSpace space, Budget budget) {
    this.space = space;
    tree = new SearchTree(space, new SearchStatistics(budget));
    recordPresentState();
    for (int node = SearchTree.ROOT; node < tree.size() && !budget.exhausted(); node++) {
      expand(node, budget);
    }
    searchBackwards();
  }

  private void recordPresentState() {
    if (space.isGoal()) {
      queue.add(distances.size());
    }
    distances.add(space.isGoal() ? 0 : UNKNOWN);
    estimates.add(space.estimate());
    lastEdgeInto.add(END_OF_LIST);
  }

  private void expand(int node, Budget budget) {
    tree.restore(node);
    for (int move = 0; move < space.moveCount(); move++) {
      if (space.canMake(move) && budget.spend()) {
        space.make(move);
        if (tree.addIfNew(node, move) != SearchTree.NONE) {
          recordPresentState();
        }
        int child = tree.findLastStateOf(tree);
        previousEdges.add(lastEdgeInto.get(child));
        lastEdgeInto.set(child, edgeSources.size());
        edgeSources.add(node);
        inconsistentMoves += estimates.get(node) - 1L > estimates.get(child) ? 1 : 0;
        space.undo(move);
      }
    }
  }

  private void searchBackwards() {
    for (int index = 0; index < queue.size(); index++) {
      int node = queue.get(index);
      for (int edge = lastEdgeInto.get(node); edge != END_OF_LIST; edge = previousEdges.get(edge)) {
        int source = edgeSources.get(edge);
        if (distances.get(source) == UNKNOWN) {
          distances.set(source, distances.get(node) + 1);
          queue.add(source);
        }
      }
    }
  }

  /** The number of recorded moves that lower the estimate by more than 1. */
  long inconsistentMoves() {
    return inconsistentMoves;
  }

  void forEach(Visitor visitor) {
    for (int node : queue.toArray()) {
      visitor.visit(estimates.get(node), distances.get(node), () -> tree.pathTo(node));
    }
  }
}
