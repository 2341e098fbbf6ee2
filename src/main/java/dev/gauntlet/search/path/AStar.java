package dev.gauntlet.search.path;

import dev.gauntlet.api.Outcome;
import dev.gauntlet.api.StateSpace;

/**
 * A* (Hart, Nilsson and Raphael, 1968): always expands the open state with the least depth plus
 * weighted estimate, and among those the one that seems nearest the goal.
 *
 * <p>If the estimate is never too high, the path is at most {@code weight} times the shortest. The
 * estimate need not be consistent, because a state is opened again when a shorter way to it turns
 * up. Stores every state it generates, in 25 to 30 bytes if the state packs into one long.
 */
public final class AStar {
  private AStar() {}

  /** Looks for a path of at most {@code maxDepth} moves from the space's state. */
  public static Outcome<int[]> search(
      StateSpace space, double weight, int maxDepth, SearchStatistics statistics) {
    SearchTree tree = new SearchTree(space, statistics);
    BucketQueue open = new BucketQueue();
    int bound = space.estimate();
    if (bound > SearchStatistics.MAX_DEPTH) { // The queue has no room for such a priority.
      return Outcomes.exhausted(true, maxDepth);
    }
    open.push(priority(0, bound, weight), bound, SearchTree.ROOT);
    boolean prunedByDepth = false;
    while (!open.isEmpty()) {
      int priority = open.lowestPriority();
      int node = open.pop();
      int depth = tree.depth(node);
      tree.restore(node);
      if (priority != priority(depth, space.estimate(), weight)) {
        continue; // The entry is stale: a shorter path to this state was found later.
      }
      // A state of a shortest path is always open, with a priority of at most weight * length.
      bound = Math.max(bound, (int) Math.ceil(priority / weight - 1e-9));
      if (space.isGoal()) {
        return Outcomes.found(tree.pathTo(node), bound);
      }
      statistics.countExpansion();
      int back = tree.moveBack(node);
      for (int move = 0; move < space.moveCount(); move++) {
        if (move == back || !space.canMake(move)) {
          continue;
        }
        if (!statistics.budget().spend()) {
          return Outcome.<int[]>none().withBound(Math.min(bound, maxDepth + 1));
        }
        space.make(move);
        int estimate = space.estimate();
        if (depth + 1L + estimate > maxDepth) {
          prunedByDepth = true;
        } else {
          int child = tree.addIfShorter(node, move);
          if (child != SearchTree.NONE) {
            open.push(priority(depth + 1, estimate, weight), estimate, child);
          }
        }
        space.undo(move);
      }
    }
    return Outcomes.exhausted(prunedByDepth, maxDepth);
  }

  private static int priority(int depth, int estimate, double weight) {
    return depth + (int) (weight * estimate);
  }
}
