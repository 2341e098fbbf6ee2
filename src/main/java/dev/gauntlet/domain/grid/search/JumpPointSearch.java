package dev.gauntlet.domain.grid.search;

import dev.gauntlet.api.Outcome;
import dev.gauntlet.api.grid.GridQuery;
import dev.gauntlet.api.grid.Point;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * Jump point search (Harabor and Grastien, 2011 and 2014). It is A* over only the cells where a
 * shortest path may have to turn, and it reads the jumps from a {@link JumpTable}. A diagonal is
 * followed to its end. The jump points found from it become successors of the cell where it began.
 */
public final class JumpPointSearch {
  private final CellLabels labels = new CellLabels();
  private final HeapOpenList open = new HeapOpenList();
  private int[] parents = new int[0];
  private long stored;

  /** The number of cells that the last search has put on the open list. */
  public long stored() {
    return stored;
  }

  public Outcome<List<Point>> search(
      GridGraph graph, JumpTable jumps, GridQuery query, ExpansionCounter counter) {
    parents = parents.length < graph.cells() ? new int[graph.cells()] : parents;
    return new Query(graph, jumps, query).search(counter);
  }

  private final class Query {
    private final GridGraph graph;
    private final JumpTable jumps;
    private final int start;
    private final int goal;
    private final int goalX;
    private final int goalY;
    private int expanded;

    Query(GridGraph graph, JumpTable jumps, GridQuery query) {
      this.graph = graph;
      this.jumps = jumps;
      start = graph.cell(query.start());
      goal = graph.cell(query.goal());
      goalX = query.goal().x();
      goalY = query.goal().y();
    }

    Outcome<List<Point>> search(ExpansionCounter counter) {
      labels.begin(graph.cells());
      open.clear();
      stored = 0;
      reach(start, 0, 0);
      while (!open.isEmpty()) {
        expanded = open.remove();
        if (expanded == goal) {
          return Outcome.optimal(path());
        }
        if (!labels.isClosed(expanded)) {
          labels.close(expanded);
          if (!counter.expand(expanded)) {
            break;
          }
          expand();
        }
      }
      return counter.outcomeWithoutPath();
    }

    private void expand() {
      int directions = graph.exits(expanded);
      if (expanded != start) {
        directions = CanonicalOrder.onward(labels.direction(expanded), directions);
      }
      long cost = labels.cost(expanded);
      int across = goalX - graph.x(expanded);
      int down = goalY - graph.y(expanded);
      for (; directions != 0; directions &= directions - 1) {
        int direction = Integer.numberOfTrailingZeros(directions);
        if (direction < 4) {
          jump(expanded, cost, direction, across, down);
        } else {
          jumpDiagonally(cost, direction, across, down);
        }
      }
    }

    private void jumpDiagonally(long cost, int direction, int across, int down) {
      int dx = GridGraph.DX[direction];
      int dy = GridGraph.DY[direction];
      for (int cell = expanded; ; ) {
        int steps = stepsToStop(jumps.get(cell, direction), Math.min(across * dx, down * dy));
        if (steps == 0) {
          return;
        }
        cell += steps * graph.offset(direction);
        cost += steps * GridGraph.DIAGONAL;
        across -= steps * dx;
        down -= steps * dy;
        if (cell == goal) {
          reach(goal, cost, 0);
          return;
        }
        jump(cell, cost, direction - 4, across, down);
        jump(cell, cost, (direction - 3) & 3, across, down);
      }
    }

    /**
     * Returns the steps to the jump point, or to the goal's row or column if that comes first.
     * Returns 0 if the jump only meets a wall.
     */
    private static int stepsToStop(int jump, int stepsToGoal) {
      if (stepsToGoal > 0 && stepsToGoal <= JumpTable.steps(jump)) {
        return stepsToGoal;
      }
      return JumpTable.endsAtJumpPoint(jump) ? JumpTable.steps(jump) : 0;
    }

    /**
     * Jumps straight from a cell. The goal lies {@code across} columns and {@code down} rows from
     * that cell.
     */
    private void jump(int cell, long cost, int direction, int across, int down) {
      int ahead =
          across == 0 || down == 0
              ? across * GridGraph.DX[direction] + down * GridGraph.DY[direction]
              : 0;
      int steps = stepsToStop(jumps.get(cell, direction), ahead);
      if (steps > 0) {
        reach(cell + steps * graph.offset(direction), cost + steps * GridGraph.STRAIGHT, direction);
      }
    }

    private void reach(int cell, long cost, int direction) {
      if (labels.improve(cell, cost, direction)) {
        parents[cell] = expanded;
        long estimate = graph.distance(goalX - graph.x(cell), goalY - graph.y(cell));
        open.add(cell, cost + estimate, estimate);
        stored++;
      }
    }

    /**
     * Returns the waypoints. From each parent, the path goes first diagonally and then straight.
     */
    private List<Point> path() {
      List<Point> path = new ArrayList<>(List.of(graph.point(goal)));
      for (int cell = goal; cell != start; cell = parents[cell]) {
        Point from = graph.point(parents[cell]);
        int across = graph.x(cell) - from.x();
        int down = graph.y(cell) - from.y();
        int diagonal = Math.min(Math.abs(across), Math.abs(down));
        if (diagonal > 0 && Math.abs(across) != Math.abs(down)) {
          path.add(
              new Point(
                  from.x() + diagonal * Integer.signum(across),
                  from.y() + diagonal * Integer.signum(down)));
        }
        path.add(from);
      }
      Collections.reverse(path);
      return path;
    }
  }
}
