package dev.gauntlet.domain.chase;

import dev.gauntlet.api.chase.Controls;
import dev.gauntlet.api.chase.Position;
import dev.gauntlet.api.chase.Tank;
import dev.gauntlet.api.grid.GridMap;
import dev.gauntlet.api.grid.GridQuery;
import dev.gauntlet.api.grid.Point;
import dev.gauntlet.domain.grid.Pathfinder;
import dev.gauntlet.text.Names;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** One call of a policy: the built-ins, and the cost model that charges for all their work. */
final class Meter implements Tank {
  private static final int CALL = 10;
  private static final int ANGLE = 20;
  private static final int CELL_OF_A_LINE = 4;

  /** Taking a cell, and looking at its four neighbours. */
  private static final int EXPANSION = 5;

  /** Noting a cell's parent, and queueing it. */
  private static final int STORED_CELL = 2;

  /** The cost and estimate that A* also works out for each cell that it stores. */
  private static final int ESTIMATE = 3;

  private static final int QUEUE_STEP = 1;
  private static final int CELL_OF_A_PATH = 1;

  private final World world;
  private final int tick;
  private final int allowance;
  private final Pathfinder finder;
  private long spent;

  /** Ends a policy's call. It is no Exception, so that a policy does not catch it by accident. */
  private static final class Overrun extends Error {
    private static final long serialVersionUID = 1;

    Overrun() {
      super("over the allowance", null, false, false);
    }
  }

  Meter(World world, int tick, int allowance, Pathfinder finder) {
    this.world = world;
    this.tick = tick;
    this.allowance = allowance;
    this.finder = finder;
  }

  /** The policy's input, unless it overruns. */
  Optional<Controls> call(Function<Tank, Controls> policy) {
    try {
      charge(CALL);
      return Optional.of(policy.apply(this)).filter(input -> spent <= allowance);
    } catch (Overrun e) {
      return Optional.empty();
    }
  }

  /** The operations asked for, also by a built-in that overran. */
  long spent() {
    return spent;
  }

  private void charge(long operations) {
    spent += operations;
    if (spent > allowance) {
      throw new Overrun();
    }
  }

  @Override
  public int tick() {
    return tick;
  }

  @Override
  public GridMap map() {
    return world.map();
  }

  @Override
  public Position position() {
    return world.tank();
  }

  @Override
  public double heading() {
    return world.heading();
  }

  @Override
  public Position enemy() {
    return world.enemy();
  }

  @Override
  public double angleTo(Position target) {
    charge(ANGLE);
    return Math.IEEEremainder(
        StrictMath.atan2(target.y() - position().y(), target.x() - position().x()) - heading(),
        2 * Math.PI);
  }

  /** Walks the cells that the line crosses, always over the nearer border. */
  @Override
  public boolean lineOfSight(Position target) {
    charge(CALL);
    double across = target.x() - position().x();
    double down = target.y() - position().y();
    Point end = target.cell();
    for (Point at = position().cell(); map().isOpen(at); ) {
      charge(CELL_OF_A_LINE);
      if (at.equals(end)) {
        return true;
      }
      double toSide =
          at.x() == end.x()
              ? Double.POSITIVE_INFINITY
              : (at.x() + (across > 0 ? 1 : 0) - position().x()) / across;
      double toEdge =
          at.y() == end.y()
              ? Double.POSITIVE_INFINITY
              : (at.y() + (down > 0 ? 1 : 0) - position().y()) / down;
      at =
          toSide < toEdge
              ? new Point(at.x() + (across > 0 ? 1 : -1), at.y())
              : new Point(at.x(), at.y() + (down > 0 ? 1 : -1));
    }
    return false;
  }

  @Override
  public List<Point> bfs(Point from, Point to) {
    return search(from, to, finder::bfs, STORED_CELL);
  }

  @Override
  public List<Point> aStar(Point from, Point to, OpenList open) {
    return search(
        from, to, query -> finder.aStar(query, Names.typed(open)), STORED_CELL + ESTIMATE);
  }

  private List<Point> search(
      Point from, Point to, Function<GridQuery, Pathfinder.Found> search, int perStoredCell) {
    charge(CALL);
    if (!map().isOpen(from) || !map().isOpen(to)) {
      return List.of();
    }
    Pathfinder.Found found = search.apply(new GridQuery(map(), from, to, false));
    charge(
        EXPANSION * found.expansions()
            + perStoredCell * found.stored()
            + QUEUE_STEP * found.queueSteps()
            + (long) CELL_OF_A_PATH * found.cells().size());
    return found.cells();
  }
}
