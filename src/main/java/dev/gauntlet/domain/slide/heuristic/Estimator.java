package dev.gauntlet.domain.slide.heuristic;

/**
 * An admissible heuristic that is updated incrementally, move by move. Tiles are identified by
 * their homes, as in {@link Board}.
 */
public interface Estimator {
  /** Computes the estimate from the tile in each cell, and returns it. */
  int reset(int[] tiles);

  /**
   * Updates the estimate after a tile has moved, and returns it. {@code tiles} is the new state.
   */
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

  /** An estimate of 0, for the searches that use no heuristic. */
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
