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

  /** The cell at a place of a small board. Both are numbered from 0 to 8 in reading order. */
  public static Cell of(int board, int square) {
    return new Cell(board / 3 * 3 + square / 3, board % 3 * 3 + square % 3);
  }

  /** Its small board. */
  public int board() {
    return row / 3 * 3 + column / 3;
  }

  /** Its place in its small board, which is also the board that it sends the opponent to. */
  public int square() {
    return row % 3 * 3 + column % 3;
  }

  /** Row and column, as in {@code 44}. */
  @Override
  public String toString() {
    return row + "" + column;
  }
}
