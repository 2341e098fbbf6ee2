package dev.gauntlet.domain.grid.search;

import dev.gauntlet.api.Outcome;
import dev.gauntlet.api.grid.GridQuery;
import dev.gauntlet.api.grid.Point;
import dev.gauntlet.search.IntList;
import java.util.List;
import java.util.function.IntPredicate;

/**
 * Breadth-first search (BFS) on a 4-connected grid. Neighbours come in the order right, down, left,
 * up. A cell keeps the first parent that reaches it, so a query always gives the same path.
 */
public final class GridBfs {
  private final CellLabels labels = new CellLabels();
  private final IntList queue = new IntList();
  private int head;

  private void begin(GridGraph graph, Point origin) {
    labels.begin(graph.cells());
    labels.improve(graph.cell(origin), 0, 0);
    queue.clear();
    queue.add(graph.cell(origin));
    head = 0;
  }

  /**
   * Expands one layer. Returns the first new cell that is a target, or {@link GridAStar#NO_CELL}.
   */
  private int expandLayer(GridGraph graph, ExpansionCounter counter, IntPredicate isTarget) {
    for (int end = queue.size(); head < end && counter.expand(queue.get(head)); head++) {
      int cell = queue.get(head);
      for (int exits = graph.exits(cell); exits != 0; exits &= exits - 1) {
        int direction = Integer.numberOfTrailingZeros(exits);
        int neighbour = cell + graph.offset(direction);
        if (labels.improve(neighbour, labels.cost(cell) + 1, direction)) {
          queue.add(neighbour);
          if (isTarget.test(neighbour)) {
            return neighbour;
          }
        }
      }
    }
    return GridAStar.NO_CELL;
  }

  private int frontierSize() {
    return queue.size() - head;
  }

  private List<Point> pathBack(int cell, GridGraph graph) {
    return labels.pathBack(cell, queue.get(0), graph);
  }

  public Outcome<List<Point>> search(GridGraph graph, GridQuery query, ExpansionCounter counter) {
    begin(graph, query.start());
    int goal = graph.cell(query.goal());
    while (!labels.isReached(goal)) {
      if (frontierSize() == 0 || counter.isStopped()) {
        return counter.outcomeWithoutPath();
      }
      expandLayer(graph, counter, cell -> cell == goal);
    }
    return Outcome.optimal(labels.pathTo(goal, queue.get(0), graph));
  }

  /**
   * Runs bidirectional BFS. The side with the smaller frontier expands a whole layer, so the first
   * cell that both sides reach is on a shortest path.
   */
  public static Outcome<List<Point>> searchBidirectionally(
      GridBfs forward,
      GridBfs backward,
      GridGraph graph,
      GridQuery query,
      ExpansionCounter counter) {
    forward.begin(graph, query.start());
    backward.begin(graph, query.goal());
    int meeting =
        query.start().equals(query.goal()) ? graph.cell(query.start()) : GridAStar.NO_CELL;
    while (meeting == GridAStar.NO_CELL) {
      GridBfs side = forward.frontierSize() <= backward.frontierSize() ? forward : backward;
      if (side.frontierSize() == 0 || counter.isStopped()) {
        return counter.outcomeWithoutPath();
      }
      meeting =
          side.expandLayer(
              graph, counter, (side == forward ? backward : forward).labels::isReached);
    }
    return Outcome.optimal(
        GridAStar.joinPaths(forward.pathBack(meeting, graph), backward.pathBack(meeting, graph)));
  }

  /** The number of cells that the last search has put in the queue. */
  public long stored() {
    return queue.size();
  }
}
