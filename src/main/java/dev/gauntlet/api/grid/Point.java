package dev.gauntlet.api.grid;

/**
 * A cell of a map.
 *
 * @param x its column, from 0 at the left
 * @param y its row, from 0 at the top
 */
public record Point(int x, int y) {

  /** Writes the column and the row, as in {@code 2,3}. */
  @Override
  public String toString() {
    return x + "," + y;
  }
}
