package dev.gauntlet.domain.grid.search;

import dev.gauntlet.api.grid.Point;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/**
 * The label of each cell in a search: its cost, whether it is closed, and the direction in which it
 * was reached, packed into one long. The top bits hold a counter that falls with each search. So a
 * label from an earlier search looks like a very high cost, and the array seldom needs clearing.
 */
final class CellLabels {
  private static final int COST_SHIFT = 4;
  private static final int SEARCH_SHIFT = 50;
  private static final long CLOSED = 8;
  private static final long LOW_BITS = (1 << COST_SHIFT) - 1;

  private long[] labels = new long[0];
  private long search;

  /** Starts a new search on a graph with this many cells. */
  void begin(int cells) {
    if (labels.length < cells || search == 0) {
      labels = labels.length < cells ? new long[cells] : labels;
      Arrays.fill(labels, Long.MAX_VALUE);
      search = Long.MAX_VALUE >>> SEARCH_SHIFT << SEARCH_SHIFT;
    }
    search -= 1L << SEARCH_SHIFT;
  }

  /** Labels a cell, if that lowers its cost. Returns whether it did. */
  boolean improve(int cell, long cost, int direction) {
    long label = search | (cost << COST_SHIFT);
    if ((label | LOW_BITS) >= labels[cell]) {
      return false;
    }
    labels[cell] = label | direction;
    return true;
  }

  boolean isReached(int cell) {
    return labels[cell] >>> SEARCH_SHIFT == search >>> SEARCH_SHIFT;
  }

  long cost(int cell) {
    return (labels[cell] - search) >>> COST_SHIFT;
  }

  int direction(int cell) {
    return (int) labels[cell] & 7;
  }

  boolean isClosed(int cell) {
    return (labels[cell] & CLOSED) != 0;
  }

  void close(int cell) {
    labels[cell] |= CLOSED;
  }

  /** Returns the waypoints of the path from a cell back to the origin, both ends included. */
  List<Point> pathBack(int cell, int origin, GridGraph graph) {
    List<Point> waypoints = new ArrayList<>();
    for (int last = -1; cell != origin; cell -= graph.offset(last)) {
      if (direction(cell) != last) {
        waypoints.add(graph.point(cell));
      }
      last = direction(cell);
    }
    waypoints.add(graph.point(origin));
    return waypoints;
  }

  /** Returns the waypoints of the path from the origin to a cell, both ends included. */
  List<Point> pathTo(int cell, int origin, GridGraph graph) {
    List<Point> waypoints = pathBack(cell, origin, graph);
    Collections.reverse(waypoints);
    return waypoints;
  }
}
