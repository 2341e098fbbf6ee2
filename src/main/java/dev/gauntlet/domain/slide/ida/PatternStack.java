package dev.gauntlet.domain.slide.ida;

import dev.gauntlet.domain.slide.board.Board;
import dev.gauntlet.domain.slide.board.Layout;
import dev.gauntlet.domain.slide.pattern.AdditivePatterns;
import java.util.Arrays;
import java.util.List;

/**
 * The stack for boards of any size under pattern databases. A <em>view</em> is one sum of
 * databases, and a successor must pass all views.
 *
 * <p>An entry is a row of ints: the tile in each cell, and then for each view its sum and the index
 * into each of its tables. A move changes one index of each view. The tables are larger than the
 * processor's caches, so they are read for the whole batch in one short loop, in which the cache
 * misses overlap. Only the successors that pass get a row.
 */
final class PatternStack extends StateStack {
  private final View[] views;
  private final int[] start;
  private int[] rows = {};

  /** For each successor that a view is testing: its part, its index, and the moves to spare. */
  private final int[] parts = new int[MAX_SUCCESSORS];

  private final int[] indices = new int[MAX_SUCCESSORS];
  private final int[] spareMoves = new int[MAX_SUCCESSORS];

  PatternStack(Board board, List<AdditivePatterns> sums) {
    int[] tiles = board.tiles();
    views = new View[sums.size()];
    int length = tiles.length;
    for (int index = 0; index < views.length; index++) {
      views[index] = new View(sums.get(index), board.layout(), length);
      length += 1 + views[index].tables.length;
    }
    start = Arrays.copyOf(tiles, length);
    for (int index = 0; index < views.length; index++) {
      View view = views[index];
      int[] startIndices = new int[view.tables.length];
      sums.get(index).findIndices(tiles, startIndices);
      for (int part = 0; part < startIndices.length; part++) {
        start[view.sumAt] += view.tables[part][startIndices[part]];
        start[view.sumAt + 1 + part] = startIndices[part];
      }
    }
  }

  @Override
  void allocate(int entries) {
    rows = new int[entries * start.length];
  }

  @Override
  void putStart(int entry, int threshold) {
    System.arraycopy(start, 0, rows, entry * start.length, start.length);
  }

  @Override
  int expand(MoveAutomaton automaton, int batch, int size, int oldTop, int movesLeft) {
    int top = pushStatuses(automaton, batch, size, oldTop);
    generated = top - oldTop;
    for (View view : views) {
      top = prune(view, oldTop, top, movesLeft);
    }
    for (int entry = oldTop; entry < top; entry++) {
      writeRow(entry, batch);
    }
    return top;
  }

  /**
   * Pushes the status of every successor, with its parent's row and then its tile in the high bits.
   */
  private int pushStatuses(MoveAutomaton automaton, int batch, int size, int oldTop) {
    int top = oldTop;
    for (int parent = 0; parent < size; parent++) {
      int link = (int) statuses[batch + parent];
      long row = (long) (batch + parent) * start.length;
      long inherited = (row << OWN_SHIFT) | ((long) parent << PARENT_SHIFT);
      statuses[top] = inherited | automaton.follower(link, 0);
      statuses[top + 1] = inherited | automaton.follower(link, 1);
      statuses[top + 2] = inherited | automaton.follower(link, 2);
      top += automaton.followers(link);
    }
    return top;
  }

  /** Keeps, in order, the successors whose sum fits, and returns the new top. */
  private int prune(View view, int bottom, int oldTop, int movesLeft) {
    int count = oldTop - bottom;
    byte[][] tables = view.tables;
    for (int index = 0; index < count; index++) {
      long status = statuses[bottom + index];
      int row = (int) (status >>> OWN_SHIFT);
      long step = view.step(rows[row + MoveAutomaton.cell((int) status)], (int) status);
      int part = (int) step;
      int before = rows[row + view.sumAt + 1 + part];
      parts[index] = part;
      indices[index] = before + (int) (step >> Integer.SIZE);
      spareMoves[index] = movesLeft - rows[row + view.sumAt] + tables[part][before];
    }
    for (int index = 0; index < count; index++) {
      spareMoves[index] -= tables[parts[index]][indices[index]];
    }
    int top = bottom;
    for (int index = 0; index < count; index++) {
      statuses[top] = statuses[bottom + index];
      top += ~spareMoves[index] >>> 31;
    }
    return top;
  }

  private void writeRow(int entry, int batch) {
    long status = statuses[entry];
    int parentRow = (int) (status >>> OWN_SHIFT);
    int row = entry * start.length;
    int tile = rows[parentRow + MoveAutomaton.cell((int) status)];
    System.arraycopy(rows, parentRow, rows, row, start.length);
    rows[row + MoveAutomaton.cell((int) statuses[batch + parent(entry)])] = tile;
    for (View view : views) {
      long step = view.step(tile, (int) status);
      byte[] table = view.tables[(int) step];
      int indexAt = view.sumAt + 1 + (int) step;
      int before = rows[parentRow + indexAt];
      int after = before + (int) (step >> Integer.SIZE);
      rows[row + indexAt] = after;
      rows[row + view.sumAt] = rows[parentRow + view.sumAt] + table[after] - table[before];
    }
  }

  /** One sum of databases. */
  private static final class View {
    final byte[][] tables;

    /** The index in a row of the sum. The indices into the tables follow it. */
    final int sumAt;

    private final long[] steps;

    View(AdditivePatterns patterns, Layout layout, int sumAt) {
      tables = patterns.tables();
      this.sumAt = sumAt;
      steps = new long[layout.cells() * Layout.MOVES];
      // A move changes an index by the same amount wherever it is made, as next to this inner cell.
      int inner = layout.width() + 1;
      for (int tile = 0; tile < layout.cells(); tile++) {
        for (int move = 0; move < Layout.MOVES; move++) {
          long change = patterns.indexChange(tile, inner + layout.stride(move), inner);
          steps[tile * Layout.MOVES + move] = (change << Integer.SIZE) | patterns.partOf(tile);
        }
      }
    }

    /** Returns the change of the index in the high half, and the tile's part in the low half. */
    long step(int tile, int link) {
      return steps[tile * Layout.MOVES + MoveAutomaton.move(link)];
    }
  }
}
