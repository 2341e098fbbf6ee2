package dev.gauntlet.api.grid;

import java.util.BitSet;

/** A rectangle of open and blocked cells. Immutable; the queries on one map share one object. */
public final class GridMap {
  private final int width;
  private final int height;
  private final BitSet open;

  /** Takes a bit for each cell, row by row, that is set if the cell is open. */
  public GridMap(int width, int height, BitSet open) {
    this.width = width;
    this.height = height;
    this.open = (BitSet) open.clone();
  }

  /** Its columns. */
  public int width() {
    return width;
  }

  /** Its rows. */
  public int height() {
    return height;
  }

  /** Whether a cell is on the map and can be entered. */
  public boolean isOpen(int x, int y) {
    return x >= 0 && y >= 0 && x < width && y < height && open.get(y * width + x);
  }

  /** The same for a point. */
  public boolean isOpen(Point cell) {
    return isOpen(cell.x(), cell.y());
  }
}
