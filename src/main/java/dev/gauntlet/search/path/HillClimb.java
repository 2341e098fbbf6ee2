package dev.gauntlet.search.path;

import dev.gauntlet.api.Outcome;
import dev.gauntlet.api.StateSpace;
import dev.gauntlet.search.IntList;
import java.util.Arrays;

/**
 * Hill climbing with backtracking: a depth-first search that tries the successor with the best
 * estimate first, and skips the states that it has seen.
 *
 * <p>It finds a path if there is one, often a very long one, and stores every state that it
 * generates. Under a depth limit it reopens a state when it finds a shorter path to it, because it
 * could otherwise miss a path that fits the limit.
 */
final class HillClimb {
  private HillClimb() {}

  /** Looks for a path. If it finds one, it leaves the space in the goal state. */
  static Outcome<int[]> search(StateSpace space, int maxDepth, SearchStatistics statistics) {
    SearchTree tree = new SearchTree(space, statistics);
    int bound = space.estimate();
    IntList stack = new IntList();
    stack.add(SearchTree.ROOT);
    // A child is estimate << 32 | node, so that the children sort by their estimates.
    long[] children = new long[space.moveCount()];
    boolean limited = maxDepth < SearchStatistics.MAX_DEPTH;
    boolean prunedByDepth = false;
    while (!stack.isEmpty()) {
      int node = stack.pop();
      tree.restore(node);
      if (space.isGoal()) {
        return Outcome.of(tree.pathTo(node)).withBound(bound);
      }
      if (Math.max(space.estimate(), 1) > maxDepth - tree.depth(node)) {
        prunedByDepth = true;
        continue;
      }
      statistics.countExpansion();
      int back = tree.moveBack(node);
      int count = 0;
      for (int move = 0; move < space.moveCount(); move++) {
        if (move == back || !space.canMake(move)) {
          continue;
        }
        if (!statistics.budget().spend()) {
          return Outcome.<int[]>none().withBound(bound);
        }
        space.make(move);
        int child = limited ? tree.addIfShorter(node, move) : tree.addIfNew(node, move);
        if (child != SearchTree.NONE) {
          children[count++] = ((long) space.estimate() << 32) | child;
        }
        space.undo(move);
      }
      Arrays.sort(children, 0, count);
      while (count > 0) {
        stack.add((int) children[--count]);
      }
    }
    return prunedByDepth && !limited
        ? Outcome.<int[]>none().withBound(bound).withMessage("every path tried grew too long")
        : Outcomes.exhausted(prunedByDepth, maxDepth);
  }
}
