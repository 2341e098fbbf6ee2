package dev.gauntlet.api.grid;

import java.util.BitSet;

/**
 * A rectangle of open and blocked cells. It is immutable, and the queries on one map share one
 * object.
 */
public final class GridMap {
  private final int width;
  private final int height;
  private final BitSet open;

  /** Makes a map in which the cell x,y is open if bit {@code y * width + x} is set. */
  public GridMap(int width, int height, BitSet open) {
    this.width = width;
    this.height = height;
    this.open = (BitSet) open.clone();
  }

  /** The number of columns. */
  public int width() {
    return width;
  }

  /** The number of rows. */
  public int height() {
    return height;
  }

  /** Whether a cell is on the map and can be entered. */
  public boolean isOpen(int x, int y) {
    return x >= 0 && y >= 0 && x < width && y < height && open.get(y * width + x);
  }

  /** Whether the cell at a point is on the map and can be entered. */
  public boolean isOpen(Point cell) {
    return isOpen(cell.x(), cell.y());
  }
}
