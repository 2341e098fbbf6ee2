package dev.gauntlet.domain.grid.search;

import java.util.function.IntPredicate;

/**
 * The distance from each cell, in each direction, to the next jump point or else to the wall. On a
 * straight line, a jump point is a cell beside which an opening begins. On a diagonal, it is a cell
 * from which a straight line leads to a jump point. The table takes 16 bytes per cell and is built
 * once per map.
 */
public final class JumpTable {
  private final GridGraph graph;

  /** Each entry is twice the number of steps, plus 1 if they end at a jump point. */
  private final char[] jumps;

  public JumpTable(GridGraph graph) {
    this(graph, cell -> false);
  }

  /** Makes a table in which some further cells are jump points, in every direction. */
  public JumpTable(GridGraph graph, IntPredicate isStop) {
    this.graph = graph;
    jumps = new char[8 * graph.cells()];
    for (int direction = 0; direction < 8; direction++) {
      int offset = graph.offset(direction);
      for (int count = 0; count < graph.cells(); count++) {
        int cell = offset > 0 ? graph.cells() - 1 - count : count;
        if (((graph.exits(cell) >>> direction) & 1) != 0) {
          jumps[8 * cell + direction] =
              (char)
                  (isStop.test(cell + offset) || isJumpPoint(cell + offset, direction)
                      ? 3
                      : 2 + get(cell + offset, direction));
        }
      }
    }
  }

  private boolean isJumpPoint(int cell, int arrival) {
    return arrival < 4
        ? (CanonicalOrder.onward(arrival, graph.exits(cell)) & ~(1 << arrival)) != 0
        : endsAtJumpPoint(get(cell, arrival - 4)) || endsAtJumpPoint(get(cell, (arrival - 3) & 3));
  }

  public int get(int cell, int direction) {
    return jumps[8 * cell + direction];
  }

  public long bytes() {
    return (long) Character.BYTES * jumps.length;
  }

  public static int steps(int jump) {
    return jump >>> 1;
  }

  public static boolean endsAtJumpPoint(int jump) {
    return (jump & 1) != 0;
  }
}
