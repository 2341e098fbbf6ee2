package dev.gauntlet.domain.slide.heuristic;

import dev.gauntlet.domain.slide.board.Board;
import dev.gauntlet.domain.slide.board.Layout;

/**
 * The linear-conflict heuristic (Hansson, Mayer and Yung, 1992). It counts the moves that Manhattan
 * distance misses because tiles cannot pass each other within a line. Of the tiles that are in
 * their home line, only an increasing subsequence can stay there. Each of the others must leave the
 * line and come back.
 */
public final class LinearConflicts implements Estimator {
  private final BoardLines lines;
  private final int[] detours;
  private int sum;

  private LinearConflicts(BoardLines lines) {
    this.lines = lines;
    detours = new int[lines.count()];
  }

  /** Returns Manhattan distance plus the conflicts in rows and in columns. */
  public static Estimator withManhattan(Board board) {
    Estimator rows = new LinearConflicts(BoardLines.rows(board.layout()));
    Estimator columns = new LinearConflicts(BoardLines.columns(board.layout()));
    return new Estimator.Sum(TileDistances.manhattan(board), new Estimator.Sum(rows, columns));
  }

  @Override
  public int reset(int[] tiles) {
    for (int line = 0; line < detours.length; line++) {
      recount(tiles, line);
    }
    return sum;
  }

  @Override
  public int slide(int[] tiles, int from, int to) {
    int homeLine = lines.lineOf(tiles[to]);
    if ((lines.lineOf(from) == homeLine) != (lines.lineOf(to) == homeLine)) {
      recount(tiles, homeLine);
    }
    return sum;
  }

  /**
   * Finds the longest increasing subsequence by patience sorting, with a bit for the top of each
   * pile. Each tile that starts no pile is one conflict.
   */
  private void recount(int[] tiles, int line) {
    long pileTops = 0;
    int conflicts = 0;
    for (int position = line * lines.length(); position < (line + 1) * lines.length(); position++) {
      int tile = tiles[lines.cellAt(position)];
      if (tile != Layout.NONE && lines.lineOf(tile) == line) {
        long top = 1L << lines.positionOf(tile);
        long covered = Long.lowestOneBit(pileTops & -top);
        pileTops ^= covered | top;
        conflicts += Long.bitCount(covered);
      }
    }
    sum += 2 * conflicts - detours[line];
    detours[line] = 2 * conflicts;
  }
}
