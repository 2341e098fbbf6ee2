package dev.gauntlet.domain.grid;

import dev.gauntlet.api.InputException;
import dev.gauntlet.api.Verdict;
import dev.gauntlet.api.grid.GridMap;
import dev.gauntlet.api.grid.GridQuery;
import dev.gauntlet.api.grid.Point;
import dev.gauntlet.text.Names;
import java.util.BitSet;
import java.util.OptionalInt;

/** The judge of the domain {@code grid}. It follows a path cell by cell and adds up its cost. */
final class GridJudge {
  private static final int MAX_COORDINATE = 100_000_000;

  private final GridQuery query;
  private final String answer;
  private int offset;

  /** Receives each cell of a path, in order. */
  interface CellVisitor {
    void at(int x, int y);
  }

  private GridJudge(GridQuery query, String answer) {
    this.query = query;
    this.answer = answer;
  }

  static Verdict judge(GridQuery query, String answer, CellVisitor visitor) {
    try {
      return Verdict.valid(new GridJudge(query, answer.strip()).cost(visitor));
    } catch (InputException e) {
      return Verdict.invalid(String.valueOf(e.getMessage()));
    }
  }

  /** Returns the cells of a valid path, each as the bit {@code y * width + x}. */
  static BitSet cells(GridQuery query, String answer) {
    BitSet cells = new BitSet();
    judge(query, answer, (x, y) -> cells.set(y * query.map().width() + x));
    return cells;
  }

  private double cost(CellVisitor visitor) {
    Point at = nextPoint();
    if (!at.equals(query.start()) || !query.map().isOpen(at)) {
      throw new InputException(
          at.equals(query.start())
              ? "the start is blocked"
              : "the path begins at " + at + ", not at the start " + query.start());
    }
    visitor.at(at.x(), at.y());
    long straight = 0;
    long diagonal = 0;
    while (offset < answer.length()) {
      Point to = nextPoint();
      int steps = followSegment(at, to, visitor);
      boolean isDiagonal = to.x() != at.x() && to.y() != at.y();
      straight += isDiagonal ? 0 : steps;
      diagonal += isDiagonal ? steps : 0;
      at = to;
    }
    if (!at.equals(query.goal())) {
      throw new InputException("the path ends at " + at + ", not at the goal " + query.goal());
    }
    return (double) straight + (double) diagonal * Math.sqrt(2);
  }

  /** Checks each step between two waypoints, and returns the number of steps. */
  private int followSegment(Point from, Point to, CellVisitor visitor) {
    int across = Math.abs(to.x() - from.x());
    int down = Math.abs(to.y() - from.y());
    if (across != 0 && down != 0 && (across != down || !query.diagonals())) {
      throw new InputException(
          "from "
              + from
              + " to "
              + to
              + (query.diagonals()
                  ? " is not a straight or diagonal line"
                  : " is not a straight line, and moves=4 allows no diagonal steps"));
    }
    int dx = Integer.signum(to.x() - from.x());
    int dy = Integer.signum(to.y() - from.y());
    GridMap map = query.map();
    for (int x = from.x(), y = from.y(); x != to.x() || y != to.y(); x += dx, y += dy) {
      if (!map.isOpen(x + dx, y + dy)) {
        throw new InputException(new Point(x + dx, y + dy) + " is blocked or off the map");
      }
      if (!map.isOpen(x + dx, y) || !map.isOpen(x, y + dy)) {
        throw new InputException(
            "the step from "
                + new Point(x, y)
                + " to "
                + new Point(x + dx, y + dy)
                + " cuts a corner");
      }
      visitor.at(x + dx, y + dy);
    }
    return Math.max(across, down);
  }

  private Point nextPoint() {
    int start = offset;
    OptionalInt x = nextNumber();
    boolean hasComma = offset < answer.length() && answer.charAt(offset++) == ',';
    skipSpaces();
    OptionalInt y = nextNumber();
    if (x.isEmpty() || y.isEmpty() || !hasComma) {
      throw new InputException(
          "expected a waypoint such as 2,3 at '" + Names.shortened(answer.substring(start)) + "'");
    }
    skipSpaces();
    return new Point(x.getAsInt(), y.getAsInt());
  }

  private void skipSpaces() {
    while (offset < answer.length() && Character.isWhitespace(answer.charAt(offset))) {
      offset++;
    }
  }

  /**
   * Reads the digits at the offset. A larger number becomes {@link #MAX_COORDINATE}, which is off
   * every map.
   */
  private OptionalInt nextNumber() {
    int start = offset;
    int number = 0;
    while (offset < answer.length()
        && answer.charAt(offset) >= '0'
        && answer.charAt(offset) <= '9') {
      number = Math.min(MAX_COORDINATE, 10 * number + answer.charAt(offset++) - '0');
    }
    return offset == start ? OptionalInt.empty() : OptionalInt.of(number);
  }
}
