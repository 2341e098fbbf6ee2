package dev.gauntlet.domain.grid;

import dev.gauntlet.api.Outcome;
import dev.gauntlet.api.grid.GridQuery;
import dev.gauntlet.api.grid.Point;
import dev.gauntlet.search.IntList;
import java.util.List;

/**
 * IDA* (Korf, 1985). A grid has countless equal paths to each cell, so within a pass a cell is
 * entered again only at a lower cost. The labels' directions then lead back, and the stack needs
 * only the exits that are left to try.
 */
public final class Deepening {
  private final Labels labels = new Labels();
  private final IntList untried = new IntList();

  public Outcome<List<Point>> search(Terrain terrain, GridQuery query, Toil toil) {
    int start = terrain.cell(query.start());
    int goal = terrain.cell(query.goal());
    long limit = estimate(terrain, start, query.goal());
    do {
      limit = pass(terrain, query, limit, toil);
    } while (!labels.isReached(goal) && limit != Long.MAX_VALUE && !toil.isStopped());
    if (!labels.isReached(goal)) {
      return toil.failure();
    }
    return Outcome.optimal(labels.wayTo(goal, start, terrain));
  }

  /** Returns the lowest total that was above the limit. */
  private long pass(Terrain terrain, GridQuery query, long limit, Toil toil) {
    int cell = terrain.cell(query.start());
    int goal = terrain.cell(query.goal());
    long nextLimit = Long.MAX_VALUE;
    labels.begin(terrain.cells());
    labels.improve(cell, 0, 0);
    untried.clear();
    int exits = cell != goal && toil.expand(cell) ? terrain.exits(cell) : 0;
    while (cell != goal && !toil.isStopped() && (exits != 0 || !untried.isEmpty())) {
      if (exits == 0) {
        cell -= terrain.offset(labels.direction(cell));
        exits = untried.pop();
        continue;
      }
      int direction = Integer.numberOfTrailingZeros(exits);
      exits &= exits - 1;
      int neighbour = cell + terrain.offset(direction);
      long cost = labels.cost(cell) + Terrain.cost(direction);
      long total = cost + estimate(terrain, neighbour, query.goal());
      if (total > limit) {
        nextLimit = labels.isReached(neighbour) ? nextLimit : Math.min(nextLimit, total);
      } else if (labels.improve(neighbour, cost, direction)) {
        untried.add(exits);
        cell = neighbour;
        exits = cell != goal && toil.expand(cell) ? terrain.exits(cell) : 0;
      }
    }
    return nextLimit;
  }

  private static long estimate(Terrain terrain, int cell, Point goal) {
    return terrain.distance(terrain.x(cell) - goal.x(), terrain.y(cell) - goal.y());
  }
}
