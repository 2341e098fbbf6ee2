package dev.gauntlet.domain.slide.heuristic;

import dev.gauntlet.domain.slide.board.Board;
import dev.gauntlet.domain.slide.board.Layout;
import java.util.stream.IntStream;

/**
 * Takahashi's inversion distance, for either rows or columns: the moves between lines that are
 * needed to sort the tiles, read line by line.
 *
 * <p>A move within a line keeps the order of the tiles. A move to the next line jumps over some
 * tiles, so it removes at most that many inversions. If every jump passes an odd number of tiles,
 * each jump also flips the parity of the number of inversions.
 */
public final class InversionDistance implements Estimator {
  private final BoardLines lines;
  private final int longestJump;
  private final boolean jumpsAreOdd;
  private int count;

  private InversionDistance(Layout layout, BoardLines lines) {
    this.lines = lines;
    int longest = 1;
    boolean odd = true;
    for (int from = 0, to = lines.length(); to < layout.cells(); from++, to++) {
      if (layout.isOpen(lines.cellAt(from)) && layout.isOpen(lines.cellAt(to))) {
        int jump =
            (int) IntStream.range(from + 1, to).map(lines::cellAt).filter(layout::isOpen).count();
        longest = Math.max(longest, jump);
        odd &= jump % 2 == 1;
      }
    }
    longestJump = longest;
    jumpsAreOdd = odd;
  }

  /** Returns the vertical moves that the rows need, plus the horizontal moves of the columns. */
  public static Estimator distance(Board board) {
    Layout layout = board.layout();
    return new Estimator.Sum(
        new InversionDistance(layout, BoardLines.rows(layout)),
        new InversionDistance(layout, BoardLines.columns(layout)));
  }

  @Override
  public int reset(int[] tiles) {
    count = 0;
    long seen = 0;
    for (int position = 0; position < tiles.length; position++) {
      int tile = tiles[lines.cellAt(position)];
      if (tile != Layout.NONE) {
        count += Long.bitCount(seen >>> lines.positionOf(tile));
        seen |= 1L << lines.positionOf(tile);
      }
    }
    return moves();
  }

  @Override
  public int slide(int[] tiles, int from, int to) {
    int rank = lines.positionOf(tiles[to]);
    int source = lines.positionOf(from);
    int target = lines.positionOf(to);
    int gainIfForward = 0;
    for (int position = Math.min(source, target) + 1;
        position < Math.max(source, target);
        position++) {
      int jumped = tiles[lines.cellAt(position)];
      if (jumped != Layout.NONE) {
        gainIfForward += Integer.signum(lines.positionOf(jumped) - rank);
      }
    }
    count += source < target ? gainIfForward : -gainIfForward;
    return moves();
  }

  private int moves() {
    int moves = (count + longestJump - 1) / longestJump;
    return jumpsAreOdd ? moves + ((moves ^ count) & 1) : moves;
  }
}
