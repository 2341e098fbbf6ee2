package dev.gauntlet.domain.slide.pattern;

/**
 * Numbers the orders in which a pattern's tiles can be met when the board is read row by row. The
 * number of an order is its lexicographic rank, so the goal's order is 0. Immutable.
 */
final class TileOrders {
  private final int tiles;
  private final int count;

  /** For each old and new position of a tile, the order that each order becomes. */
  private final char[] shifted;

  TileOrders(int tiles) {
    this.tiles = tiles;
    count = factorial(tiles);

    shifted = new char[tiles * tiles * count];
    for (int from = 0; from < tiles; from++) {
      for (int order = 0; order < count; order++) {
        shifted[shift(from, from) + order] = (char) order;
      }
      for (int to = from + 1; to < tiles; to++) {
        int weight = factorial(tiles - 1 - to);

        for (int order = 0; order < count; order++) {
          int after = swapped(after(shift(from, to - 1), order), weight, tiles - to);
          shifted[shift(from, to) + order] = (char) after;
          shifted[shift(to, from) + after] = (char) order;
        }
      }
    }
  }

  private static int factorial(int number) {
    return number < 2 ? 1 : number * factorial(number - 1);
  }

  /**
   * Swaps two neighbours in an order. Only their two digits of the Lehmer code change. The second
   * digit has this weight and this base.
   */
  private static int swapped(int order, int weight, int base) {
    int second = order / weight % base;
    int first = order / weight / base % (base + 1);
    int newFirst = first > second ? second : second + 1;
    int newSecond = first > second ? first - 1 : first;
    return order + ((newFirst - first) * base + newSecond - second) * weight;
  }

  int count() {
    return count;
  }

  int tiles() {
    return tiles;
  }

  /** Returns the tile at each position of an order. Tiles are numbered as in the goal's order. */
  int[] tilesIn(int order) {
    int[] sequence = new int[tiles];
    int rest = order;
    for (int position = tiles - 1; position >= 0; position--) {
      sequence[position] = rest % (tiles - position);
      rest /= tiles - position;
      for (int later = position + 1; later < tiles; later++) {
        sequence[later] += sequence[later] >= sequence[position] ? 1 : 0;
      }
    }
    return sequence;
  }

  /** Identifies the change of order when the tile at one position moves to another. */
  int shift(int fromPosition, int toPosition) {
    return (fromPosition * tiles + toPosition) * count;
  }

  /** Returns the order after a {@link #shift}. */
  int after(int shift, int order) {
    return shifted[shift + order];
  }

  /** Returns how many of the occupied cells come before a cell. */
  static int position(long occupied, int cell) {
    return Long.bitCount(occupied & ((1L << cell) - 1));
  }
}
