package dev.gauntlet.domain.grid;

import dev.gauntlet.api.grid.GridMap;
import dev.gauntlet.api.grid.GridQuery;
import dev.gauntlet.api.grid.Point;
import dev.gauntlet.text.Hashes;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.stream.IntStream;

/**
 * What is worked out once for each map, so that a query costs nothing in proportion to its area.
 */
public final class Maps {
  private static final Map<GridMap, String> HASHES =
      Collections.synchronizedMap(new WeakHashMap<>());
  private static final Map<GridMap, List<Point>> FAR_APART =
      Collections.synchronizedMap(new WeakHashMap<>());

  private Maps() {}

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

  /** A made-up query between two cells in different parts of the map. */
  public static GridQuery standIn(GridMap map, boolean diagonals) {
    List<Point> ends =
        FAR_APART.computeIfAbsent(
            map, key -> List.of(openCellFrom(key, 0.3), openCellFrom(key, 0.7)));
    return new GridQuery(map, ends.get(0), ends.get(1), diagonals);
  }

  private static Point openCellFrom(GridMap map, double share) {
    int first = ((int) (share * map.height())) * map.width() + (int) (share * map.width());
    int cells = map.width() * map.height();
    return IntStream.range(first, first + cells)
        .mapToObj(cell -> new Point(cell % map.width(), cell % cells / map.width()))
        .filter(map::isOpen)
        .findFirst()
        .orElse(new Point(0, 0));
  }
}
