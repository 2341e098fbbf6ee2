package dev.gauntlet.domain.slide.heuristic;

import dev.gauntlet.domain.slide.board.Layout;
import java.util.function.IntUnaryOperator;

/** The rows or the columns of a board, so that one piece of code can serve both. */
final class BoardLines {
  private final int length;
  private final int[] lineOf;
  private final int[] positionOf;
  private final int[] cellAt;

  private BoardLines(Layout layout, int length, IntUnaryOperator line, IntUnaryOperator offset) {
    this.length = length;
    lineOf = new int[layout.cells()];
    positionOf = new int[layout.cells()];
    cellAt = new int[layout.cells()];
    for (int cell = 0; cell < layout.cells(); cell++) {
      lineOf[cell] = line.applyAsInt(cell);
      positionOf[cell] = lineOf[cell] * length + offset.applyAsInt(cell);
      cellAt[positionOf[cell]] = cell;
    }
  }

  static BoardLines rows(Layout layout) {
    return new BoardLines(layout, layout.width(), layout::row, layout::column);
  }

  static BoardLines columns(Layout layout) {
    return new BoardLines(layout, layout.height(), layout::column, layout::row);
  }

  int count() {
    return cellAt.length / length;
  }

  /** Returns the number of cells in a line. */
  int length() {
    return length;
  }

  int lineOf(int cell) {
    return lineOf[cell];
  }

  /** Returns the index of a cell when the board is read line by line. */
  int positionOf(int cell) {
    return positionOf[cell];
  }

  int cellAt(int position) {
    return cellAt[position];
  }
}
