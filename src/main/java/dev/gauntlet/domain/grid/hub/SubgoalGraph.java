package dev.gauntlet.domain.grid.hub;

import dev.gauntlet.api.grid.Point;
import dev.gauntlet.domain.grid.search.GridGraph;
import dev.gauntlet.domain.grid.search.JumpTable;
import dev.gauntlet.search.IntList;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * The simple subgoal graph of a map with diagonal moves (Uras, Koenig and Hernández, 2013). A
 * <em>subgoal</em> is a cell at the outer corner of an obstacle. Two cells are <em>directly
 * connected</em> if all the shortest paths that they would have on an empty map are free, and pass
 * no subgoal. Any two cells have a shortest path that is a chain of such connections.
 */
final class SubgoalGraph {
  private static final int NONE = -1;

  private final GridGraph grid;
  private final JumpTable jumps;
  private final int[] subgoalAt;
  private final Point[] points;

  /** Finds the subgoals. It takes time in proportion to the cells. */
  SubgoalGraph(GridGraph grid) {
    this.grid = grid;
    int[] cells =
        IntStream.range(0, grid.cells()).filter(cell -> isSubgoal(grid.exits(cell))).toArray();
    subgoalAt = new int[grid.cells()];
    Arrays.fill(subgoalAt, NONE);
    points = new Point[cells.length];
    for (int subgoal = 0; subgoal < cells.length; subgoal++) {
      subgoalAt[cells[subgoal]] = subgoal;
      points[subgoal] = grid.point(cells[subgoal]);
    }
    jumps = new JumpTable(grid, cell -> subgoalAt[cell] != NONE);
  }

  static long countIn(GridGraph grid) {
    return IntStream.range(0, grid.cells()).filter(cell -> isSubgoal(grid.exits(cell))).count();
  }

  /** A subgoal has two straight exits at a right angle, and no diagonal exit between them. */
  private static boolean isSubgoal(int exits) {
    int straight = exits & 0xF;
    return (straight & ((straight >>> 1) | (straight << 3)) & ~(exits >>> 4)) != 0;
  }

  int size() {
    return points.length;
  }

  Point point(int subgoal) {
    return points[subgoal];
  }

  long distance(Point from, int subgoal) {
    return grid.distance(points[subgoal].x() - from.x(), points[subgoal].y() - from.y());
  }

  /** The subgoal in each cell, or a negative number. */
  int[] subgoalsByCell() {
    return subgoalAt;
  }

  /**
   * The neighbours of each subgoal. Each finds the other, so an edge may begin with its diagonal at
   * either end.
   */
  int[][] edges() {
    int[][] found = new int[size()][];
    IntList reached = new IntList();
    for (int subgoal = 0; subgoal < found.length; subgoal++) {
      reached.clear();
      scan(grid.cell(points[subgoal]), reached);
      found[subgoal] = IntStream.range(0, reached.size()).map(reached::get).sorted().toArray();
    }
    return IntStream.range(0, found.length)
        .mapToObj(
            subgoal ->
                IntStream.of(found[subgoal])
                    .filter(other -> Arrays.binarySearch(found[other], subgoal) >= 0)
                    .toArray())
        .toArray(int[][]::new);
  }

  /**
   * Adds the directly connected subgoals, and perhaps a few more. Each is reached by diagonal steps
   * and then straight ones.
   */
  private void scan(int origin, IntList subgoals) {
    for (int direction = 0; direction < 4; direction++) {
      scanStraight(origin, direction, Integer.MAX_VALUE, subgoals);
    }
    for (int diagonal = 4; diagonal < 8; diagonal++) {
      int left = diagonal - 4;
      int right = (diagonal - 3) & 3;
      int leftReach = clearance(jumps.get(origin, left));
      int rightReach = clearance(jumps.get(origin, right));
      int cell = origin;
      for (int jump = jumps.get(cell, diagonal);
          JumpTable.endsAtJumpPoint(jump);
          jump = jumps.get(cell, diagonal)) {
        cell += JumpTable.steps(jump) * grid.offset(diagonal);
        if (subgoalAt[cell] != NONE) {
          subgoals.add(subgoalAt[cell]);
          break;
        }
        leftReach = scanStraight(cell, left, leftReach, subgoals);
        rightReach = scanStraight(cell, right, rightReach, subgoals);
      }
    }
  }

  /**
   * Adds the subgoal that lies straight ahead, if it is within reach. Returns the reach for the
   * lines further along the diagonal, which cannot be directly connected beyond this line's end.
   */
  private int scanStraight(int cell, int direction, int reach, IntList subgoals) {
    int jump = jumps.get(cell, direction);
    if (JumpTable.endsAtJumpPoint(jump) && JumpTable.steps(jump) <= reach) {
      subgoals.add(subgoalAt[cell + JumpTable.steps(jump) * grid.offset(direction)]);
    }
    return Math.min(reach, clearance(jump));
  }

  /** The steps of a jump that meet neither a wall nor a subgoal. */
  private static int clearance(int jump) {
    return JumpTable.steps(jump) - (JumpTable.endsAtJumpPoint(jump) ? 1 : 0);
  }
}
