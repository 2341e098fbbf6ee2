package dev.gauntlet.domain.grid;

import dev.gauntlet.api.grid.GridMap;
import dev.gauntlet.api.grid.GridQuery;
import dev.gauntlet.api.grid.Point;
import java.util.Arrays;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.stream.IntStream;

/**
 * The connected components of a map's open cells, by union-find over spans. A span is a longest
 * stretch of open cells in one row. Building takes one pass over the map, and a query two binary
 * searches.
 *
 * <p>Diagonal steps cut no corner, so 4 moves and 8 moves connect the same cells.
 */
final class ConnectedComponents {
  private static final Map<GridMap, ConnectedComponents> BY_MAP = new WeakHashMap<>();

  /** For each row, the column in which each of its spans begins. */
  private final int[][] spanStarts;

  /** For each row, the index of its first span among the spans of all rows. */
  private final int[] firstSpans;

  /** For each span, its parent in the union-find forest. After building, that is its root. */
  private final int[] parents;

  private ConnectedComponents(GridMap map) {
    spanStarts = new int[map.height()][];
    firstSpans = new int[map.height() + 1];
    for (int y = 0; y < map.height(); y++) {
      spanStarts[y] = findSpanStarts(map, y);
      firstSpans[y + 1] = firstSpans[y] + spanStarts[y].length;
    }
    parents = IntStream.range(0, firstSpans[map.height()]).toArray();
    for (int y = 1; y < map.height(); y++) {
      joinWithRowAbove(map, y);
    }
    Arrays.setAll(parents, this::root);
  }

  /** Whether a path leads from the start of a query to its goal. */
  static boolean hasPath(GridQuery query) {
    if (!query.map().isOpen(query.start()) || !query.map().isOpen(query.goal())) {
      return false;
    }
    ConnectedComponents components = of(query.map());
    return components.component(query.start()) == components.component(query.goal());
  }

  private static synchronized ConnectedComponents of(GridMap map) {
    return BY_MAP.computeIfAbsent(map, ConnectedComponents::new);
  }

  private static int[] findSpanStarts(GridMap map, int y) {
    return IntStream.range(0, map.width())
        .filter(x -> map.isOpen(x, y) && !map.isOpen(x - 1, y))
        .toArray();
  }

  private void joinWithRowAbove(GridMap map, int y) {
    boolean wasTouching = false;
    for (int x = 0; x < map.width(); x++) {
      boolean isTouching = map.isOpen(x, y) && map.isOpen(x, y - 1);
      if (isTouching && !wasTouching) {
        int below = root(span(x, y));
        parents[below] = root(span(x, y - 1));
      }
      wasTouching = isTouching;
    }
  }

  private int component(Point openCell) {
    return parents[span(openCell.x(), openCell.y())];
  }

  /** Returns the index of the span that holds an open cell. */
  private int span(int x, int y) {
    int found = Arrays.binarySearch(spanStarts[y], x);
    return firstSpans[y] + (found >= 0 ? found : -found - 2);
  }

  /** Finds the root of a span's tree, with path halving. */
  private int root(int span) {
    while (parents[span] != span) {
      parents[span] = parents[parents[span]];
      span = parents[span];
    }
    return span;
  }
}
