package dev.gauntlet.search.path;

import dev.gauntlet.api.Outcome;
import dev.gauntlet.api.StateSpace;
import dev.gauntlet.api.StopCause;

/**
 * A* from both ends, meeting in the middle (MM; Holte, Felner, Sharon and Sturtevant, 2016). A
 * state at depth g with estimate h has priority max(g + h, 2g + 1), and the side with the lower
 * priority moves.
 *
 * <p>Finds a shortest path if neither estimate is ever too high. The first meeting need not be the
 * best: the search goes on until no open state's priority is below the best length, since a shorter
 * path would have such a state on one side. Stores every state it generates.
 */
final class BidirectionalAStar {
  private final Side forward;
  private final Side backward;
  private final int maxDepth;
  private final SearchStatistics statistics;
  private int[] best = {};
  private int bestLength;
  private boolean prunedByDepth;

  BidirectionalAStar(
      StateSpace fromStart, StateSpace fromGoal, int maxDepth, SearchStatistics statistics) {
    forward = new Side(fromStart, statistics);
    backward = new Side(fromGoal, statistics);
    this.maxDepth = maxDepth;
    this.statistics = statistics;
    bestLength = fromStart.isGoal() ? 0 : maxDepth + 1;
  }

  Outcome<int[]> search() {
    int estimate = Math.max(forward.space.estimate(), backward.space.estimate());
    if (estimate > SearchStatistics.MAX_DEPTH) { // The queues have no room for such a priority.
      return Outcomes.exhausted(true, maxDepth);
    }
    forward.push(SearchTree.ROOT);
    backward.push(SearchTree.ROOT);
    while (!forward.open.isEmpty() && !backward.open.isEmpty()) {
      Side side =
          forward.open.lowestPriority() <= backward.open.lowestPriority() ? forward : backward;
      int bound = side.open.lowestPriority();
      if (bound >= bestLength) {
        prunedByDepth = true;
        break;
      }
      if (!expandNext(side, side == forward ? backward : forward)) {
        return (bestLength <= maxDepth ? Outcome.of(best) : Outcome.<int[]>none()).withBound(bound);
      }
    }
    return bestLength <= maxDepth
        ? Outcome.optimal(best)
        : Outcomes.exhausted(prunedByDepth, maxDepth);
  }

  /** Expands the best open state of one side. Returns false if the budget ends. */
  private boolean expandNext(Side side, Side other) {
    StateSpace space = side.space;
    int priority = side.open.lowestPriority();
    int node = side.open.pop();
    int depth = side.tree.depth(node);
    side.tree.restore(node);
    if (priority != priority(depth, space.estimate())) {
      return true; // The entry is stale: a shorter path to this state was found later.
    }
    statistics.countExpansion();
    int back = side.tree.moveBack(node);
    for (int move = 0; move < space.moveCount(); move++) {
      if (move == back || !space.canMake(move)) {
        continue;
      }
      if (!statistics.budget().spend()) {
        return false;
      }
      space.make(move);
      if (depth + 1L + space.estimate() >= bestLength) {
        prunedByDepth = true;
      } else {
        int child = side.tree.addIfShorter(node, move);
        if (child != SearchTree.NONE) {
          side.push(child);
          meet(side, child, other);
        }
      }
      space.undo(move);
    }
    return statistics.budget().stopCause() == StopCause.DONE;
  }

  private void meet(Side side, int node, Side other) {
    int otherNode = other.tree.findLastStateOf(side.tree);
    if (otherNode != SearchTree.NONE
        && side.tree.depth(node) + other.tree.depth(otherNode) < bestLength) {
      best =
          side == forward
              ? forward.tree.pathThrough(node, backward.tree, otherNode)
              : forward.tree.pathThrough(otherNode, backward.tree, node);
      bestLength = best.length;
    }
  }

  private static int priority(int depth, int estimate) {
    return Math.max(depth + estimate, 2 * depth + 1);
  }

  private static final class Side {
    final StateSpace space;
    final SearchTree tree;
    final BucketQueue open = new BucketQueue();

    Side(StateSpace space, SearchStatistics statistics) {
      this.space = space;
      tree = new SearchTree(space, statistics);
    }

    /** Adds the node of the space's present state to the open list. */
    void push(int node) {
      open.push(priority(tree.depth(node), space.estimate()), space.estimate(), node);
    }
  }
}
