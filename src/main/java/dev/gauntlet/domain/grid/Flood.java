package dev.gauntlet.domain.grid;

import dev.gauntlet.api.Outcome;
import dev.gauntlet.api.grid.GridQuery;
import dev.gauntlet.api.grid.Point;
import dev.gauntlet.search.IntList;
import java.util.List;
import java.util.function.IntPredicate;

/**
 * Breadth-first search over 4 moves. Neighbours come in the order right, down, left, up, and a cell
 * keeps the first parent that reaches it, so the path is always the same.
 */
public final class Flood {
  private final Labels labels = new Labels();
  private final IntList queue = new IntList();
  private int head;

  private void begin(Terrain terrain, Point origin) {
    labels.begin(terrain.cells());
    labels.improve(terrain.cell(origin), 0, 0);
    queue.clear();
    queue.add(terrain.cell(origin));
    head = 0;
  }

  /**
   * Expands one layer. Returns the first new cell that passes the test, or {@link
   * BestFirst#NO_CELL}.
   */
  private int spread(Terrain terrain, Toil toil, IntPredicate isEnd) {
    for (int end = queue.size(); head < end && toil.expand(queue.get(head)); head++) {
      int cell = queue.get(head);
      for (int exits = terrain.exits(cell); exits != 0; exits &= exits - 1) {
        int direction = Integer.numberOfTrailingZeros(exits);
        int neighbour = cell + terrain.offset(direction);
        if (labels.improve(neighbour, labels.cost(cell) + 1, direction)) {
          queue.add(neighbour);
          if (isEnd.test(neighbour)) {
            return neighbour;
          }
        }
      }
    }
    return BestFirst.NO_CELL;
  }

  private int waiting() {
    return queue.size() - head;
  }

  private List<Point> wayBack(int cell, Terrain terrain) {
    return labels.wayBack(cell, queue.get(0), terrain);
  }

  public Outcome<List<Point>> search(Terrain terrain, GridQuery query, Toil toil) {
    begin(terrain, query.start());
    int goal = terrain.cell(query.goal());
    while (!labels.isReached(goal)) {
      if (waiting() == 0 || toil.isStopped()) {
        return toil.failure();
      }
      spread(terrain, toil, cell -> cell == goal);
    }
    return Outcome.optimal(labels.wayTo(goal, queue.get(0), terrain));
  }

  /**
   * The side with the smaller frontier takes a whole layer, so the first meeting is on a shortest
   * path.
   */
  public static Outcome<List<Point>> meet(
      Flood forward, Flood backward, Terrain terrain, GridQuery query, Toil toil) {
    forward.begin(terrain, query.start());
    backward.begin(terrain, query.goal());
    int meeting =
        query.start().equals(query.goal()) ? terrain.cell(query.start()) : BestFirst.NO_CELL;
    while (meeting == BestFirst.NO_CELL) {
      Flood side = forward.waiting() <= backward.waiting() ? forward : backward;
      if (side.waiting() == 0 || toil.isStopped()) {
        return toil.failure();
      }
      meeting =
          side.spread(terrain, toil, (side == forward ? backward : forward).labels::isReached);
    }
    return Outcome.optimal(
        BestFirst.joined(forward.wayBack(meeting, terrain), backward.wayBack(meeting, terrain)));
  }

  /** The cells put in the queue. */
  public long stored() {
    return queue.size();
  }
}
