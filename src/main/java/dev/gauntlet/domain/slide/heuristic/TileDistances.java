package dev.gauntlet.domain.slide.heuristic;

import dev.gauntlet.domain.slide.board.Board;
import dev.gauntlet.domain.slide.board.Layout;
import java.util.Arrays;

/**
 * The sum of each tile's distance from its home. A move takes one tile one step, so it changes the
 * sum by exactly one.
 */
public final class TileDistances implements Estimator {
  private final int[][] steps;
  private int sum;

  private TileDistances(Layout layout) {
    steps = new int[layout.cells()][];
    Arrays.setAll(steps, layout::stepsTo);
  }

  /** Returns Manhattan distance, which ignores the walls. */
  public static TileDistances manhattan(Board board) {
    return new TileDistances(new Layout(board.layout().width(), board.layout().height(), 0));
  }

  /** Returns the heuristic whose distances go around the walls. */
  public static TileDistances wallAware(Board board) {
    return new TileDistances(board.layout());
  }

  /** Returns the distance from a cell to the home of a tile. */
  public int of(int tile, int cell) {
    return steps[tile][cell];
  }

  @Override
  public int reset(int[] tiles) {
    sum = 0;
    for (int cell = 0; cell < tiles.length; cell++) {
      sum += tiles[cell] == Layout.NONE ? 0 : of(tiles[cell], cell);
    }
    return sum;
  }

  @Override
  public int slide(int[] tiles, int from, int to) {
    sum += of(tiles[to], to) - of(tiles[to], from);
    return sum;
  }
}
