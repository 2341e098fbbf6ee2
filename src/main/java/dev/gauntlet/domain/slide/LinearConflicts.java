package dev.gauntlet.domain.slide;

/**
 * The moves that Manhattan distance misses because tiles cannot pass each other within a line
 * (Hansson, Mayer and Yung, 1992). Of the tiles that are in their home line, only an increasing
 * subsequence can stay there; each of the others must step out and back.
 */
final class LinearConflicts implements Estimator {
  private final Lines lines;
  private final int[] detours;
  private int sum;

  private LinearConflicts(Lines lines) {
    this.lines = lines;
    detours = new int[lines.count()];
  }

  /** Manhattan distance plus the conflicts in rows and in columns. */
  static Estimator withManhattan(Board board) {
    Estimator rows = new LinearConflicts(Lines.rows(board.layout()));
    Estimator columns = new LinearConflicts(Lines.columns(board.layout()));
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
   * Patience sorting, with a bit for the top of each pile: a tile that starts no pile must leave.
   */
  private void recount(int[] tiles, int line) {
    long pileTops = 0;
    int leavers = 0;
    for (int place = line * lines.length(); place < (line + 1) * lines.length(); place++) {
      int tile = tiles[lines.cellAt(place)];
      if (tile != Layout.NONE && lines.lineOf(tile) == line) {
        long top = 1L << lines.placeOf(tile);
        long covered = Long.lowestOneBit(pileTops & -top);
        pileTops ^= covered | top;
        leavers += Long.bitCount(covered);
      }
    }
    sum += 2 * leavers - detours[line];
    detours[line] = 2 * leavers;
  }
}
