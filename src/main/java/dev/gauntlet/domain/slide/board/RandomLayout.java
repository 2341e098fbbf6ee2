package dev.gauntlet.domain.slide.board;

import java.util.random.RandomGenerator;

/** Places walls as the DevQuiz did: the last cell stays open, and there are no dead ends. */
public final class RandomLayout {
  private RandomLayout() {}

  /**
   * Draws uniformly from the layouts with this number of walls, which must be less than a quarter
   * of the cells.
   */
  public static Layout of(BoardSize size, int wallCount, RandomGenerator random) {
    long allButLast = (1L << (size.cells() - 1)) - 1;
    while (true) {
      long walls = 0;
      for (int placed = 0; placed < wallCount; placed++) {
        walls |= 1L << Scramble.anyOf(allButLast & ~walls, random);
      }
      Layout layout = new Layout(size.width(), size.height(), walls);
      if (layout.region(size.cells() - 1, 0) == layout.open() && !hasDeadEnd(layout)) {
        return layout;
      }
    }
  }

  private static boolean hasDeadEnd(Layout layout) {
    for (long rest = layout.open(); rest != 0; rest &= rest - 1) {
      if (Long.bitCount(layout.adjacentTo(Long.lowestOneBit(rest))) < 2) {
        return true;
      }
    }
    return false;
  }
}
