package dev.gauntlet.domain.grid;

import dev.gauntlet.api.Outcome;
import dev.gauntlet.api.grid.GridMap;
import dev.gauntlet.api.grid.GridQuery;
import dev.gauntlet.api.grid.Point;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;

/**
 * A* (Hart, Nilsson and Raphael, 1968) in one direction, a cell at a time. With weight 1 its
 * estimate is consistent, so a cell is expanded once and at its true cost; with weight 0 it is
 * Dijkstra's search; with more, the path costs at most that many times the least.
 */
public final class BestFirst {
  static final int NO_CELL = -1;

  private static final int WEIGHT_BITS = 10;

  private final Labels labels = new Labels();
  private final OpenList open;
  private final long weight;
  private Terrain terrain = new Terrain(new GridMap(1, 1, new BitSet()), false);
  private int origin;
  private int targetX;
  private int targetY;
  private long stored;

  public BestFirst(OpenList open, double weight) {
    this.open = open;
    this.weight = (long) (weight * (1 << WEIGHT_BITS));
  }

  void begin(Terrain terrain, Point from, Point to) {
    this.terrain = terrain;
    origin = terrain.cell(from);
    targetX = to.x();
    targetY = to.y();
    stored = 0;
    labels.begin(terrain.cells());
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
    boolean isGreedy = weight > 1 << WEIGHT_BITS;
    long cost = labels.cost(cell);
    int across = terrain.x(cell) - targetX;
    int down = terrain.y(cell) - targetY;
    int exits = terrain.exits(cell);
    if (cell != origin && !isGreedy) {
      exits = CanonicalOrder.onward(labels.direction(cell), exits);
    }
    for (; exits != 0; exits &= exits - 1) {
      int direction = Integer.numberOfTrailingZeros(exits);
      int neighbour = cell + terrain.offset(direction);
      long further = cost + Terrain.cost(direction);
      if (!(isGreedy && labels.isReached(neighbour) && labels.isClosed(neighbour))
          && labels.improve(neighbour, further, direction)) {
        enqueue(neighbour, further, across + Terrain.DX[direction], down + Terrain.DY[direction]);
      }
    }
  }

  private void enqueue(int cell, long cost, int across, int down) {
    long estimate = (terrain.distance(across, down) * weight) >> WEIGHT_BITS;
    open.add(cell, cost + estimate, estimate);
    stored++;
  }

  /** Searches to the goal. */
  public Outcome<List<Point>> search(Terrain terrain, GridQuery query, Toil toil) {
    begin(terrain, query.start(), query.goal());
    int goal = terrain.cell(query.goal());
    for (int cell = next(); cell != goal; cell = next()) {
      if (cell == NO_CELL || !toil.expand(cell)) {
        return toil.failure();
      }
      expand(cell);
    }
    List<Point> path = labels.wayTo(goal, origin, terrain);
    return weight > 1 << WEIGHT_BITS ? Outcome.of(path) : Outcome.optimal(path);
  }

  /**
   * Searches from both ends by turns. No path through an open cell beats that cell's priority, so
   * it may stop when either side's lowest reaches the best meeting.
   */
  public static Outcome<List<Point>> meet(
      BestFirst forward, BestFirst backward, Terrain terrain, GridQuery query, Toil toil) {
    forward.begin(terrain, query.start(), query.goal());
    backward.begin(terrain, query.goal(), query.start());
    long best = Long.MAX_VALUE;
    int meeting = NO_CELL;
    for (BestFirst side = forward; ; side = side == forward ? backward : forward) {
      Labels other = (side == forward ? backward : forward).labels;
      int cell = side.next();
      if (cell == NO_CELL || side.open.lastPriority() >= best) {
        return meeting == NO_CELL
            ? toil.failure()
            : Outcome.optimal(joined(forward.wayBack(meeting), backward.wayBack(meeting)));
      }
      if (other.isReached(cell) && side.labels.cost(cell) + other.cost(cell) < best) {
        best = side.labels.cost(cell) + other.cost(cell);
        meeting = cell;
      }
      if (!toil.expand(cell)) {
        return toil.failure();
      }
      side.expand(cell);
    }
  }

  /**
   * The path through a meeting point, from the ways that lead from there to the start and to the
   * goal.
   */
  static List<Point> joined(List<Point> toStart, List<Point> toGoal) {
    Collections.reverse(toStart);
    toStart.addAll(toGoal.subList(1, toGoal.size()));
    return toStart;
  }

  private List<Point> wayBack(int cell) {
    return labels.wayBack(cell, origin, terrain);
  }

  /** The cells put on the open list. */
  public long stored() {
    return stored;
  }

  long queueSteps() {
    return open.steps();
  }
}
