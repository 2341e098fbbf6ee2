package dev.gauntlet.search.path;

import dev.gauntlet.api.Outcome;
import dev.gauntlet.api.StateSpace;

/**
 * Breadth-first search: expands states in the order in which they were found.
 *
 * <p>Finds a shortest path, and needs no heuristic. Stores every state nearer than the goal.
 */
final class BreadthFirstSearch {
  private BreadthFirstSearch() {}

  static Outcome<int[]> search(StateSpace space, int maxDepth, SearchStatistics statistics) {
    SearchTree tree = new SearchTree(space, statistics);
    if (space.isGoal()) {
      return Outcome.optimal(new int[0]);
    }
    // Nodes are numbered in the order of discovery, so the tree is its own queue.
    for (int node = SearchTree.ROOT; node < tree.size(); node++) {
      if (tree.depth(node) == maxDepth) {
        return Outcomes.exhausted(true, maxDepth);
      }
      tree.restore(node);
      statistics.countExpansion();
      int back = tree.moveBack(node);
      for (int move = 0; move < space.moveCount(); move++) {
        if (move == back || !space.canMake(move)) {
          continue;
        }
        if (!statistics.budget().spend()) {
          return Outcome.<int[]>none().withBound(tree.depth(node) + 1);
        }
        space.make(move);
        int child = tree.addIfNew(node, move);
        if (child != SearchTree.NONE && space.isGoal()) {
          return Outcome.optimal(tree.pathTo(child));
        }
        space.undo(move);
      }
    }
    return Outcomes.exhausted(false, maxDepth);
  }
}
