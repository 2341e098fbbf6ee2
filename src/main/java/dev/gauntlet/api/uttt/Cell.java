package dev.gauntlet.api.uttt;

import java.util.Objects;

/**
 * One of the 81 cells, which is also the move that marks it.
 *
 * @param row from 0 at the top to 8
 * @param column from 0 at the left to 8
 */
public record Cell(int row, int column) {
  /** Checks that the cell is on the grid. */
  public Cell {
    Objects.checkIndex(row, 9);
    Objects.checkIndex(column, 9);
  }

  /**
   * Returns the cell at a square of a small board. Boards and squares are numbered from 0 to 8 in
   * reading order.
   */
  public static Cell of(int board, int square) {
    return new Cell(board / 3 * 3 + square / 3, board % 3 * 3 + square % 3);
  }

  /** The small board that holds this cell. */
  public int board() {
    return row / 3 * 3 + column / 3;
  }

  /**
   * The cell's square in its small board. A move here sends the opponent to the board with that
   * number.
   */
  public int square() {
    return row % 3 * 3 + column % 3;
  }

  /** Writes the row and the column, as in {@code 44}. */
  @Override
  public String toString() {
    return row + "" + column;
  }
}
