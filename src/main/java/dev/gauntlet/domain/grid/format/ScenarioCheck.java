package dev.gauntlet.domain.grid.format;

import dev.gauntlet.api.grid.GridMap;
import dev.gauntlet.api.grid.GridQuery;
import dev.gauntlet.api.grid.Point;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;

/**
 * Checks the entries of a scenario against their maps. Some published scenarios were made for
 * another scaling of their map, and their lengths would make right solvers look wrong.
 */
final class ScenarioCheck {
  private static final int MAX_SOLVED_ENTRIES = 40;
  private static final double MAX_SOLVED_LENGTH = 50;

  private ScenarioCheck() {}

  /**
   * Finds the entries that cannot be right. All get the quick checks, and a sample of the short
   * ones is solved.
   */
  static Set<ScenarioReader.Entry> disagreeing(List<ScenarioReader.Entry> entries) {
    long sampleStep =
        1 + entries.stream().filter(ScenarioCheck::isShort).count() / MAX_SOLVED_ENTRIES;
    Set<ScenarioReader.Entry> disagreeing = new LinkedHashSet<>();
    int shortEntries = 0;
    for (ScenarioReader.Entry entry : entries) {
      boolean isSampled = isShort(entry) && shortEntries++ % sampleStep == 0;
      if (!entry.fitsSize()
          || (entry.hasLength() && !isPlausible(entry))
          || (isSampled && !isShortest(entry))) {
        disagreeing.add(entry);
      }
    }
    return disagreeing;
  }

  private static boolean isShort(ScenarioReader.Entry entry) {
    return entry.hasLength() && entry.length() <= MAX_SOLVED_LENGTH;
  }

  private static boolean isPlausible(ScenarioReader.Entry entry) {
    GridQuery query = entry.query();
    return query.map().isOpen(query.start())
        && query.map().isOpen(query.goal())
        && entry.length() + GridFormats.LENGTH_TOLERANCE
            >= octileDistance(query.start(), query.goal());
  }

  private static boolean isShortest(ScenarioReader.Entry entry) {
    return Math.abs(shortestLength(entry.query(), entry.length() + 1) - entry.length())
        <= GridFormats.LENGTH_TOLERANCE;
  }

  private static double octileDistance(Point from, Point to) {
    int dx = Math.abs(from.x() - to.x());
    int dy = Math.abs(from.y() - to.y());
    return Math.max(dx, dy) + (Math.sqrt(2) - 1) * Math.min(dx, dy);
  }

  /**
   * Finds the length of the shortest path with 8 moves by plain A*. Returns infinity if it is above
   * the limit.
   */
  private static double shortestLength(GridQuery query, double limit) {
    record Node(Point cell, double cost, double priority) {}
    GridMap map = query.map();
    Set<Point> closed = new HashSet<>();
    Queue<Node> open = new PriorityQueue<>(Comparator.comparingDouble(Node::priority));
    open.add(new Node(query.start(), 0, 0));
    while (!open.isEmpty() && !open.element().cell().equals(query.goal())) {
      Node node = open.remove();
      Point from = node.cell();
      if (!closed.add(from)) {
        continue;
      }
      for (int neighbour = 0; neighbour < 9; neighbour++) {
        Point to = new Point(from.x() + neighbour % 3 - 1, from.y() + neighbour / 3 - 1);
        double cost = node.cost() + octileDistance(from, to);
        double priority = cost + octileDistance(to, query.goal());
        if (map.isOpen(to)
            && map.isOpen(to.x(), from.y())
            && map.isOpen(from.x(), to.y())
            && !closed.contains(to)
            && priority <= limit) {
          open.add(new Node(to, cost, priority));
        }
      }
    }
    return open.isEmpty() ? Double.POSITIVE_INFINITY : open.element().cost();
  }
}
