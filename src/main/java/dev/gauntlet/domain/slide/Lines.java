package dev.gauntlet.domain.slide;

import java.util.function.IntUnaryOperator;

/** A board read along its rows or along its columns, so that one piece of code can serve both. */
final class Lines {
  private final int length;
  private final int[] lineOf;
  private final int[] placeOf;
  private final int[] cellAt;

  private Lines(Layout layout, int length, IntUnaryOperator line, IntUnaryOperator offset) {
    this.length = length;
    lineOf = new int[layout.cells()];
    placeOf = new int[layout.cells()];
    cellAt = new int[layout.cells()];
    for (int cell = 0; cell < layout.cells(); cell++) {
      lineOf[cell] = line.applyAsInt(cell);
      placeOf[cell] = lineOf[cell] * length + offset.applyAsInt(cell);
      cellAt[placeOf[cell]] = cell;
    }
  }

  static Lines rows(Layout layout) {
    return new Lines(layout, layout.width(), layout::row, layout::column);
  }

  static Lines columns(Layout layout) {
    return new Lines(layout, layout.height(), layout::column, layout::row);
  }

  int count() {
    return cellAt.length / length;
  }

  /** The cells in a line. */
  int length() {
    return length;
  }

  int lineOf(int cell) {
    return lineOf[cell];
  }

  /** The number of cells that are read before this one. */
  int placeOf(int cell) {
    return placeOf[cell];
  }

  int cellAt(int place) {
    return cellAt[place];
  }
}
