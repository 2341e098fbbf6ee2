package dev.gauntlet.domain.chase;

import dev.gauntlet.api.chase.Controls;
import dev.gauntlet.api.chase.Position;
import dev.gauntlet.api.chase.Tank;
import dev.gauntlet.api.grid.GridMap;
import dev.gauntlet.api.grid.GridQuery;
import dev.gauntlet.api.grid.Point;
import dev.gauntlet.domain.grid.search.OpenList;
import dev.gauntlet.domain.grid.search.OpenListKind;
import dev.gauntlet.domain.grid.search.Pathfinder;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** The tank during one call of a policy. Its constants are the cost model, in operations. */
final class MeteredTank implements Tank {
  private static final int COST_PER_CALL = 10;
  private static final int COST_PER_ANGLE = 20;
  private static final int COST_PER_LINE_CELL = 4;

  /** The cost of taking a cell from the queue and looking at its four neighbours. */
  private static final int COST_PER_EXPANSION = 5;

  /** The cost of recording a cell's parent and queueing the cell. */
  private static final int COST_PER_STORED_CELL = 2;

  /** The extra cost in A* of computing the path cost and estimate of a stored cell. */
  private static final int COST_PER_ESTIMATE = 3;

  private static final int COST_PER_QUEUE_STEP = 1;
  private static final int COST_PER_PATH_CELL = 1;

  private final Simulation simulation;
  private final int tick;
  private final int operationLimit;
  private final Pathfinder finder;
  private long spent;

  /**
   * Ends the call of a policy that has passed its limit. It is an Error, so that a policy does not
   * catch it by accident.
   */
  private static final class Overrun extends Error {
    private static final long serialVersionUID = 1;

    Overrun() {
      super("over the limit of operations", null, false, false);
    }
  }

  MeteredTank(Simulation simulation, int tick, int operationLimit, Pathfinder finder) {
    this.simulation = simulation;
    this.tick = tick;
    this.operationLimit = operationLimit;
    this.finder = finder;
  }

  /** Calls the policy and returns its input, or nothing if it passes the limit of operations. */
  Optional<Controls> call(Function<Tank, Controls> policy) {
    try {
      charge(COST_PER_CALL);
      return Optional.of(policy.apply(this)).filter(input -> spent <= operationLimit);
    } catch (Overrun e) {
      return Optional.empty();
    }
  }

  /** The operations charged so far, including all those of a method that passed the limit. */
  long spent() {
    return spent;
  }

  private void charge(long operations) {
    spent += operations;
    if (spent > operationLimit) {
      throw new Overrun();
    }
  }

  @Override
  public int tick() {
    return tick;
  }

  @Override
  public GridMap map() {
    return simulation.map();
  }

  @Override
  public Position position() {
    return simulation.tank();
  }

  @Override
  public double heading() {
    return simulation.heading();
  }

  @Override
  public Position enemy() {
    return simulation.enemy();
  }

  @Override
  public double angleTo(Position target) {
    charge(COST_PER_ANGLE);
    return Math.IEEEremainder(
        StrictMath.atan2(target.y() - position().y(), target.x() - position().x()) - heading(),
        2 * Math.PI);
  }

  /** Visits the cells that the line crosses, by always stepping over the nearest cell border. */
  @Override
  public boolean lineOfSight(Position target) {
    charge(COST_PER_CALL);
    double across = target.x() - position().x();
    double down = target.y() - position().y();
    Point end = target.cell();
    for (Point at = position().cell(); map().isOpen(at); ) {
      charge(COST_PER_LINE_CELL);
      if (at.equals(end)) {
        return true;
      }
      double toNextColumn =
          at.x() == end.x()
              ? Double.POSITIVE_INFINITY
              : (at.x() + (across > 0 ? 1 : 0) - position().x()) / across;
      double toNextRow =
          at.y() == end.y()
              ? Double.POSITIVE_INFINITY
              : (at.y() + (down > 0 ? 1 : 0) - position().y()) / down;
      at =
          toNextColumn < toNextRow
              ? new Point(at.x() + (across > 0 ? 1 : -1), at.y())
              : new Point(at.x(), at.y() + (down > 0 ? 1 : -1));
    }
    return false;
  }

  @Override
  public List<Point> bfs(Point from, Point to) {
    return search(from, to, finder::bfs, COST_PER_STORED_CELL);
  }

  @Override
  public List<Point> aStar(Point from, Point to, OpenList open) {
    OpenListKind kind =
        switch (open) {
          case LIST -> OpenListKind.LIST;
          case HEAP -> OpenListKind.HEAP;
          case BUCKETS -> OpenListKind.BUCKETS;
        };
    return search(
        from, to, query -> finder.aStar(query, kind), COST_PER_STORED_CELL + COST_PER_ESTIMATE);
  }

  private List<Point> search(
      Point from,
      Point to,
      Function<GridQuery, Pathfinder.SearchResult> search,
      int perStoredCell) {
    charge(COST_PER_CALL);
    if (!map().isOpen(from) || !map().isOpen(to)) {
      return List.of();
    }
    Pathfinder.SearchResult found = search.apply(new GridQuery(map(), from, to, false));
    charge(
        COST_PER_EXPANSION * found.expansions()
            + perStoredCell * found.stored()
            + COST_PER_QUEUE_STEP * found.queueSteps()
            + (long) COST_PER_PATH_CELL * found.cells().size());
    return found.cells();
  }
}
