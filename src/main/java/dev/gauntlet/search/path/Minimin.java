package dev.gauntlet.search.path;

import dev.gauntlet.api.Outcome;
import dev.gauntlet.api.StateSpace;
import dev.gauntlet.search.IntList;

/**
 * Real-time A* with minimin lookahead (Korf, 1990), the one-player form of minimax. It looks a
 * fixed number of moves ahead, backs up the least depth plus estimate at that horizon, makes the
 * one move that leads there, and repeats. Alpha pruning skips the lines that are already too costly
 * to matter.
 *
 * <p>A state that it leaves keeps the value of its second-best move, which is what a return to it
 * would be worth. So it reaches a goal in any finite space in which every state leads to one. The
 * path, from which a {@link SearchTree} removes the loops, may be far from the shortest. It stores
 * only the states that it has moved through.
 */
final class Minimin {
  private static final int DEAD_END = Integer.MAX_VALUE;

  private final StateSpace space;
  private final int horizon;
  private final SearchStatistics statistics;
  private final SearchTree visited;

  /** For each visited node, the estimated moves to a goal for a walk that returns to it. */
  private final IntList learnt = new IntList();

  /** Prepares a search that looks {@code horizon} moves ahead. */
  Minimin(StateSpace space, int horizon, SearchStatistics statistics) {
    this.space = space;
    this.horizon = horizon;
    this.statistics = statistics;
    visited = new SearchTree(space, statistics);
  }

  Outcome<int[]> search(int maxDepth) {
    int bound = space.estimate();
    if (bound > maxDepth) {
      return Outcomes.exhausted(true, maxDepth);
    }
    Outcome<int[]> failure = Outcome.<int[]>none().withBound(bound);
    int node = SearchTree.ROOT;
    while (!space.isGoal()) {
      int move = chooseMove(node);
      if (!statistics.budget().spend()) {
        return failure;
      }
      if (move == StateSpace.NO_MOVE || visited.depth(node) == SearchStatistics.MAX_DEPTH) {
        return failure.withMessage("the walk met a dead end, or grew too long");
      }
      space.make(move);
      node = visited.follow(node, move);
    }
    int[] path = visited.pathTo(node);
    return path.length <= maxDepth
        ? Outcomes.found(path, bound)
        : failure.withMessage("the path found is longer than max-depth");
  }

  /** Returns the best move from the present state, and stores the value of the second best. */
  private int chooseMove(int node) {
    statistics.countExpansion();
    int bestMove = StateSpace.NO_MOVE;
    int best = DEAD_END;
    int secondBest = DEAD_END;
    for (int move = 0; move < space.moveCount(); move++) {
      if (space.canMake(move) && statistics.budget().spend()) {
        space.make(move);
        int known = visited.findPresentState();
        int value =
            known == SearchTree.NONE
                ? lookAhead(1, space.inverse(move), secondBest)
                : cost(1, known == node ? DEAD_END : learnt.get(known));
        space.undo(move);
        secondBest = Math.min(secondBest, Math.max(best, value));
        if (value < best) {
          best = value;
          bestMove = move;
        }
      }
    }
    if (node == learnt.size()) {
      learnt.add(secondBest);
    } else {
      learnt.set(node, secondBest);
    }
    return bestMove;
  }

  /**
   * Returns the least cost at the horizon below the present state, or {@code alpha} if that is
   * less.
   */
  private int lookAhead(int depth, int back, int alpha) {
    statistics.recordStatesHeld((long) visited.size() + depth);
    int cost = cost(depth, space.estimate());
    if (cost >= alpha || depth == horizon || space.isGoal()) {
      return Math.min(cost, alpha);
    }
    statistics.countExpansion();
    int least = alpha;
    for (int move = 0; move < space.moveCount() && least > cost; move++) {
      if (move != back && space.canMake(move) && statistics.budget().spend()) {
        space.make(move);
        least = lookAhead(depth + 1, space.inverse(move), least);
        space.undo(move);
      }
    }
    return Math.max(least, cost);
  }

  private static int cost(int depth, int estimate) {
    return (int) Math.min((long) depth + estimate, DEAD_END);
  }
}
