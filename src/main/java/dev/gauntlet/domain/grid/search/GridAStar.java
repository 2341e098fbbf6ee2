package dev.gauntlet.domain.grid.search;

import dev.gauntlet.api.Outcome;
import dev.gauntlet.api.grid.GridMap;
import dev.gauntlet.api.grid.GridQuery;
import dev.gauntlet.api.grid.Point;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;

/**
 * A* on a grid (Hart, Nilsson and Raphael, 1968), with a weight on the estimate.
 *
 * <p>With weight 1 the estimate is consistent, so each cell is expanded once, at its true cost.
 * With weight 0 this is Dijkstra's algorithm. With a weight w above 1, the path costs at most w
 * times the optimum.
 */
public final class GridAStar {
  static final int NO_CELL = -1;

  /** The weight is a fixed-point number with this many bits after the point. */
  private static final int WEIGHT_BITS = 10;

  private final CellLabels labels = new CellLabels();
  private final OpenList open;
  private final long weight;
  private GridGraph graph = new GridGraph(new GridMap(1, 1, new BitSet()), false);
  private int origin;
  private int targetX;
  private int targetY;
  private long stored;

  public GridAStar(OpenList open, double weight) {
    this.open = open;
    this.weight = (long) (weight * (1 << WEIGHT_BITS));
  }

  void begin(GridGraph graph, Point from, Point to) {
    this.graph = graph;
    origin = graph.cell(from);
    targetX = to.x();
    targetY = to.y();
    stored = 0;
    labels.begin(graph.cells());
    open.clear();
    labels.improve(origin, 0, 0);
    enqueue(origin, 0, from.x() - targetX, from.y() - targetY);
  }

  /** Takes the next cell off the open list, or returns {@link #NO_CELL}. */
  int next() {
    while (!open.isEmpty()) {
      int cell = open.remove();
      if (!labels.isClosed(cell)) {
        labels.close(cell);
        return cell;
      }
    }
    return NO_CELL;
  }

  void expand(int cell) {
    boolean isWeighted = weight > 1 << WEIGHT_BITS;
    long cost = labels.cost(cell);
    int dx = graph.x(cell) - targetX;
    int dy = graph.y(cell) - targetY;
    int exits = graph.exits(cell);
    if (cell != origin && !isWeighted) {
      exits = CanonicalOrder.onward(labels.direction(cell), exits);
    }
    for (; exits != 0; exits &= exits - 1) {
      int direction = Integer.numberOfTrailingZeros(exits);
      int neighbour = cell + graph.offset(direction);
      long newCost = cost + GridGraph.cost(direction);
      if (!(isWeighted && labels.isReached(neighbour) && labels.isClosed(neighbour))
          && labels.improve(neighbour, newCost, direction)) {
        enqueue(neighbour, newCost, dx + GridGraph.DX[direction], dy + GridGraph.DY[direction]);
      }
    }
  }

  private void enqueue(int cell, long cost, int dx, int dy) {
    long estimate = (graph.distance(dx, dy) * weight) >> WEIGHT_BITS;
    open.add(cell, cost + estimate, estimate);
    stored++;
  }

  /** Searches from the start of a query to its goal. */
  public Outcome<List<Point>> search(GridGraph graph, GridQuery query, ExpansionCounter counter) {
    begin(graph, query.start(), query.goal());
    int goal = graph.cell(query.goal());
    for (int cell = next(); cell != goal; cell = next()) {
      if (cell == NO_CELL || !counter.expand(cell)) {
        return counter.outcomeWithoutPath();
      }
      expand(cell);
    }
    List<Point> path = labels.pathTo(goal, origin, graph);
    return weight > 1 << WEIGHT_BITS ? Outcome.of(path) : Outcome.optimal(path);
  }

  /**
   * Runs bidirectional A*, in which the two searches take turns. A cell's priority is a lower bound
   * on every path through it. So the search stops when the lowest priority of either side reaches
   * the cost of the best path found.
   */
  public static Outcome<List<Point>> searchBidirectionally(
      GridAStar forward,
      GridAStar backward,
      GridGraph graph,
      GridQuery query,
      ExpansionCounter counter) {
    forward.begin(graph, query.start(), query.goal());
    backward.begin(graph, query.goal(), query.start());
    long best = Long.MAX_VALUE;
    int meeting = NO_CELL;
    for (GridAStar side = forward; ; side = side == forward ? backward : forward) {
      CellLabels other = (side == forward ? backward : forward).labels;
      int cell = side.next();
      if (cell == NO_CELL || side.open.lastPriority() >= best) {
        return meeting == NO_CELL
            ? counter.outcomeWithoutPath()
            : Outcome.optimal(joinPaths(forward.pathBack(meeting), backward.pathBack(meeting)));
      }
      if (other.isReached(cell) && side.labels.cost(cell) + other.cost(cell) < best) {
        best = side.labels.cost(cell) + other.cost(cell);
        meeting = cell;
      }
      if (!counter.expand(cell)) {
        return counter.outcomeWithoutPath();
      }
      side.expand(cell);
    }
  }

  /**
   * Joins the paths from a meeting cell to the start and to the goal into one path from start to
   * goal.
   */
  static List<Point> joinPaths(List<Point> toStart, List<Point> toGoal) {
    Collections.reverse(toStart);
    toStart.addAll(toGoal.subList(1, toGoal.size()));
    return toStart;
  }

  private List<Point> pathBack(int cell) {
    return labels.pathBack(cell, origin, graph);
  }

  /** The number of cells that the last search has put on the open list. */
  public long stored() {
    return stored;
  }

  long queueSteps() {
    return open.steps();
  }
}
