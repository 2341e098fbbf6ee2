package dev.gauntlet.api.chase;

import dev.gauntlet.api.grid.Point;

/**
 * A point on a map, measured in cells. The cell 2,3 reaches from (2, 3) to (3, 4).
 *
 * @param x to the right
 * @param y downwards
 */
public record Position(double x, double y) {
  /** The centre of a cell. */
  public static Position centreOf(Point cell) {
    return new Position(cell.x() + 0.5, cell.y() + 0.5);
  }

  /** The cell that holds this point. */
  public Point cell() {
    return new Point((int) Math.floor(x), (int) Math.floor(y));
  }
}
