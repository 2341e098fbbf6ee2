package dev.gauntlet.domain.grid.hub;

import dev.gauntlet.api.grid.Point;
import dev.gauntlet.domain.grid.search.GridGraph;
import dev.gauntlet.domain.grid.search.JumpTable;
import dev.gauntlet.search.IntList;
import java.util.stream.IntStream;

/**
 * Connects any cell to the {@link SubgoalGraph}. A shortest path from a cell is either a straight
 * shot, or can make its first turn at one of the cell's successors in jump point search. Those are
 * subgoals, and far fewer than the subgoals that the cell can see.
 */
final class Entrances {
  /** Cells get stored lists until those hold this many subgoals. Later cells are scanned anew. */
  private static final int MAX_STORED = 1 << 23;

  private final GridGraph grid;
  private final JumpTable jumps;
  private final int[] subgoalAt;

  /** The list of a cell lies in {@link #stored}, from its start to that of the next cell. */
  private final int[] starts;

  private final int[] stored;

  Entrances(GridGraph grid, SubgoalGraph graph) {
    this.grid = grid;
    jumps = new JumpTable(grid);
    subgoalAt = graph.subgoalsByCell();
    IntList firsts = new IntList();
    IntList lists = new IntList();
    IntList subgoals = new IntList();
    firsts.add(0);
    for (int cell = 0; cell < grid.cells() && cell + lists.size() < MAX_STORED; cell++) {
      if (grid.exits(cell) != 0) {
        scan(cell, subgoals);
        IntStream.of(subgoals.toArray()).forEach(lists::add);
      }
      firsts.add(lists.size());
    }
    starts = firsts.toArray();
    stored = lists.toArray();
  }

  long bytes() {
    return jumps.bytes()
        + (long) Integer.BYTES * (subgoalAt.length + starts.length + stored.length);
  }

  /** Lists the successors of a cell. Each is a straight shot from it. */
  void list(Point from, IntList subgoals) {
    int cell = grid.cell(from);
    if (cell + 1 >= starts.length) {
      scan(cell, subgoals);
      return;
    }
    subgoals.clear();
    for (int index = starts[cell]; index < starts[cell + 1]; index++) {
      subgoals.add(stored[index]);
    }
  }

  private void scan(int origin, IntList subgoals) {
    subgoals.clear();
    for (int direction = 0; direction < 4; direction++) {
      int jump = jumps.get(origin, direction);
      if (JumpTable.endsAtJumpPoint(jump)) {
        subgoals.add(subgoalAt[origin + JumpTable.steps(jump) * grid.offset(direction)]);
      }
      listBeside(origin, 4 + direction, direction, subgoals);
      listBeside(origin, 4 + direction, (direction + 1) & 3, subgoals);
    }
  }

  /**
   * Lists the jump points that lie straight off a diagonal. One is left out if the way through the
   * one before it is as short, as along a wall that runs in steps.
   */
  private void listBeside(int origin, int diagonal, int straight, IntList subgoals) {
    int before = jumps.get(origin, straight);
    int cellBefore = origin;
    int gap = 0;
    int cell = origin;
    for (int along = jumps.get(cell, diagonal);
        JumpTable.endsAtJumpPoint(along);
        along = jumps.get(cell, diagonal)) {
      cell += JumpTable.steps(along) * grid.offset(diagonal);
      gap += JumpTable.steps(along);
      int jump = jumps.get(cell, straight);
      if (JumpTable.endsAtJumpPoint(jump)) {
        boolean isCovered =
            JumpTable.endsAtJumpPoint(before)
                && before <= jump
                && isFree(
                    cellBefore + JumpTable.steps(before) * grid.offset(straight), diagonal, gap);
        if (!isCovered) {
          subgoals.add(subgoalAt[cell + JumpTable.steps(jump) * grid.offset(straight)]);
        }
        before = jump;
        cellBefore = cell;
        gap = 0;
      }
    }
  }

  /** Whether so many diagonal steps can be made from a cell. */
  private boolean isFree(int from, int diagonal, int steps) {
    int cell = from;
    for (int left = steps; left > 0; ) {
      int jumped = JumpTable.steps(jumps.get(cell, diagonal));
      if (jumped == 0) {
        return false;
      }
      cell += jumped * grid.offset(diagonal);
      left -= jumped;
    }
    return true;
  }

  /**
   * Whether diagonal steps and then straight ones lead from one cell to another. It is false if the
   * straight part passes a jump point.
   */
  boolean isStraightShot(Point from, Point to) {
    int across = to.x() - from.x();
    int down = to.y() - from.y();
    int diagonal = across > 0 ? (down > 0 ? 4 : 7) : (down > 0 ? 5 : 6);
    int steps = Math.min(Math.abs(across), Math.abs(down));
    int straight = Math.abs(across) > Math.abs(down) ? (across > 0 ? 0 : 2) : (down > 0 ? 1 : 3);
    int cell = grid.cell(from);
    return isFree(cell, diagonal, steps)
        && JumpTable.steps(jumps.get(cell + steps * grid.offset(diagonal), straight))
            >= Math.abs(Math.abs(across) - Math.abs(down));
  }
}
