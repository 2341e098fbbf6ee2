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
 * What is worked out once for each map, so that a query costs nothing in proportion to its area.
 */
public final class GridMaps {
  private static final Map<GridMap, String> HASHES =
      Collections.synchronizedMap(new WeakHashMap<>());
  private static final Map<GridMap, List<Point>> STAND_IN_CELLS =
      Collections.synchronizedMap(new WeakHashMap<>());
  private static final int STAND_INS = 32;

  private GridMaps() {}

  /** The map as an ASCII arena. */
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

  /** A text that equal maps share. */
  public static String hash(GridMap map) {
    return HASHES.computeIfAbsent(map, key -> Hashes.sha256(text(key)));
  }

  /**
   * One of a few made-up queries on the same map. They differ, so that a warm-up meets every case.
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

  /** The next open cell in reading order, going round; 0,0 if there is none. */
  static Point openCellFrom(GridMap map, int first) {
    int cells = map.width() * map.height();
    return IntStream.range(first, first + cells)
        .mapToObj(cell -> new Point(cell % map.width(), cell % cells / map.width()))
        .filter(map::isOpen)
        .findFirst()
        .orElse(new Point(0, 0));
  }
}
