package dev.gauntlet.domain.slide.pattern;

import dev.gauntlet.domain.slide.board.Layout;
import java.util.BitSet;

/**
 * Fills a pattern database (Korf and Felner, 2002). For each placement of a few tiles, the table
 * holds the fewest moves of those tiles that bring them all home, capped at 127, or 0 if the
 * placement cannot occur. The index of a placement has a digit for each tile's cell, in the base of
 * the number of cells, with the tile whose home comes first lowest. Other tiles move for free, so
 * the databases of disjoint patterns can be added.
 *
 * <p>The builder is a bit-parallel breadth-first search from the goal. A state is a region of
 * {@link Placements} and an order of the tiles, and each region has a bit set of orders. The moves
 * out of a region are worked out once for all its orders. A move that keeps the order, as every
 * horizontal move does, copies 64 states in one operation.
 */
final class TableBuilder {

  private final Placements placements;
  private final TileOrders orders;
  private final byte[] table;
  private final int wordsPerRegion;
  private final long[] expanded;

  /**
   * The states of this layer and the next. They never share a region, because each move changes the
   * parity of one tile's cell.
   */
  private final long[] reached;

  /** For each combination, the orders whose entry has been written. */
  private final long[] recorded;

  /** For each order and each position, the weight of that tile's digit in an index. */
  private final int[] weights;

  /** The occupied cells around the region that is being expanded, in rising order. */
  private final int[] cells;

  /** The orders that are being expanded, as a bit set and as a list. */
  private final long[] newSet;

  private final int[] newList;
  private int newCount;
  private BitSet nextLayer = new BitSet();

  private TableBuilder(Placements placements, byte[] table) {
    this.placements = placements;
    this.table = table;
    orders = placements.orders();
    wordsPerRegion = (orders.count() + Long.SIZE - 1) / Long.SIZE;
    expanded = new long[placements.regions() * wordsPerRegion];
    reached = new long[expanded.length];
    recorded = new long[placements.combinations() * wordsPerRegion];
    cells = new int[orders.tiles()];
    weights = new int[orders.count() * cells.length];
    for (int order = 0; order < orders.count(); order++) {
      int[] tiles = orders.tilesIn(order);
      for (int position = 0; position < tiles.length; position++) {
        weights[order * tiles.length + position] = weight(placements.layout(), tiles[position]);
      }
    }
    newSet = new long[wordsPerRegion];
    newList = new int[orders.count()];
  }

  /** Returns the weight of a digit of an index, which is the size of a table for so many tiles. */
  static int weight(Layout layout, int digit) {
    return digit == 0 ? 1 : Math.multiplyExact(layout.cells(), weight(layout, digit - 1));
  }

  /** Fills a table that holds only zeros. */
  static void fill(byte[] table, Placements placements, Pattern goal) {
    new TableBuilder(placements, table).searchFrom(goal);
  }

  private void searchFrom(Pattern goal) {
    int goalRegion = placements.region(goal.homes(), goal.blank());
    reached[goalRegion * wordsPerRegion] = 1;
    nextLayer.set(goalRegion);
    for (int depth = 0; !nextLayer.isEmpty(); depth++) {
      BitSet layer = nextLayer;
      nextLayer = new BitSet(placements.regions());
      for (int region = layer.nextSetBit(0); region >= 0; region = layer.nextSetBit(region + 1)) {
        takeNewOrders(region);
        if (newCount > 0) {
          record(region, (byte) Math.min(depth, Byte.MAX_VALUE));
          expand(region);
        }
      }
    }
  }

  private void takeNewOrders(int region) {
    int count = 0;
    for (int word = 0; word < wordsPerRegion; word++) {
      int index = region * wordsPerRegion + word;
      newSet[word] = reached[index] & ~expanded[index];
      expanded[index] = reached[index];
      for (long rest = newSet[word]; rest != 0; rest &= rest - 1) {
        newList[count++] = word * Long.SIZE + Long.numberOfTrailingZeros(rest);
      }
    }
    newCount = count;
  }

  /**
   * Writes the entries of the new orders, unless another region of their combination came first.
   */
  private void record(int region, byte depth) {
    long occupied = placements.occupiedAround(region);
    int firstWord = placements.combination(occupied) * wordsPerRegion;
    for (int position = 0; position < cells.length; position++, occupied &= occupied - 1) {
      cells[position] = Layout.first(occupied);
    }
    for (int word = 0; word < wordsPerRegion; word++) {
      for (long rest = newSet[word] & ~recorded[firstWord + word]; rest != 0; rest &= rest - 1) {
        table[index(word * Long.SIZE + Long.numberOfTrailingZeros(rest))] = depth;
      }
      recorded[firstWord + word] |= newSet[word];
    }
  }

  private int index(int order) {
    int index = 0;
    for (int position = 0; position < cells.length; position++) {
      index += cells[position] * weights[order * cells.length + position];
    }
    return index;
  }

  private void expand(int region) {
    Layout layout = placements.layout();
    long occupied = placements.occupiedAround(region);
    for (int move = 0; move < Layout.MOVES; move++) {
      long movers = layout.moved(placements.cellsOf(region), move) & occupied;
      for (; movers != 0; movers &= movers - 1) {
        int from = Layout.first(movers);
        int to = from - layout.stride(move);
        long after = occupied ^ (1L << from) ^ (1L << to);
        int successor = placements.region(after, from);
        nextLayer.set(successor);
        reach(
            successor * wordsPerRegion,
            TileOrders.position(occupied, from),
            TileOrders.position(after, to));
      }
    }
  }

  /** Marks what the new orders become when one tile changes its position in them. */
  private void reach(int firstWord, int fromPosition, int toPosition) {
    if (fromPosition == toPosition) {
      for (int word = 0; word < wordsPerRegion; word++) {
        reached[firstWord + word] |= newSet[word];
      }
      return;
    }
    int shift = orders.shift(fromPosition, toPosition);
    for (int index = 0; index < newCount; index++) {
      int order = orders.after(shift, newList[index]);
      reached[firstWord + (order >>> 6)] |= 1L << order;
    }
  }
}
