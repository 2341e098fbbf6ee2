package dev.gauntlet.domain.slide.heuristic;

/**
 * A heuristic that follows one board from move to move. Tiles are named as in {@link Board}, and
 * the estimates that it returns are never more than the moves left.
 */
public interface Estimator {
  /** Starts again from the tile in each cell, and returns the estimate. */
  int reset(int[] tiles);

  /** Follows a tile that has just slid, as {@code tiles} shows, and returns the new estimate. */
  int slide(int[] tiles, int from, int to);

  /** The larger of two estimates. */
  record Larger(Estimator first, Estimator second) implements Estimator {
    @Override
    public int reset(int[] tiles) {
      return Math.max(first.reset(tiles), second.reset(tiles));
    }

    @Override
    public int slide(int[] tiles, int from, int to) {
      return Math.max(first.slide(tiles, from, to), second.slide(tiles, from, to));
    }
  }

  /** The sum of two estimates that never count the same move. */
  record Sum(Estimator first, Estimator second) implements Estimator {
    @Override
    public int reset(int[] tiles) {
      return first.reset(tiles) + second.reset(tiles);
    }

    @Override
    public int slide(int[] tiles, int from, int to) {
      return first.slide(tiles, from, to) + second.slide(tiles, from, to);
    }
  }

  /** No estimate, for the searches that use none. */
  record Blind() implements Estimator {
    @Override
    public int reset(int[] tiles) {
      return 0;
    }

    @Override
    public int slide(int[] tiles, int from, int to) {
      return 0;
    }
  }
}
