package dev.gauntlet.domain.grid;

import dev.gauntlet.api.grid.GridMap;
import dev.gauntlet.api.grid.GridQuery;
import dev.gauntlet.api.grid.Point;
import dev.gauntlet.text.Hashes;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.WeakHashMap;
import java.util.stream.IntStream;

/**
 * The text, hash and stand-ins of maps. Hashes and stand-ins are cached for each map, so the cost
 * per query does not grow with the map's area.
 */
public final class GridMaps {
  private static final Map<GridMap, String> HASHES =
      Collections.synchronizedMap(new WeakHashMap<>());
  private static final Map<GridMap, List<Point>> STAND_IN_CELLS =
      Collections.synchronizedMap(new WeakHashMap<>());
  private static final int STAND_INS = 32;

  private GridMaps() {}

  /** Writes a map as an ASCII arena. */
  public static String text(GridMap map) {
    StringBuilder text = new StringBuilder((map.width() + 1) * map.height());
    for (int y = 0; y < map.height(); y++) {
      for (int x = 0; x < map.width(); x++) {
        text.append(map.isOpen(x, y) ? '.' : '#');
      }
      text.append('\n');
    }
    return text.toString();
  }

  /** Returns a hash of the size and cells of a map. */
  public static String hash(GridMap map) {
    return HASHES.computeIfAbsent(map, key -> Hashes.sha256(text(key)));
  }

  /**
   * Returns one of a few made-up queries on the query's map. They differ from each other, so that a
   * warm-up runs every branch of a search.
   */
  public static GridQuery standIn(GridQuery query) {
    List<Point> ends = STAND_IN_CELLS.computeIfAbsent(query.map(), GridMaps::standInCells);
    int first = Math.floorMod(query.start().hashCode() + query.goal().hashCode(), STAND_INS);
    return new GridQuery(query.map(), ends.get(first), ends.get(first + 1), query.diagonals());
  }

  private static List<Point> standInCells(GridMap map) {
    return new Random(1)
        .ints(STAND_INS + 1, 0, map.width() * map.height())
        .mapToObj(cell -> openCellFrom(map, cell))
        .toList();
  }

  /**
   * Returns the first open cell from an index on, in reading order and wrapping round at the end.
   * Returns 0,0 if no cell is open.
   */
  private static Point openCellFrom(GridMap map, int first) {
    int cells = map.width() * map.height();
    return IntStream.range(first, first + cells)
        .mapToObj(cell -> new Point(cell % map.width(), cell % cells / map.width()))
        .filter(map::isOpen)
        .findFirst()
        .orElse(new Point(0, 0));
  }
}
