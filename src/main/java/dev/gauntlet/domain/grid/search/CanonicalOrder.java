package dev.gauntlet.domain.grid.search;

/**
 * The canonical ordering of grid paths (Harabor and Grastien, 2011; Sturtevant and Rabin, 2016). Of
 * all equally short paths, a search follows only the one that makes its diagonal steps first. Such
 * a path leaves a straight line only where a wall beside it ends. So most cells are generated once,
 * instead of once by each neighbour.
 */
final class CanonicalOrder {

  /** The results of {@link #onward}, indexed by the direction of arrival and the exits. */
  private static final byte[] ONWARD = new byte[8 << Byte.SIZE];

  static {
    for (int index = 0; index < ONWARD.length; index++) {
      int arrival = index >>> Byte.SIZE;
      int exits = index & 0xFF;
      ONWARD[index] =
          (byte) (exits & (arrival < 4 ? afterStraight(arrival, exits) : afterDiagonal(arrival)));
    }
  }

  private CanonicalOrder() {}

  /**
   * Returns the exits by which a canonical path may leave a cell, with a bit for each direction.
   */
  static int onward(int arrival, int exits) {
    return ONWARD[(arrival << Byte.SIZE) | exits] & 0xFF;
  }

  private static int afterDiagonal(int arrival) {
    return (1 << arrival) | (1 << (arrival - 4)) | (1 << (arrival - 3) % 4);
  }

  /**
   * A canonical path turns to a side only if the previous cell could not step to that side. That is
   * the case when the diagonal exit back to that side is missing.
   */
  private static int afterStraight(int arrival, int exits) {
    int right = (arrival + 1) % 4;
    int back = (arrival + 2) % 4;
    int left = (arrival + 3) % 4;
    return (1 << arrival)
        | ((exits & (1 << (4 + right))) == 0 ? (1 << right) | (1 << (4 + arrival)) : 0)
        | ((exits & (1 << (4 + back))) == 0 ? (1 << left) | (1 << (4 + left)) : 0);
  }
}
