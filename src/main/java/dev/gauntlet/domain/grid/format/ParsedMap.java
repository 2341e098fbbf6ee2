package dev.gauntlet.domain.grid.format;

import dev.gauntlet.api.Line;
import dev.gauntlet.api.grid.GridMap;
import dev.gauntlet.api.grid.GridQuery;
import dev.gauntlet.api.grid.Point;
import java.util.Optional;

/**
 * A map as a file draws it.
 *
 * @param land the map on which the land is open
 * @param water the map on which only the water is open
 * @param start the cell that is marked as the start
 * @param goal the cell that is marked as the goal
 * @param isMovingAi whether the map is in Moving AI's format, which has other defaults
 */
record ParsedMap(
    GridMap land, GridMap water, Optional<Point> start, Optional<Point> goal, boolean isMovingAi) {
  /**
   * Makes a query. No step leads between land and water, so a query from water to water uses the
   * map of the water.
   */
  GridQuery query(Point from, Point to, boolean diagonals) {
    return new GridQuery(
        water.isOpen(from) && water.isOpen(to) ? water : land, from, to, diagonals);
  }

  /** Reads the coordinates of a cell, which must be on the map. */
  Point point(String x, String y, Line line) {
    return new Point(
        line.integer(x, "x on this map", 0, land.width() - 1),
        line.integer(y, "y on this map", 0, land.height() - 1));
  }
}
