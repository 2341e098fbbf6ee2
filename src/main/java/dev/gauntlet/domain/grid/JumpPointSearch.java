package dev.gauntlet.domain.grid;

import dev.gauntlet.api.Outcome;
import dev.gauntlet.api.grid.GridQuery;
import dev.gauntlet.api.grid.Point;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * Jump point search (Harabor and Grastien, 2011 and 2014): A* over only those cells where a
 * shortest path may have to turn. Jumps are looked up. A diagonal is followed to its end, and what
 * its straight jumps find are successors of the cell where it began.
 */
public final class JumpPointSearch {
  private final Labels labels = new Labels();
  private final Heap open = new Heap();
  private int[] parents = new int[0];
  private long stored;

  /** The cells put on the open list. */
  public long stored() {
    return stored;
  }

  public Outcome<List<Point>> search(Terrain terrain, Jumps jumps, GridQuery query, Toil toil) {
    parents = parents.length < terrain.cells() ? new int[terrain.cells()] : parents;
    return new Query(terrain, jumps, query).search(toil);
  }

  private final class Query {
    private final Terrain terrain;
    private final Jumps jumps;
    private final int start;
    private final int goal;
    private final int goalX;
    private final int goalY;
    private int expanded;

    Query(Terrain terrain, Jumps jumps, GridQuery query) {
      this.terrain = terrain;
      this.jumps = jumps;
      start = terrain.cell(query.start());
      goal = terrain.cell(query.goal());
      goalX = query.goal().x();
      goalY = query.goal().y();
    }

    Outcome<List<Point>> search(Toil toil) {
      labels.begin(terrain.cells());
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
          if (!toil.expand(expanded)) {
            break;
          }
          expand();
        }
      }
      return toil.failure();
    }

    private void expand() {
      int ways = terrain.exits(expanded);
      if (expanded != start) {
        ways = CanonicalOrder.onward(labels.direction(expanded), ways);
      }
      long cost = labels.cost(expanded);
      int across = goalX - terrain.x(expanded);
      int down = goalY - terrain.y(expanded);
      for (; ways != 0; ways &= ways - 1) {
        int direction = Integer.numberOfTrailingZeros(ways);
        if (direction < 4) {
          jump(expanded, cost, direction, across, down);
        } else {
          slide(cost, direction, across, down);
        }
      }
    }

    private void slide(long cost, int direction, int across, int down) {
      int dx = Terrain.DX[direction];
      int dy = Terrain.DY[direction];
      for (int cell = expanded; ; ) {
        int steps = stepsToStop(jumps.get(cell, direction), Math.min(across * dx, down * dy));
        if (steps == 0) {
          return;
        }
        cell += steps * terrain.offset(direction);
        cost += steps * Terrain.DIAGONAL;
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

    /** A jump stops level with the goal if that comes first. Returns 0 if it only meets a wall. */
    private static int stepsToStop(int jump, int stepsToGoal) {
      if (stepsToGoal > 0 && stepsToGoal <= Jumps.steps(jump)) {
        return stepsToGoal;
      }
      return Jumps.endsAtJumpPoint(jump) ? Jumps.steps(jump) : 0;
    }

    /** The goal is so far across and down from the cell. */
    private void jump(int cell, long cost, int direction, int across, int down) {
      int ahead =
          across == 0 || down == 0
              ? across * Terrain.DX[direction] + down * Terrain.DY[direction]
              : 0;
      int steps = stepsToStop(jumps.get(cell, direction), ahead);
      if (steps > 0) {
        reach(cell + steps * terrain.offset(direction), cost + steps * Terrain.STRAIGHT, direction);
      }
    }

    private void reach(int cell, long cost, int direction) {
      if (labels.improve(cell, cost, direction)) {
        parents[cell] = expanded;
        long estimate = terrain.distance(goalX - terrain.x(cell), goalY - terrain.y(cell));
        open.add(cell, cost + estimate, estimate);
        stored++;
      }
    }

    /** From a parent, the way goes first diagonally and then straight. */
    private List<Point> path() {
      List<Point> path = new ArrayList<>(List.of(terrain.point(goal)));
      for (int cell = goal; cell != start; cell = parents[cell]) {
        Point from = terrain.point(parents[cell]);
        int across = terrain.x(cell) - from.x();
        int down = terrain.y(cell) - from.y();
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
