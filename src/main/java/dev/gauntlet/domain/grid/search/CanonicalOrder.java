package dev.gauntlet.domain.grid.search;

/**
 * Of all equally short paths, a search need follow only the one that makes its diagonal steps first
 * (Harabor and Grastien, 2011; Sturtevant and Rabin, 2016). Such a path leaves a straight run only
 * where a wall beside it ends. So most cells are generated once, not by each of their neighbours.
 */
final class CanonicalOrder {
  /** By the direction of arrival and the exits. */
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

  /** Those of a cell's exits by which such a path may go on, a bit for each direction. */
  static int onward(int arrival, int exits) {
    return ONWARD[(arrival << Byte.SIZE) | exits] & 0xFF;
  }

  private static int afterDiagonal(int arrival) {
    return (1 << arrival) | (1 << (arrival - 4)) | (1 << (arrival - 3) % 4);
  }

  /**
   * A side is of use only if the cell before had no way to it, which shows in the diagonal back.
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
