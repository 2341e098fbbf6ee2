package com.example;

import static java.util.Comparator.comparingInt;

import dev.gauntlet.api.BasicSolver;
import dev.gauntlet.api.Outcome;
import dev.gauntlet.api.Run;
import dev.gauntlet.api.grid.GridQuery;
import dev.gauntlet.api.grid.Point;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;

/** A solver for the domain grid: greedy best-first search, whose paths need not be the shortest. */
public class Beeline extends BasicSolver<GridQuery, List<Point>> {
  private static final int[][] STEPS = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};

  public Beeline() {
    super("grid", "beeline", "Always goes on from the cell nearest to the goal.");
  }

  @Override
  public Outcome<List<Point>> solve(GridQuery query, Run run) {
    Point goal = query.goal();
    Map<Point, Point> parents = new HashMap<>(Map.of(query.start(), query.start()));
    Queue<Point> open =
        new PriorityQueue<>(
            comparingInt(cell -> Math.abs(cell.x() - goal.x()) + Math.abs(cell.y() - goal.y())));
    open.add(query.start());
    while (!open.isEmpty() && run.budget().spend()) {
      Point cell = open.remove();
      if (cell.equals(goal)) {
        return Outcome.of(path(parents, query));
      }
      for (int[] step : STEPS) {
        Point next = new Point(cell.x() + step[0], cell.y() + step[1]);
        if (query.map().isOpen(next) && parents.putIfAbsent(next, cell) == null) {
          open.add(next);
        }
      }
    }
    return Outcome.none();
  }

  private static List<Point> path(Map<Point, Point> parents, GridQuery query) {
    Deque<Point> path = new ArrayDeque<>(List.of(query.goal()));
    while (!path.element().equals(query.start())) {
      path.push(parents.get(path.element()));
    }
    return List.copyOf(path);
  }
}
