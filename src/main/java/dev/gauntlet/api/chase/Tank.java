package dev.gauntlet.api.chase;

import dev.gauntlet.api.grid.GridMap;
import dev.gauntlet.api.grid.Point;
import java.util.List;

/**
 * The tank as a policy sees it in one tick. The methods {@link #angleTo}, {@link #lineOfSight},
 * {@link #bfs} and {@link #aStar} cost operations. A method that passes the tick's limit of
 * operations does not return, and ends the policy's call.
 */
public interface Tank {

  /** The data structure that holds the open cells of A*. */
  enum OpenList {
    /** A list that is scanned whole for each cell. */
    LIST,
    /** A binary heap. */
    HEAP,
    /** Queues by priority. */
    BUCKETS
  }

  /** The ticks that have passed. */
  int tick();

  /** The map. */
  GridMap map();

  /** Where the tank is. */
  Position position();

  /** The direction in which the tank points, in radians from the x axis towards the y axis. */
  double heading();

  /** Where the enemy is. */
  Position enemy();

  /** The turn that would point the tank at a target, in radians from -π to π. */
  double angleTo(Position target);

  /** Whether the straight line from the tank to a target crosses no wall. */
  boolean lineOfSight(Position target);

  /**
   * Finds a shortest 4-connected path by breadth-first search. The list holds every cell of the
   * path, both ends included, and is empty if there is no path.
   */
  List<Point> bfs(Point from, Point to);

  /** Finds a shortest 4-connected path by A*, and returns it in the form that {@link #bfs} does. */
  List<Point> aStar(Point from, Point to, OpenList open);
}
