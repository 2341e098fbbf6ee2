package dev.gauntlet.domain.grid.search;

import dev.gauntlet.api.Outcome;
import dev.gauntlet.api.grid.GridQuery;
import dev.gauntlet.api.grid.Point;
import dev.gauntlet.search.IntList;
import java.util.List;

/**
 * IDA* on a grid (Korf, 1985). A grid has very many equally short paths to each cell, so within one
 * iteration a cell is entered again only at a lower cost. The labels record the path back, so the
 * stack holds only the exits that are still to be tried.
 */
public final class GridIdaStar {
  private final CellLabels labels = new CellLabels();
  private final IntList untried = new IntList();

  public Outcome<List<Point>> search(GridGraph graph, GridQuery query, ExpansionCounter counter) {
    int start = graph.cell(query.start());
    int goal = graph.cell(query.goal());
    long threshold = estimate(graph, start, query.goal());
    do {
      threshold = searchUpTo(graph, query, threshold, counter);
    } while (!labels.isReached(goal) && threshold != Long.MAX_VALUE && !counter.isStopped());
    if (!labels.isReached(goal)) {
      return counter.outcomeWithoutPath();
    }
    return Outcome.optimal(labels.pathTo(goal, start, graph));
  }

  /**
   * Runs one depth-first iteration. Returns the lowest cost plus estimate that was above the
   * threshold.
   */
  private long searchUpTo(
      GridGraph graph, GridQuery query, long threshold, ExpansionCounter counter) {
    int cell = graph.cell(query.start());
    int goal = graph.cell(query.goal());
    long nextThreshold = Long.MAX_VALUE;
    labels.begin(graph.cells());
    labels.improve(cell, 0, 0);
    untried.clear();
    int exits = cell != goal && counter.expand(cell) ? graph.exits(cell) : 0;
    while (cell != goal && !counter.isStopped() && (exits != 0 || !untried.isEmpty())) {
      if (exits == 0) {
        cell -= graph.offset(labels.direction(cell));
        exits = untried.pop();
        continue;
      }
      int direction = Integer.numberOfTrailingZeros(exits);
      exits &= exits - 1;
      int neighbour = cell + graph.offset(direction);
      long cost = labels.cost(cell) + GridGraph.cost(direction);
      long total = cost + estimate(graph, neighbour, query.goal());
      if (total > threshold) {
        nextThreshold =
            labels.isReached(neighbour) ? nextThreshold : Math.min(nextThreshold, total);
      } else if (labels.improve(neighbour, cost, direction)) {
        untried.add(exits);
        cell = neighbour;
        exits = cell != goal && counter.expand(cell) ? graph.exits(cell) : 0;
      }
    }
    return nextThreshold;
  }

  private static long estimate(GridGraph graph, int cell, Point goal) {
    return graph.distance(graph.x(cell) - goal.x(), graph.y(cell) - goal.y());
  }
}
