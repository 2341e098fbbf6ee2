package dev.gauntlet.api.chase;

import dev.gauntlet.api.grid.GridMap;
import dev.gauntlet.api.grid.Point;
import java.util.List;

/**
 * What a policy sees and may ask in one tick. The last four methods are charged in operations. One
 * that goes over the tick's allowance does not return: it ends the policy's call.
 */
public interface Tank {
  /** How A* keeps its open cells. */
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

  /** Where it points, in radians from x towards y. */
  double heading();

  /** Where the enemy is. */
  Position enemy();

  /** The turn that would point the tank at a place, from -π to π. */
  double angleTo(Position target);

  /** Whether no wall is on the straight line from the tank to a place. */
  boolean lineOfSight(Position target);

  /**
   * A shortest path of 4 moves by breadth-first search, both ends included; empty if there is none.
   */
  List<Point> bfs(Point from, Point to);

  /** The same by A*. */
  List<Point> aStar(Point from, Point to, OpenList open);
}
