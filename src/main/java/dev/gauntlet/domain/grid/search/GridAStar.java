package dev.gauntlet.domain.grid.search;

import dev.gauntlet.api.Heuristic;
import dev.gauntlet.api.Outcome;
import dev.gauntlet.api.grid.GridHeuristic;
import dev.gauntlet.api.grid.GridMap;
import dev.gauntlet.api.grid.GridQuery;
import dev.gauntlet.api.grid.Point;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A* on a grid (Hart, Nilsson and Raphael, 1968), with a weight on the estimate.
 *
 * <p>The default estimate is the cost on an empty map. With weight 1 it is consistent, so each cell
 * is expanded once, at its true cost. With weight 0 this is Dijkstra's algorithm. With a weight w
 * above 1, the path costs at most w times the optimum.
 *
 * <p>With another admissible heuristic and weight 1, a cell is expanded again if its cost falls, so
 * the heuristic need not be consistent. A search that proves nothing expands no cell twice.
 */
public final class GridAStar {
  static final int NO_CELL = -1;

  /** The weight is a fixed-point number with this many bits after the point. */
  private static final int WEIGHT_BITS = 10;

  /**
   * Estimates are capped at this cost, which no path reaches, so that priorities cannot overflow.
   */
  private static final long MAX_ESTIMATE = 1L << 46;

  private final CellLabels labels = new CellLabels();
  private final OpenList open;
  private final long weight;
  private GridGraph graph = new GridGraph(new GridMap(1, 1, new BitSet()), false);

  /** The estimator of a chosen heuristic, or null for the cost on an empty map. */
  private GridHeuristic.@Nullable Estimator estimator;

  private boolean provesOptimum;
  private int origin;
  private int targetX;
  private int targetY;
  private long stored;

  public GridAStar(OpenList open, double weight) {
    this.open = open;
    this.weight = (long) (weight * (1 << WEIGHT_BITS));
  }

  private void begin(GridGraph graph, Point from, Point to) {
    estimator = null;
    provesOptimum = weight <= 1 << WEIGHT_BITS;
    openOrigin(graph, from, to);
  }

  private void openOrigin(GridGraph graph, Point from, Point to) {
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
    boolean isExact = provesOptimum;
    long cost = labels.cost(cell);
    int dx = graph.x(cell) - targetX;
    int dy = graph.y(cell) - targetY;
    int exits = graph.exits(cell);
    if (cell != origin && isExact) {
      exits = CanonicalOrder.onward(labels.direction(cell), exits);
    }
    for (; exits != 0; exits &= exits - 1) {
      int direction = Integer.numberOfTrailingZeros(exits);
      int neighbour = cell + graph.offset(direction);
      long newCost = cost + GridGraph.cost(direction);
      if ((isExact || !labels.isReached(neighbour) || !labels.isClosed(neighbour))
          && labels.improve(neighbour, newCost, direction)) {
        enqueue(neighbour, newCost, dx + GridGraph.DX[direction], dy + GridGraph.DY[direction]);
      }
    }
  }

  private void enqueue(int cell, long cost, int dx, int dy) {
    long estimate =
        estimator == null
            ? (graph.distance(dx, dy) * weight) >> WEIGHT_BITS
            : weightedEstimate(estimator, targetX + dx, targetY + dy);
    open.add(cell, cost + estimate, estimate);
    stored++;
  }

  private long weightedEstimate(GridHeuristic.Estimator chosen, int x, int y) {
    double estimate = chosen.estimate(x, y);
    if (!(estimate >= 0)) {
      throw new IllegalArgumentException(
          "the heuristic's estimate for "
              + new Point(x, y)
              + " is "
              + estimate
              + ", but must be 0 or more");
    }
    return Math.min(
        MAX_ESTIMATE,
        Math.round(estimate * GridGraph.STRAIGHT * (double) weight / (1 << WEIGHT_BITS)));
  }

  /** Searches from the start of a query to its goal, with the default estimate. */
  public Outcome<List<Point>> search(GridGraph graph, GridQuery query, ExpansionCounter counter) {
    begin(graph, query.start(), query.goal());
    return searchTo(query.goal(), counter);
  }

  /** Searches with a chosen heuristic. The open list must not be a {@link BucketOpenList}. */
  public Outcome<List<Point>> search(
      GridGraph graph, GridQuery query, Heuristic<GridQuery> heuristic, ExpansionCounter counter) {
    GridHeuristic.Estimator chosen;
    if (heuristic instanceof GridHeuristic own) {
      chosen = own.estimator(query);
      provesOptimum = own.isAdmissible(query);
    } else {
      chosen =
          (x, y) ->
              heuristic
                  .space(
                      new GridQuery(query.map(), new Point(x, y), query.goal(), query.diagonals()))
                  .estimate();
      provesOptimum = heuristic.isAdmissible();
    }
    estimator = chosen;
    provesOptimum &= weight <= 1 << WEIGHT_BITS;
    openOrigin(graph, query.start(), query.goal());
    Outcome<List<Point>> outcome = searchTo(query.goal(), counter);
    return outcome.claim() == Outcome.Claim.OPTIMAL
            && overestimatesOnPathTo(graph.cell(query.goal()), chosen)
        ? Outcome.of(outcome.answer().orElseThrow())
            .withMessage("an estimate was too high, so nothing is proved")
        : outcome;
  }

  /** Whether the path that was found refutes the claim that the heuristic is admissible. */
  private boolean overestimatesOnPathTo(int goal, GridHeuristic.Estimator chosen) {
    long costLeft = 0;
    for (int cell = goal;
        weightedEstimate(chosen, graph.x(cell), graph.y(cell)) <= costLeft;
        cell -= graph.offset(labels.direction(cell))) {
      if (cell == origin) {
        return false;
      }
      costLeft += GridGraph.cost(labels.direction(cell));
    }
    return true;
  }

  private Outcome<List<Point>> searchTo(Point target, ExpansionCounter counter) {
    int goal = graph.cell(target);
    for (int cell = next(); cell != goal; cell = next()) {
      if (cell == NO_CELL || !counter.expand(cell)) {
        return counter.outcomeWithoutPath();
      }
      expand(cell);
    }
    List<Point> path = labels.pathTo(goal, origin, graph);
    return provesOptimum ? Outcome.optimal(path) : Outcome.of(path);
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
