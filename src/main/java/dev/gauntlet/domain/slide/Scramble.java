package dev.gauntlet.domain.slide;

import dev.gauntlet.api.slide.SlidePuzzle;
import java.util.Arrays;
import java.util.random.RandomGenerator;

/** Makes solvable puzzles by walking the blank at random from the goal. */
final class Scramble {
  private Scramble() {}

  /** The puzzle after so many moves, none of which takes back the last unless it must. */
  static SlidePuzzle of(Layout layout, Goal style, int moves, RandomGenerator random) {
    int[] walls = new int[layout.cells()];
    Arrays.setAll(walls, cell -> layout.isOpen(cell) ? SlidePuzzle.BLANK : SlidePuzzle.WALL);
    int[] goal = style.arrangement(walls);
    int[] cells = goal.clone();
    int blank = Board.blankIn(goal);
    int previous = blank;
    for (int move = 0; move < moves; move++) {
      long onward = layout.around(1L << blank) & ~(1L << previous);
      int next = onward == 0 ? previous : anyOf(onward, random);
      cells[blank] = cells[next];
      cells[next] = SlidePuzzle.BLANK;
      previous = blank;
      blank = next;
    }
    return new SlidePuzzle(layout.width(), cells, goal);
  }

  /** A random cell of a set that is not empty. */
  static int anyOf(long cells, RandomGenerator random) {
    long rest = cells;
    for (int skipped = random.nextInt(Long.bitCount(cells)); skipped > 0; skipped--) {
      rest &= rest - 1;
    }
    return Layout.first(rest);
  }
}
