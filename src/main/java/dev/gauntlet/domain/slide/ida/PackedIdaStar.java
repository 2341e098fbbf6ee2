package dev.gauntlet.domain.slide.ida;

import static dev.gauntlet.domain.slide.board.Layout.MOVES;
import static dev.gauntlet.domain.slide.board.Layout.NONE;

import dev.gauntlet.api.Outcome;
import dev.gauntlet.api.StopCause;
import dev.gauntlet.domain.slide.board.Board;
import dev.gauntlet.domain.slide.board.Layout;
import dev.gauntlet.domain.slide.heuristic.TileDistances;
import dev.gauntlet.search.path.IdaStar;
import dev.gauntlet.search.path.Outcomes;
import dev.gauntlet.search.path.SearchStatistics;
import java.util.Arrays;
import java.util.List;

/**
 * A faster {@link IdaStar} for solvable boards of up to 16 cells under {@link TileDistances}. It
 * finds the same path, and generates the same states in each pass but the last. Pattern databases
 * are applied afterwards, as {@link PatternFilter}s on the successors that remain.
 *
 * <p>A plain depth-first search is slowed by the branch that prunes a successor, which the
 * processor cannot predict. This search expands a small batch of states of one depth at a time, so
 * that their work overlaps. It is also branch-free: every successor is written on top of a stack,
 * and a sign bit decides whether the top moves. The stack holds at most three batches for each
 * depth.
 *
 * <p>An entry has two parts. The <em>cells</em> take 4 bits each, with 0 for the blank and the
 * walls. The <em>status</em> holds, from the high bits down, the slack that is left under the
 * threshold, the parent's index in its batch, and the <em>arrival</em>, which is 4 times the
 * blank's cell plus the last move.
 */
public final class PackedIdaStar {
  private static final int BATCH = 32;

  public static final int MAX_CELLS = 16;
  static final int MAX_SUCCESSORS = 3 * BATCH;

  private static final int NOT_FOUND = -1;

  /** The arrival of an illegal move, which is always pruned. */
  private static final int BLOCKED = MAX_CELLS * MOVES;

  private static final int ARRIVAL_MASK = BLOCKED - 1;
  private static final int CELL_SHIFT_MASK = ARRIVAL_MASK & -MOVES;
  private static final int PARENT_SHIFT = 8;
  private static final int SLACK_SHIFT = 16;

  /** For each arrival, the three arrivals that may follow, a byte each, and how many are legal. */
  private final int[] followers = new int[BLOCKED];

  /** For each arrival and the label of the tile that it displaces, the change of the status. */
  private final int[] statusChanges = new int[(BLOCKED + 1) * MAX_CELLS];

  private final Board board;
  private final List<PatternFilter> filters;
  private final SearchStatistics statistics;
  private final int estimate;
  private final long start;
  private long[] cellStack = {};
  private int[] statusStack = {};
  private int[] path = {};

  public PackedIdaStar(
      Board board,
      TileDistances distances,
      List<PatternFilter> filters,
      SearchStatistics statistics) {
    this.board = board;
    this.filters = filters;
    this.statistics = statistics;
    int[] tiles = board.tiles();
    estimate = distances.reset(tiles);
    Arrays.fill(statusChanges, Integer.MIN_VALUE);
    long cells = 0;
    for (int cell = 0; cell < tiles.length; cell++) {
      cells |= tiles[cell] == NONE ? 0 : (long) board.label(tiles[cell]) << (4 * cell);
      for (int move = 0; move < MOVES; move++) {
        tabulate(cell, move, distances);
      }
    }
    start = cells;
  }

  private int arrival(int from, int move) {
    int to = board.layout().neighbour(from, move);
    return to == NONE ? BLOCKED : to * MOVES + move;
  }

  private void tabulate(int from, int move, TileDistances distances) {
    int arrival = arrival(from, move);
    if (arrival == BLOCKED) {
      return;
    }
    int to = arrival / MOVES;
    int legal = 0;
    for (int next = MOVES - 1; next >= 0; next--) {
      if (next != Layout.opposite(move)) {
        followers[arrival] = (followers[arrival] << 8) | arrival(to, next);
        legal += arrival(to, next) == BLOCKED ? 0 : 1;
      }
    }
    followers[arrival] |= legal << 24;
    for (long rest = board.homes(); rest != 0; rest &= rest - 1) {
      int tile = Layout.first(rest);
      int slackUsed = 1 + distances.of(tile, from) - distances.of(tile, to);
      statusChanges[arrival * MAX_CELLS + board.label(tile)] =
          (-slackUsed << SLACK_SHIFT) + arrival;
    }
  }

  /** Looks for a shortest path of at most {@code maxDepth} moves, given a lower bound. */
  public Outcome<int[]> search(int bound, int maxDepth) {
    statistics.recordStatesHeld(1);
    if (estimate == 0) {
      return Outcome.optimal(path);
    }
    // A move uses a slack of 0 or 2, so the threshold rises in steps of 2.
    int first = estimate + (Math.max(0, bound - estimate + 1) & -2);
    for (int threshold = first; threshold <= maxDepth; threshold += 2) {
      if (searchWithin(threshold)) {
        return Outcome.optimal(path);
      }
      if (stopped()) {
        return Outcome.<int[]>none().withBound(threshold);
      }
    }
    return Outcomes.exhausted(true, maxDepth);
  }

  private boolean stopped() {
    return statistics.budget().stopCause() != StopCause.DONE;
  }

  private boolean searchWithin(int threshold) {
    path = new int[threshold];
    if (cellStack.length < MAX_SUCCESSORS * threshold) {
      cellStack = new long[MAX_SUCCESSORS * (threshold + 8)];
      statusStack = new int[cellStack.length];
    }
    statistics.countExpansion();
    int top = 0;
    for (int move = 0; move < MOVES; move++) {
      int arrival = arrival(board.blank(), move);
      if (arrival != BLOCKED && statistics.budget().spend()) {
        top = push(top, start, 4 * board.blank(), (threshold - estimate) << SLACK_SHIFT, arrival);
      }
    }
    top = prune(1, 0, top);
    return top > 0 && descend(1, 0, top) != NOT_FOUND;
  }

  /**
   * Searches below the top entries, which all have one depth, and records the path to the goal.
   *
   * @return the entry that leads to the goal, or {@code NOT_FOUND}
   */
  private int descend(int depth, int bottom, int top) {
    statistics.recordStatesHeld(top + 1L);
    if (depth == path.length) {
      return recordMove(depth, bottom); // Only a goal is left at the depth of the threshold.
    }
    for (int batch = bottom; batch < top && !stopped(); batch += BATCH) {
      int newTop = prune(depth + 1, top, expand(batch, Math.min(BATCH, top - batch), top));
      int child = newTop > top ? descend(depth + 1, top, newTop) : NOT_FOUND;
      if (child != NOT_FOUND) {
        return recordMove(depth, batch + ((statusStack[child] >>> PARENT_SHIFT) & 0xFF));
      }
    }
    return NOT_FOUND;
  }

  /** Applies the filters to new entries of one depth, and returns the new top. */
  private int prune(int depth, int bottom, int oldTop) {
    int top = oldTop;
    for (int index = 0; index < filters.size(); index++) {
      top = filters.get(index).prune(cellStack, statusStack, bottom, top, path.length - depth);
    }
    return top;
  }

  private int recordMove(int depth, int entry) {
    path[depth - 1] = statusStack[entry] % MOVES;
    return entry;
  }

  /** Pushes a batch's successors and returns the new top, or the old top if the budget ends. */
  private int expand(int batch, int size, int oldTop) {
    int top = oldTop;
    int generated = 0;
    for (int parent = 0; parent < size; parent++) {
      long cells = cellStack[batch + parent];
      int status = statusStack[batch + parent];
      int next = followers[status & ARRIVAL_MASK];
      int blankShift = status & CELL_SHIFT_MASK;
      int inherited = (status & (-1 << SLACK_SHIFT)) | (parent << PARENT_SHIFT);
      top = push(top, cells, blankShift, inherited, next & 0xFF);
      top = push(top, cells, blankShift, inherited, (next >>> 8) & 0xFF);
      top = push(top, cells, blankShift, inherited, (next >>> 16) & 0xFF);
      generated += next >>> 24;
    }
    if (!statistics.budget().spend(generated)) {
      return oldTop;
    }
    statistics.countExpansions(size);
    return top;
  }

  /** Writes a successor at the top, and returns the new top, which is unchanged if it is pruned. */
  private int push(int top, long cells, int blankShift, int inherited, int arrival) {
    int tileShift = arrival & CELL_SHIFT_MASK;
    long label = (cells >>> tileShift) & 0xF;
    int status = inherited + statusChanges[arrival * MAX_CELLS + (int) label];
    cellStack[top] = cells ^ (label << tileShift) ^ (label << blankShift);
    statusStack[top] = status;
    return top + (~status >>> 31);
  }
}
