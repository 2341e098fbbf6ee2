package dev.gauntlet.domain.slide.board;

import dev.gauntlet.api.slide.Direction;
import dev.gauntlet.api.slide.SlidePuzzle;
import java.util.Arrays;
import java.util.List;
import java.util.random.RandomGenerator;

/**
 * A solvable puzzle, made by a random walk of the blank from the goal.
 *
 * @param puzzle the puzzle that starts where the walk ended
 * @param answer the walk in reverse
 */
public record Scramble(SlidePuzzle puzzle, List<Direction> answer) {
  /** Makes a walk of this many moves. A move undoes the previous one only in a dead end. */
  public static Scramble of(Layout layout, StandardGoal style, int moves, RandomGenerator random) {
    int[] walls = new int[layout.cells()];
    Arrays.setAll(walls, cell -> layout.isOpen(cell) ? SlidePuzzle.BLANK : SlidePuzzle.WALL);
    int[] goal = style.arrangement(walls);
    int[] cells = goal.clone();
    Direction[] answer = new Direction[moves];
    int blank = Board.blankIn(goal);
    int previous = blank;
    for (int move = moves - 1; move >= 0; move--) {
      long onward = layout.adjacentTo(1L << blank) & ~(1L << previous);
      int next = onward == 0 ? previous : anyOf(onward, random);
      cells[blank] = cells[next];
      cells[next] = SlidePuzzle.BLANK;
      answer[move] = Layout.DIRECTIONS.get(layout.moveBetween(next, blank));
      previous = blank;
      blank = next;
    }
    return new Scramble(new SlidePuzzle(layout.width(), cells, goal), List.of(answer));
  }

  /** Draws a random cell from a set that is not empty. */
  static int anyOf(long cells, RandomGenerator random) {
    long rest = cells;
    for (int skipped = random.nextInt(Long.bitCount(cells)); skipped > 0; skipped--) {
      rest &= rest - 1;
    }
    return Layout.first(rest);
  }
}
