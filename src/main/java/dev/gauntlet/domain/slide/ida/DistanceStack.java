package dev.gauntlet.domain.slide.ida;

import dev.gauntlet.domain.slide.board.Board;
import dev.gauntlet.domain.slide.board.Layout;
import dev.gauntlet.domain.slide.heuristic.TileDistances;
import java.util.Arrays;

/**
 * The stack for boards of up to 16 cells under {@link TileDistances}. The tiles of an entry are one
 * long, with 4 bits for each cell's label and 0 for the blank and the walls. The high bits of the
 * status are the slack that is left under the threshold.
 *
 * <p>An expansion is branch-free: every successor is written on top of the stack, and the sign of
 * its slack decides whether the top moves.
 */
final class DistanceStack extends StateStack {
  static final int MAX_CELLS = 16;

  /** A cell takes 4 bits, so an arrival without its move is the shift of the blank's cell. */
  private static final int CELL_SHIFT_MASK = (MAX_CELLS - 1) * Layout.MOVES;

  /** For each arrival and the label of the tile that it displaces, the change of the status. */
  private final long[] statusChanges = new long[(MoveAutomaton.BLOCKED + 1) * MAX_CELLS];

  private final int estimate;
  private final long start;
  private long[] boards = {};

  DistanceStack(Board board, TileDistances distances) {
    int[] tiles = board.tiles();
    estimate = distances.reset(tiles);
    Arrays.fill(
        statusChanges, MoveAutomaton.BLOCKED * MAX_CELLS, statusChanges.length, Long.MIN_VALUE);
    long cells = 0;
    for (int cell = 0; cell < tiles.length; cell++) {
      cells |= tiles[cell] == Layout.NONE ? 0 : (long) board.label(tiles[cell]) << (4 * cell);
      for (int move = 0; move < Layout.MOVES; move++) {
        tabulate(board, cell, move, distances);
      }
    }
    start = cells;
  }

  private void tabulate(Board board, int from, int move, TileDistances distances) {
    int to = board.layout().neighbour(from, move);
    if (to == Layout.NONE) {
      return;
    }
    for (long rest = board.homes(); rest != 0; rest &= rest - 1) {
      int tile = Layout.first(rest);
      long slackUsed = 1L + distances.of(tile, from) - distances.of(tile, to);
      statusChanges[MoveAutomaton.linkTo(0, to, move) * MAX_CELLS + board.label(tile)] =
          -slackUsed << OWN_SHIFT;
    }
  }

  @Override
  void allocate(int entries) {
    boards = new long[entries];
  }

  @Override
  void putStart(int entry, int threshold) {
    boards[entry] = start;
    statuses[entry] += (long) (threshold - estimate) << OWN_SHIFT;
  }

  @Override
  int expand(MoveAutomaton automaton, int batch, int size, int oldTop, int movesLeft) {
    int top = oldTop;
    int count = 0;
    for (int parent = 0; parent < size; parent++) {
      long cells = boards[batch + parent];
      long status = statuses[batch + parent];
      int link = (int) status;
      int blankShift = link & CELL_SHIFT_MASK;
      long inherited = (status & (-1L << OWN_SHIFT)) | ((long) parent << PARENT_SHIFT);
      top = push(top, cells, blankShift, inherited, automaton.follower(link, 0));
      top = push(top, cells, blankShift, inherited, automaton.follower(link, 1));
      top = push(top, cells, blankShift, inherited, automaton.follower(link, 2));
      count += automaton.followers(link);
    }
    generated = count;
    return top;
  }

  /** Writes a successor at the top, and returns the new top, which is unchanged if it is pruned. */
  private int push(int top, long cells, int blankShift, long inherited, int link) {
    int tileShift = link & CELL_SHIFT_MASK;
    long label = (cells >>> tileShift) & 0xF;
    long status =
        inherited
            + link
            + statusChanges[(link & MoveAutomaton.ARRIVAL_MASK) * MAX_CELLS + (int) label];
    boards[top] = cells ^ (label << tileShift) ^ (label << blankShift);
    statuses[top] = status;
    return top + (int) (~status >>> 63);
  }
}
