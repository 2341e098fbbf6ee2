package dev.gauntlet.domain.slide.beam;

import dev.gauntlet.api.slide.SlidePuzzle;
import dev.gauntlet.domain.slide.board.Board;
import dev.gauntlet.search.path.SearchStatistics;
import java.util.function.IntConsumer;

/**
 * Bidirectional beam search on one puzzle, in as many passes as the caller asks for.
 *
 * <p>Each side searches towards the other end. A path is found when one side enters a state that
 * the other has visited. States that cannot beat the best path are pruned. So if a side runs out of
 * states and has dropped no others, the best path is the shortest. This proof assumes that no two
 * states have the same hash.
 */
public final class BidirectionalBeam {
  private final TilePairs forward;
  private final TilePairs backward;
  private final VisitedTable visited;
  private final SearchStatistics statistics;
  private final Incumbent incumbent;

  /** The layers that the visited table has room for on each side, until a path limits them. */
  private int plannedDepth;

  /**
   * Prepares to look for paths of at most {@code maxDepth} moves in a solvable puzzle.
   *
   * @param visited a table that the search may overwrite
   * @param improvements receives the length of each path that is the shortest so far
   */
  public BidirectionalBeam(
      SlidePuzzle puzzle,
      int maxDepth,
      VisitedTable visited,
      SearchStatistics statistics,
      IntConsumer improvements) {
    this.visited = visited;
    this.statistics = statistics;
    Board board = new Board(puzzle);
    PairGraph graph = new PairGraph(board);
    forward = new TilePairs(board, graph);
    backward = new TilePairs(new Board(Board.reversed(puzzle)), graph);
    incumbent = new Incumbent(maxDepth, Math.max(forward.bound(), backward.bound()), improvements);
    plannedDepth = 2 * incumbent.bound() + 40;
    if (incumbent.bound() == 0 && !incumbent.isProved()) {
      incumbent.offer(new int[0]);
    }
  }

  /** Returns the best path and the lower bound of the passes so far. */
  public Incumbent incumbent() {
    return incumbent;
  }

  /** Whether another pass could find a better path, and the budget allows one. */
  public boolean canContinue() {
    return !incumbent.isProved() && !statistics.budget().exhausted();
  }

  /** Searches once with {@code width} states in each layer. Returns false if memory runs out. */
  public boolean pass(int width, BeamWeights weights) {
    try {
      visited.reset(2L * (width + 1) * Math.min(incumbent.cutoff(), plannedDepth));
      advanceBothSides(
          new Beam(
              VisitedTable.FORWARD,
              new BeamEvaluator(forward, weights),
              width,
              visited,
              incumbent,
              statistics),
          new Beam(
              VisitedTable.BACKWARD,
              new BeamEvaluator(backward, weights),
              width,
              visited,
              incumbent,
              statistics));
    } catch (OutOfMemoryError e) {
      visited.release();
      return false;
    }
    statistics.recordStatesHeld(visited.size());
    if (!incumbent.hasPath()) {
      plannedDepth = Math.min(plannedDepth + plannedDepth / 8, VisitedTable.MAX_DEPTH);
    }
    return true;
  }

  private void advanceBothSides(Beam fromStart, Beam fromGoal) {
    while (!incumbent.isProved() && !(fromStart.isExhausted() && fromGoal.isExhausted())) {
      Beam side =
          fromGoal.isExhausted()
                  || (!fromStart.isExhausted() && fromStart.depth() <= fromGoal.depth())
              ? fromStart
              : fromGoal;
      if (!side.advance()) {
        return;
      }
      if (side.isExhausted()) {
        incumbent.raiseBound(side.minDroppedBound());
      }
      // A shorter path must pass through a dropped state, or the sides would have met on it.
      int minDroppedBound = Math.min(fromStart.minDroppedBound(), fromGoal.minDroppedBound());
      incumbent.raiseBound(Math.min(minDroppedBound, fromStart.depth() + fromGoal.depth() + 1));
    }
  }
}
