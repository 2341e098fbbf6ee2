package dev.gauntlet.search.path;

import dev.gauntlet.api.Outcome;
import dev.gauntlet.api.StateSpace;
import dev.gauntlet.api.StopCause;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * Bidirectional breadth-first search. It expands a whole layer at a time, on the side whose layer
 * is smaller.
 *
 * <p>It finds a shortest path. Suppose that the two sides hold all states within a and b moves of
 * their ends, and share none. Then no path is shorter than a + b + 1, and the first path that the
 * next layer finds has that length. It stores about the square root of the states that a search
 * from one end stores.
 */
final class BidirectionalBfs {
  private final Side forward;
  private final Side backward;
  private final int maxDepth;
  private final SearchStatistics statistics;

  BidirectionalBfs(
      StateSpace fromStart, StateSpace fromGoal, int maxDepth, SearchStatistics statistics) {
    forward = new Side(fromStart, statistics);
    backward = new Side(fromGoal, statistics);
    this.maxDepth = maxDepth;
    this.statistics = statistics;
  }

  /**
   * Searches a space whose goal state is not given. {@link HillClimb} finds one first, and its
   * nodes count. Another goal state might be nearer, so the path is proved shortest only if its
   * length equals the start's estimate.
   *
   * @param starts makes spaces in the start state
   */
  static Outcome<int[]> searchWithoutGoal(
      Supplier<StateSpace> starts, int maxDepth, SearchStatistics statistics) {
    StateSpace goal = starts.get();
    int bound = goal.estimate();
    Outcome<int[]> climb = HillClimb.search(goal, maxDepth, statistics);
    if (climb.answer().isEmpty()) {
      return climb;
    }
    statistics.releaseStoredStates();
    return new BidirectionalBfs(starts.get(), goal, maxDepth, statistics)
        .search()
        .answer()
        .map(path -> Outcomes.found(path, bound))
        .orElseGet(() -> Outcome.<int[]>none().withBound(bound));
  }

  Outcome<int[]> search() {
    if (forward.space.isGoal()) {
      return Outcome.optimal(new int[0]);
    }
    for (int length = 1; length <= maxDepth; length++) {
      Side side = forward.layerSize() <= backward.layerSize() ? forward : backward;
      if (side.layerSize() == 0) {
        return Outcomes.exhausted(false, maxDepth);
      }
      Optional<int[]> path = expandLayer(side, side == forward ? backward : forward);
      if (path.isPresent()) {
        return Outcome.optimal(path.get());
      }
      if (statistics.budget().stopCause() != StopCause.DONE) {
        return Outcome.<int[]>none().withBound(length);
      }
    }
    return Outcomes.exhausted(true, maxDepth);
  }

  private Optional<int[]> expandLayer(Side side, Side other) {
    StateSpace space = side.space;
    for (int end = side.tree.size(); side.next < end; side.next++) {
      side.tree.restore(side.next);
      statistics.countExpansion();
      int back = side.tree.moveBack(side.next);
      for (int move = 0; move < space.moveCount(); move++) {
        if (move == back || !space.canMake(move)) {
          continue;
        }
        if (!statistics.budget().spend()) {
          return Optional.empty();
        }
        space.make(move);
        int child = side.tree.addIfNew(side.next, move);
        int otherNode =
            child == SearchTree.NONE ? SearchTree.NONE : other.tree.findLastStateOf(side.tree);
        if (otherNode != SearchTree.NONE) {
          return Optional.of(
              side == forward
                  ? forward.tree.pathThrough(child, backward.tree, otherNode)
                  : forward.tree.pathThrough(otherNode, backward.tree, child));
        }
        space.undo(move);
      }
    }
    return Optional.empty();
  }

  private static final class Side {
    final StateSpace space;
    final SearchTree tree;
    int next = SearchTree.ROOT;

    Side(StateSpace space, SearchStatistics statistics) {
      this.space = space;
      tree = new SearchTree(space, statistics);
    }

    int layerSize() {
      return tree.size() - next;
    }
  }
}
