package dev.gauntlet.domain.slide.ida;

import dev.gauntlet.api.Budget;
import dev.gauntlet.api.Outcome;
import dev.gauntlet.api.StopCause;
import dev.gauntlet.domain.slide.board.Board;
import dev.gauntlet.domain.slide.heuristic.PatternSum;
import dev.gauntlet.domain.slide.heuristic.SlideSpace;
import dev.gauntlet.domain.slide.heuristic.TileDistances;
import dev.gauntlet.domain.slide.pattern.AdditivePatterns;
import dev.gauntlet.search.path.Outcomes;
import dev.gauntlet.search.path.SearchStatistics;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/**
 * A faster {@link IdaStar} for solvable boards, under {@link TileDistances} on up to 16 cells, or
 * under pattern databases.
 *
 * <p>A plain depth-first search is slowed by the branch that prunes a successor, which the
 * processor cannot predict, and it waits for each cache miss. This search expands a small batch of
 * states of one depth at a time, so that their work overlaps. Its {@link StateStack} holds at most
 * three batches for each depth. It finds the same path as the general search, and generates the
 * same states in each pass but the last.
 *
 * <p>An <em>enhanced</em> search adds two techniques once it has grown large enough to pay for
 * them. It skips {@link DuplicatePaths}, and it orders its {@link Subtree}s. It may then find
 * another path of the same length.
 */
public final class PackedIdaStar {
  private static final int NOT_FOUND = -1;

  /** The nodes that the passes so far must have generated before the search is enhanced. */
  private static final long MIN_ENHANCED_NODES = 50_000;

  /** Examining one path for duplicates is worth it for this many nodes of the passes so far. */
  private static final int NODES_PER_PATH = 64;

  private static final int MAX_PATHS = 1 << 19;

  private final Board board;
  private final StateStack stack;
  private final int estimate;
  private final SearchStatistics statistics;
  private final Budget budget;
  private final DuplicatePaths duplicates;
  private MoveAutomaton automaton;
  private int[] path = {};

  /**
   * The moves that lead to the subtree that is being searched, and its expansions at each depth.
   */
  private int[] forcedMoves = {};

  private long[] statesAtDepth = {};

  private PackedIdaStar(SlideSpace space, StateStack stack, SearchStatistics statistics) {
    board = space.board();
    estimate = space.estimate();
    this.stack = stack;
    this.statistics = statistics;
    budget = statistics.budget();
    duplicates = new DuplicatePaths(board.layout(), budget);
    automaton = duplicates.automaton(board.blank());
  }

  /** Returns the search from the start of a space, or nothing if it does not suit the heuristic. */
  public static Optional<PackedIdaStar> of(SlideSpace space, SearchStatistics statistics) {
    Board board = space.board();
    if (space.estimator() instanceof TileDistances distances
        && board.layout().cells() <= DistanceStack.MAX_CELLS) {
      return Optional.of(new PackedIdaStar(space, new DistanceStack(board, distances), statistics));
    }
    List<AdditivePatterns> sums = PatternSum.patternsOf(space.estimator());
    return sums.isEmpty()
        ? Optional.empty()
        : Optional.of(new PackedIdaStar(space, new PatternStack(board, sums), statistics));
  }

  /** Looks for a shortest path of at most {@code maxDepth} moves. */
  public Outcome<int[]> search(int maxDepth, boolean isEnhanced) {
    return search(maxDepth, isEnhanced ? MIN_ENHANCED_NODES : Long.MAX_VALUE);
  }

  Outcome<int[]> search(int maxDepth, long minEnhancedNodes) {
    statistics.recordStatesHeld(1);
    if (estimate == 0) {
      return Outcome.optimal(path);
    }
    List<Subtree> subtrees = List.of(new Subtree(new int[0]));
    // Every answer has the parity of the Manhattan distance, so the threshold rises in steps of 2.
    int first = estimate + ((estimate ^ board.manhattanDistance()) & 1);
    for (int threshold = first; threshold <= maxDepth; threshold += 2) {
      if (budget.nodes() >= minEnhancedNodes) {
        duplicates.growTo((int) Math.min(budget.nodes() / NODES_PER_PATH, MAX_PATHS));
        automaton = duplicates.automaton(board.blank());
        subtrees = Subtree.nextPass(subtrees, automaton);
      }

      if (searchWithin(threshold, subtrees)) {
        return Outcome.optimal(path);
      }
      if (stopped()) {
        return Outcome.<int[]>none().withBound(threshold);
      }
    }
    return Outcomes.exhausted(true, maxDepth);
  }

  private boolean stopped() {
    return budget.stopCause() != StopCause.DONE;
  }

  private boolean searchWithin(int threshold, List<Subtree> subtrees) {
    path = new int[threshold];
    statesAtDepth = new long[threshold];
    stack.begin(threshold, board.blank());
    for (int index = 0; index < subtrees.size() && !stopped(); index++) {
      Subtree subtree = subtrees.get(index);
      long nodesBefore = budget.nodes();
      forcedMoves = subtree.moves;
      Arrays.fill(statesAtDepth, 0);
      if (descend(0, 0, MoveAutomaton.START_STATES) != NOT_FOUND) {
        return true;
      }
      subtree.record(budget.nodes() - nodesBefore, statesAtDepth);
    }
    return false;
  }

  /**
   * Searches below the top entries, which all have one depth, and records the path to the goal.
   *
   * @return the entry that leads to the goal, or {@code NOT_FOUND}
   */
  private int descend(int depth, int bottom, int top) {
    statistics.recordStatesHeld(top + 1L - MoveAutomaton.START_STATES);
    if (depth == path.length) {
      return bottom; // Only a goal is left at the depth of the threshold.
    }
    for (int batch = bottom; batch < top; batch += StateStack.BATCH) {
      int size = Math.min(StateStack.BATCH, top - batch);
      int newTop = stack.expand(automaton, batch, size, top, path.length - depth - 1);
      if (!budget.spend(stack.generated)) {
        return NOT_FOUND;
      }
      statistics.countExpansions(depth == 0 ? 1 : size);
      statesAtDepth[depth] += size;
      int child = descendAlongForcedMoves(depth + 1, top, newTop);
      if (child != NOT_FOUND) {
        path[depth] = stack.move(child);
        return batch + stack.parent(child);
      }
      if (stopped()) {
        break;
      }
    }
    return NOT_FOUND;
  }

  /** Searches below those of the top entries that belong to the subtree. */
  private int descendAlongForcedMoves(int depth, int bottom, int top) {
    if (depth > forcedMoves.length) {
      return top > bottom ? descend(depth, bottom, top) : NOT_FOUND;
    }
    for (int entry = bottom; entry < top; entry++) {
      if (stack.move(entry) == forcedMoves[depth - 1]) {
        return descend(depth, entry, entry + 1);
      }
    }
    return NOT_FOUND;
  }
}
