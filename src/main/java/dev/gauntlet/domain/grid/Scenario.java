package dev.gauntlet.domain.grid;

import static java.util.Comparator.comparingDouble;

import dev.gauntlet.api.Line;
import dev.gauntlet.api.Problem;
import dev.gauntlet.api.grid.GridMap;
import dev.gauntlet.api.grid.GridQuery;
import dev.gauntlet.api.grid.Point;
import dev.gauntlet.text.Numbers;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Consumer;

/**
 * Reads a Moving AI scenario, and checks it against its maps. Some published ones were made for
 * another scaling of their map, and their lengths would put the blame on the solvers.
 */
final class Scenario {
  /** The least precise scenarios give two decimals. */
  static final double TOLERANCE = 0.0051;

  private static final int FIELDS = 9;
  private static final int MOST_CHECKED = 40;
  private static final double LONGEST_CHECKED = 50;
  private static final double TOLERATED_SHARE = 0.01;

  private final Deque<Line> lines;
  private final BiFunction<String, Line, GridMap> maps;
  private final boolean diagonals;
  private final Consumer<String> notes;

  private record Entry(Line line, GridQuery query, double length, boolean fitsSize) {}

  Scenario(
      Deque<Line> lines,
      BiFunction<String, Line, GridMap> maps,
      boolean diagonals,
      Consumer<String> notes) {
    this.lines = lines;
    this.maps = maps;
    this.diagonals = diagonals;
    this.notes = notes;
  }

  static boolean beginsWith(Line line) {
    return line.text().matches("(?i)version\\b.*|\\d+\\h+\\S*[a-z].*(\\h+[-\\d.,]+){7}");
  }

  static Point point(String x, String y, GridMap map, Line line) {
    return new Point(
        line.integer(x, "x on this map", 0, map.width() - 1),
        line.integer(y, "y on this map", 0, map.height() - 1));
  }

  List<Problem<GridQuery>> read() {
    if (!Character.isDigit(lines.element().text().charAt(0))) {
      Line version = lines.remove();
      if (!version.text().matches("(?i)version\\h+1([.,]0)?")) {
        throw version.error("expected 'version 1'");
      }
    }
    List<Entry> entries = lines.stream().map(this::entry).toList();
    Set<Entry> wrong = disagreeing(entries);
    boolean trusted = wrong.size() <= TOLERATED_SHARE * entries.size();
    wrong.stream()
        .findFirst()
        .ifPresent(
            first ->
                notes.accept(
                    "%s: warning: the scenario disagrees with its map in at least %s of %s queries, the first on line %s; no solver is at fault, and %s not used as the best known"
                        .formatted(
                            first.line.path(),
                            wrong.size(),
                            entries.size(),
                            first.line.number(),
                            trusted ? "those lengths are" : "its lengths are")));
    return entries.stream()
        .map(
            entry ->
                new Problem<>(
                    "",
                    entry.query,
                    (diagonals && trusted && !wrong.contains(entry)) ? entry.length : Double.NaN))
        .toList();
  }

  private Entry entry(Line line) {
    List<String> words = line.words();
    if (words.size() < FIELDS) {
      throw line.error(
          "expected 9 fields (bucket, map, width, height, start x and y, goal x and y, length), not "
              + words.size());
    }
    List<String> last = words.subList(words.size() - 7, words.size());
    GridMap map = maps.apply(String.join(" ", words.subList(1, words.size() - 7)), line);
    boolean fitsSize =
        line.integer(last.get(0), "the width", 0, Integer.MAX_VALUE) == map.width()
            && line.integer(last.get(1), "the height", 0, Integer.MAX_VALUE) == map.height();
    GridQuery query =
        new GridQuery(
            map,
            point(last.get(2), last.get(3), map, line),
            point(last.get(4), last.get(5), map, line),
            diagonals);
    return new Entry(line, query, line.read(() -> Numbers.parse(last.get(6), true)), fitsSize);
  }

  /** All get the checks that cost nothing, and a sample of the short ones is solved. */
  private static Set<Entry> disagreeing(List<Entry> entries) {
    long brief = entries.stream().filter(entry -> entry.length <= LONGEST_CHECKED).count();
    Set<Entry> wrong = new LinkedHashSet<>();
    int seen = 0;
    for (Entry entry : entries) {
      GridQuery query = entry.query;
      boolean isSampled =
          entry.length <= LONGEST_CHECKED && seen++ % (1 + brief / MOST_CHECKED) == 0;
      if (!entry.fitsSize
          || !query.map().isOpen(query.start())
          || !query.map().isOpen(query.goal())
          || entry.length + TOLERANCE < octile(query.start(), query.goal())
          || (isSampled
              && Math.abs(shortest(query, entry.length + 1) - entry.length) > TOLERANCE)) {
        wrong.add(entry);
      }
    }
    return wrong;
  }

  private static double octile(Point from, Point to) {
    int across = Math.abs(from.x() - to.x());
    int down = Math.abs(from.y() - to.y());
    return Math.max(across, down) + (Math.sqrt(2) - 1) * Math.min(across, down);
  }

  /** The length of the shortest path with 8 moves, or infinity if it is above a limit. Plain A*. */
  static double shortest(GridQuery query, double limit) {
    record Reached(Point cell, double cost, double estimate) {}
    Set<Point> done = new HashSet<>();
    Queue<Reached> open = new PriorityQueue<>(comparingDouble(Reached::estimate));
    open.add(new Reached(query.start(), 0, 0));
    while (!open.isEmpty() && !open.element().cell.equals(query.goal())) {
      Reached next = open.remove();
      Point at = next.cell;
      for (int direction = done.add(at) ? 0 : 9; direction < 9; direction++) {
        Point to = new Point(at.x() + direction % 3 - 1, at.y() + direction / 3 - 1);
        double cost = next.cost + octile(at, to);
        if (query.map().isOpen(to)
            && query.map().isOpen(to.x(), at.y())
            && query.map().isOpen(at.x(), to.y())
            && !done.contains(to)
            && cost + octile(to, query.goal()) <= limit) {
          open.add(new Reached(to, cost, cost + octile(to, query.goal())));
        }
      }
    }
    return open.isEmpty() ? Double.POSITIVE_INFINITY : open.element().cost;
  }
}
