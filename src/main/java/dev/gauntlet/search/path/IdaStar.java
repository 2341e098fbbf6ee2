package dev.gauntlet.search.path;

import dev.gauntlet.api.Budget;
import dev.gauntlet.api.Outcome;
import dev.gauntlet.api.StateSpace;
import dev.gauntlet.api.StopCause;
import dev.gauntlet.search.IntList;

/**
 * Iterative-deepening A* (Korf, 1985): depth-first searches that cut off every path whose length
 * plus estimate passes a threshold, which each pass raises to the least value that was cut off.
 * With no estimate it is plain iterative deepening.
 *
 * <p>Finds a shortest path if the estimate is never too high. Stores only the current path, and so
 * searches a state again for each way that leads to it.
 */
public final class IdaStar {
  private static final long NOTHING_CUT = Long.MAX_VALUE;

  private final StateSpace space;
  private final int maxDepth;
  private final SearchStatistics statistics;
  private final Budget budget;
  private final IntList movesFromGoal = new IntList();
  private long threshold;
  private long nextThreshold;

  /** Prepares to look for a path of at most {@code maxDepth} moves from the space's state. */
  public IdaStar(StateSpace space, int maxDepth, SearchStatistics statistics) {
    this.space = space;
    this.maxDepth = maxDepth;
    this.statistics = statistics;
    budget = statistics.budget();
  }

  /** Searches until there is an answer or the budget ends. */
  public Outcome<int[]> search() {
    for (threshold = space.estimate(); threshold <= maxDepth; threshold = nextThreshold) {
      nextThreshold = NOTHING_CUT;
      if (descend(0, StateSpace.NO_MOVE)) {
        return budget.stopCause() == StopCause.DONE
            ? Outcomes.found(movesFromGoal.toReversedArray(), (int) threshold)
            : Outcome.<int[]>none().withBound((double) threshold);
      }
    }
    return Outcomes.exhausted(threshold != NOTHING_CUT, maxDepth);
  }

  /** Searches below the present state. Returns true if the goal is found or the budget ends. */
  private boolean descend(int depth, int back) {
    statistics.recordStatesHeld(depth + 1L);
    if (space.isGoal()) {
      return true;
    }
    statistics.countExpansion();
    for (int move = 0; move < space.moveCount(); move++) {
      if (move == back || !space.canMake(move)) {
        continue;
      }
      if (!budget.spend()) {
        return true;
      }
      space.make(move);
      long cost = depth + 1L + space.estimate();
      if (cost > threshold) {
        nextThreshold = Math.min(nextThreshold, cost);
      } else if (descend(depth + 1, space.inverse(move))) {
        movesFromGoal.add(move);
        return true;
      }
      space.undo(move);
    }
    return false;
  }
}
