package dev.gauntlet.domain.grid.format;

import dev.gauntlet.api.Line;
import dev.gauntlet.api.grid.GridMap;
import dev.gauntlet.api.grid.Point;
import dev.gauntlet.text.Numbers;
import java.util.BitSet;
import java.util.Optional;

/** Collects the rows of a map, and checks their size and their characters. */
final class MapRows {
  private final Legend legend;
  private final int width;
  private final BitSet land = new BitSet();
  private final BitSet water = new BitSet();
  private Optional<Point> start = Optional.empty();
  private Optional<Point> goal = Optional.empty();
  private int height;

  /**
   * The upper-case characters that a format uses for each kind of cell.
   *
   * @param open open land
   * @param blocked walls
   * @param water water
   * @param start open land that is marked as the start
   * @param goal open land that is marked as the goal
   * @param hint lists the characters in an error message
   */
  record Legend(String open, String blocked, String water, String start, String goal, String hint) {
    boolean has(char cell) {
      return (open + blocked + water + start + goal).indexOf(Character.toUpperCase(cell)) >= 0;
    }
  }

  MapRows(Legend legend, int width) {
    this.legend = legend;
    this.width = width;
  }

  /** Refuses a number of rows or columns that is over the limit. */
  static void requireSideWithinLimit(int cells, Line line) {
    if (cells > GridFormats.MAX_SIDE) {
      throw line.error(
          "a map may have at most "
              + GridFormats.MAX_SIDE
              + " rows and "
              + GridFormats.MAX_SIDE
              + " columns");
    }
  }

  int height() {
    return height;
  }

  /** Adds a row that has one character for each cell. */
  void add(String cells, Line line) {
    requireSideWithinLimit(Math.max(cells.length(), height + 1), line);
    for (int x = 0; x < Math.min(width, cells.length()); x++) {
      addCell(cells.charAt(x), x, line);
    }
    if (cells.length() != width) {
      throw line.error(
          "this row has " + Numbers.counted(cells.length(), "cell") + ", not " + width);
    }
    height++;
  }

  private void addCell(char written, int x, Line line) {
    char cell = Character.toUpperCase(written);
    if (legend.open().indexOf(cell) >= 0) {
      land.set(height * width + x);
    } else if (legend.water().indexOf(cell) >= 0) {
      water.set(height * width + x);
    } else if (legend.start().indexOf(cell) >= 0) {
      start = mark(start, "start", x, line);
    } else if (legend.goal().indexOf(cell) >= 0) {
      goal = mark(goal, "goal", x, line);
    } else if (legend.blocked().indexOf(cell) < 0) {
      throw line.error(
          "unknown terrain '%s' in column %s; %s".formatted(written, x + 1, legend.hint()));
    }
  }

  private Optional<Point> mark(Optional<Point> earlier, String role, int x, Line line) {
    if (earlier.isPresent()) {
      throw line.error("column " + (x + 1) + " marks a second " + role);
    }
    land.set(height * width + x);
    return Optional.of(new Point(x, height));
  }

  ParsedMap toMap(boolean isMovingAi) {
    return new ParsedMap(
        new GridMap(width, height, land),
        new GridMap(width, height, water),
        start,
        goal,
        isMovingAi);
  }
}
