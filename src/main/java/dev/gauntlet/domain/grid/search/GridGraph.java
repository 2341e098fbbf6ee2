package dev.gauntlet.domain.grid.search;

import dev.gauntlet.api.grid.GridMap;
import dev.gauntlet.api.grid.Point;
import java.util.Arrays;

/**
 * A map as a graph for the searches. Cells are indexed row by row, and a blocked column is added if
 * the width is even. Directions 0 to 3 are right, down, left and up. Direction 4 + d is the
 * diagonal between d and the next direction.
 *
 * <p>The costs of a straight and a diagonal step are integers whose ratio is √2 to 12 digits, so
 * equally long paths tie exactly.
 */
public final class GridGraph {
  static final long STRAIGHT = 470_832;
  public static final long DIAGONAL = 665_857;
  static final int[] DX = {1, 0, -1, 0, 1, -1, -1, 1};
  static final int[] DY = {0, 1, 0, -1, 1, 1, -1, -1};

  private final int width;
  private final long reciprocal;
  private final boolean diagonals;
  private final byte[] exits;
  private final int[] offsets = new int[8];

  public GridGraph(GridMap map, boolean diagonals) {
    // An odd width keeps the cells of a column from falling into the same CPU cache sets.
    width = map.width() | 1;
    reciprocal = (1L << 40) / width + 1;
    this.diagonals = diagonals;
    exits = new byte[width * map.height()];
    Arrays.setAll(offsets, direction -> DY[direction] * width + DX[direction]);
    for (int y = 0; y < map.height(); y++) {
      for (int x = 0; x < width; x++) {
        exits[y * width + x] = (byte) (map.isOpen(x, y) ? exits(map, x, y) : 0);
      }
    }
  }

  private int exits(GridMap map, int x, int y) {
    int exits = 0;
    for (int direction = 0; direction < (diagonals ? 8 : 4); direction++) {
      int beside = direction < 4 ? 0 : (1 << (direction - 4)) | (1 << (direction - 3) % 4);
      exits |=
          ((exits & beside) == beside && map.isOpen(x + DX[direction], y + DY[direction]))
              ? 1 << direction
              : 0;
    }
    return exits;
  }

  public int cells() {
    return exits.length;
  }

  /** Returns a bit for each direction in which a cell can be left. */
  public int exits(int cell) {
    return exits[cell] & 0xFF;
  }

  /** Returns the change of a cell's index for one step in a direction. */
  public int offset(int direction) {
    return offsets[direction];
  }

  public static long cost(int direction) {
    return direction < 4 ? STRAIGHT : DIAGONAL;
  }

  public int cell(Point point) {
    return point.y() * width + point.x();
  }

  /**
   * Returns the row of a cell. It multiplies by a reciprocal, which is faster than dividing and is
   * exact on the largest map.
   */
  public int y(int cell) {
    return (int) ((cell * reciprocal) >>> 40);
  }

  public int x(int cell) {
    return cell - y(cell) * width;
  }

  public Point point(int cell) {
    return new Point(x(cell), y(cell));
  }

  /**
   * Returns the cost of moving some columns and rows on an empty map: the Manhattan distance, or
   * the octile distance with diagonal steps.
   */
  public long distance(int across, int down) {
    int wide = Math.abs(across);
    int high = Math.abs(down);
    return STRAIGHT * (wide + high)
        - (diagonals ? 2 * STRAIGHT - DIAGONAL : 0) * Math.min(wide, high);
  }
}
