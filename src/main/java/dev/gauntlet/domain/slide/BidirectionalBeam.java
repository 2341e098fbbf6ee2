package dev.gauntlet.domain.slide;

import dev.gauntlet.api.slide.SlidePuzzle;
import dev.gauntlet.search.path.SearchStatistics;
import java.util.function.IntConsumer;

/**
 * Beam searches from both ends of one puzzle, in as many passes as the caller likes.
 *
 * <p>Each side heads for the other's end, and a path is found wherever one enters a state that the
 * other has passed. States that cannot beat the best path are cut off, so a side that has dropped
 * no others proves it the shortest. That proof takes equal 64-bit hashes for equal states.
 */
public final class BidirectionalBeam {
  private final TilePairs forward;
  private final TilePairs backward;
  private final Trail trail;
  private final SearchStatistics effort;
  private final Findings findings;

  /** The layers that a pass has room for on each side, while no path limits them. */
  private int reach;

  /**
   * Prepares to look for paths of at most {@code maxDepth} moves through a solvable puzzle.
   *
   * @param trail a buffer that it may overwrite
   * @param improvements told the length of each path that is the shortest so far
   */
  BidirectionalBeam(
      SlidePuzzle puzzle,
      int maxDepth,
      Trail trail,
      SearchStatistics effort,
      IntConsumer improvements) {
    this.trail = trail;
    this.effort = effort;
    Board board = new Board(puzzle);
    PairGraph graph = new PairGraph(board);
    forward = new TilePairs(board, graph);
    backward = new TilePairs(new Board(Board.reversed(puzzle)), graph);
    findings = new Findings(maxDepth, Math.max(forward.bound(), backward.bound()), improvements);
    reach = 2 * findings.bound() + 40;
    if (findings.bound() == 0 && !findings.isSettled()) {
      findings.offer(new int[0]);
    }
  }

  /** What the passes so far have found and proved. */
  Findings findings() {
    return findings;
  }

  /** Whether another pass could find something, and the budget allows one. */
  public boolean canGoOn() {
    return !findings.isSettled() && !effort.budget().exhausted();
  }

  /**
   * Searches once, with so many states in each layer. Returns false if they do not fit the heap.
   */
  public boolean pass(int width, Weights weights) {
    try {
      trail.reset(2L * (width + 1) * Math.min(findings.cutoff(), reach));
      meet(
          new Beam(Trail.FORWARD, new Guide(forward, weights), width, trail, findings, effort),
          new Beam(Trail.BACKWARD, new Guide(backward, weights), width, trail, findings, effort));
    } catch (OutOfMemoryError e) {
      trail.release();
      return false;
    }
    effort.holding(trail.size());
    if (!findings.hasPath()) {
      reach = Math.min(reach + reach / 8, Trail.DEEPEST);
    }
    return true;
  }

  private void meet(Beam out, Beam back) {
    while (!findings.isSettled() && !(out.isSpent() && back.isSpent())) {
      Beam side = back.isSpent() || (!out.isSpent() && out.depth() <= back.depth()) ? out : back;
      if (!side.advance()) {
        return;
      }
      if (side.isSpent()) {
        findings.prove(side.leastDropped());
      }
      // Any shorter path has lost a state on some side, or the two would have met on it.
      int leastDropped = Math.min(out.leastDropped(), back.leastDropped());
      findings.prove(Math.min(leastDropped, out.depth() + back.depth() + 1));
    }
  }
}
