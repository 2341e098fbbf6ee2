package dev.gauntlet.domain.slide;

import static dev.gauntlet.domain.slide.Layout.MOVES;
import static dev.gauntlet.domain.slide.Layout.NONE;

import dev.gauntlet.api.Budget;
import dev.gauntlet.api.Outcome;
import dev.gauntlet.api.StopCause;
import dev.gauntlet.search.Effort;
import dev.gauntlet.search.Exhaustion;
import dev.gauntlet.search.IdaStar;
import java.util.Arrays;

/**
 * {@link IdaStar} for solvable boards of up to 16 cells under {@link TileDistances}. It expands the
 * same states in the same order, several times as fast.
 *
 * <p>What slows a depth-first search is the branch on whether a successor is cut off, which no
 * processor can predict. This one has none: it writes every successor on top of a stack, and moves
 * the top by a sign bit. A stack entry is two numbers:
 *
 * <ul>
 *   <li>the cells, 4 bits each, with 0 for the blank and the walls;
 *   <li>a status: from the top, the slack that is left under the threshold, the depth, and the
 *       <em>arrival</em>, which is 4 times the blank's cell plus the move that led there.
 * </ul>
 */
final class PackedIdaStar {
  static final int MOST_CELLS = 16;

  /** The arrival of a move that cannot be made, which is always cut off. */
  private static final int BLOCKED = MOST_CELLS * MOVES;

  private static final int ARRIVAL_MASK = 0x7F;
  private static final int CELL_SHIFT_MASK = 0x3C;
  private static final int DEPTH_SHIFT = 7;
  private static final int DEPTH_MASK = 0x1FFF;
  private static final int SLACK_SHIFT = 20;

  /**
   * For each arrival, a byte for each of the three that may follow, last first, and their count.
   */
  private final int[] followers = new int[BLOCKED];

  /** For each arrival and the label of the tile that it displaces, what is added to the status. */
  private final int[] statusChanges = new int[(BLOCKED + 1) * MOST_CELLS];

  private final Board board;
  private final Effort effort;
  private final int estimate;
  private final long start;
  private final long goal;

  PackedIdaStar(Board board, TileDistances distances, Effort effort) {
    this.board = board;
    this.effort = effort;
    int[] tiles = board.tiles();
    estimate = distances.reset(tiles);
    long startCells = 0;
    long goalCells = 0;
    for (int cell = 0; cell < tiles.length; cell++) {
      if (tiles[cell] != NONE) {
        startCells |= (long) board.label(tiles[cell]) << (4 * cell);
        goalCells |= (long) board.label(tiles[cell]) << (4 * tiles[cell]);
      }
    }
    start = startCells;
    goal = goalCells;
    Arrays.fill(statusChanges, Integer.MIN_VALUE);
    for (int cell = 0; cell < tiles.length; cell++) {
      for (int move = 0; move < MOVES; move++) {
        tabulate(cell, move, distances);
      }
    }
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
    int count = 0;
    for (int next = 0; next < MOVES; next++) {
      if (next != Layout.opposite(move)) {
        followers[arrival] = (followers[arrival] << 8) | arrival(to, next);
        count += arrival(to, next) == BLOCKED ? 0 : 1;
      }
    }
    followers[arrival] |= count << 24;
    for (long rest = board.homes(); rest != 0; rest &= rest - 1) {
      int tile = Layout.first(rest);
      int slackUsed = 1 + distances.of(tile, from) - distances.of(tile, to);
      statusChanges[arrival * MOST_CELLS + board.label(tile)] =
          (-slackUsed << SLACK_SHIFT) + (1 << DEPTH_SHIFT) + arrival;
    }
  }

  /** Looks for a shortest path of at most {@code maxDepth} moves. */
  Outcome<int[]> search(int maxDepth) {
    effort.holding(1);
    if (start == goal) {
      return Outcome.optimal(new int[0]);
    }
    // A move uses a slack of 0 or 2, so that is the step from one threshold to the next.
    for (int threshold = estimate; threshold <= maxDepth; threshold += 2) {
      int[] path = new int[threshold + 1];
      if (searchWithin(threshold, path)) {
        return Outcome.optimal(Arrays.stream(path).skip(1).map(status -> status % MOVES).toArray());
      }
      if (effort.budget().stopCause() != StopCause.DONE) {
        return Outcome.<int[]>none().withBound(threshold);
      }
    }
    return Exhaustion.outcome(true, maxDepth);
  }

  /** Returns whether it found the goal; {@code path} then holds the status at each depth. */
  private boolean searchWithin(int threshold, int[] path) {
    Budget budget = effort.budget();
    long[] cellStack = new long[2 * threshold + MOVES + 1];
    int[] statusStack = new int[cellStack.length];
    int top = 0;
    for (int move = MOVES - 1; move >= 0; move--) {
      int arrival = arrival(board.blank(), move);
      if (arrival != BLOCKED && budget.spend()) {
        int status = (threshold - estimate) << SLACK_SHIFT;
        top = push(cellStack, statusStack, top, start, status, 4 * board.blank(), arrival);
      }
    }
    long expansions = 1;
    boolean found = false;
    while (top > 0) {
      long cells = cellStack[--top];
      int status = statusStack[top];
      path[(status >>> DEPTH_SHIFT) & DEPTH_MASK] = status;
      int next = followers[status & ARRIVAL_MASK];
      found = cells == goal;
      if (found || !budget.spend(next >>> 24)) {
        break;
      }
      expansions++;
      int blankShift = status & CELL_SHIFT_MASK;
      status &= ~ARRIVAL_MASK;
      top = push(cellStack, statusStack, top, cells, status, blankShift, next & 0xFF);
      top = push(cellStack, statusStack, top, cells, status, blankShift, (next >>> 8) & 0xFF);
      top = push(cellStack, statusStack, top, cells, status, blankShift, (next >>> 16) & 0xFF);
    }
    effort.expanded(expansions);
    effort.holding(1 + Arrays.stream(path).filter(status -> status != 0).count());
    return found;
  }

  /** Writes a successor at the top, and returns the new top: the same if its slack is negative. */
  private int push(
      long[] cellStack,
      int[] statusStack,
      int top,
      long cells,
      int status,
      int blankShift,
      int arrival) {
    int tileShift = arrival & CELL_SHIFT_MASK;
    long label = (cells >>> tileShift) & 0xF;
    int newStatus = status + statusChanges[arrival * MOST_CELLS + (int) label];
    cellStack[top] = cells ^ (label << tileShift) ^ (label << blankShift);
    statusStack[top] = newStatus;
    return top + (~newStatus >>> 31);
  }
}
