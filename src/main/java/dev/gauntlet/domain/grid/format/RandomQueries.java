package dev.gauntlet.domain.grid.format;

import dev.gauntlet.api.InputException;
import dev.gauntlet.api.grid.GridMap;
import dev.gauntlet.api.grid.GridQuery;
import dev.gauntlet.api.grid.Point;
import dev.gauntlet.text.Numbers;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Draws queries between random open cells, by rejection sampling. */
public final class RandomQueries {
  /** A map with very few open cells would need more random cells than can be drawn in seconds. */
  private static final double MAX_EXPECTED_DRAWS = 5e8;

  private RandomQueries() {}

  /** Draws {@code count} queries on a map. */
  public static List<GridQuery> draw(GridMap map, boolean diagonals, int count, Random random) {
    int cells = map.width() * map.height();
    long open =
        IntStream.range(0, cells)
            .filter(cell -> map.isOpen(cell % map.width(), cell / map.width()))
            .count();
    if (2.0 * count * cells > MAX_EXPECTED_DRAWS * (double) open) {
      throw new InputException(
          "the map has "
              + Numbers.counted(open, "open cell")
              + ", too few to draw random queries from");
    }
    return Stream.generate(
            () -> new GridQuery(map, openCell(map, random), openCell(map, random), diagonals))
        .limit(count)
        .toList();
  }

  private static Point openCell(GridMap map, Random random) {
    Point cell;
    do {
      cell = new Point(random.nextInt(map.width()), random.nextInt(map.height()));
    } while (!map.isOpen(cell));
    return cell;
  }
}
