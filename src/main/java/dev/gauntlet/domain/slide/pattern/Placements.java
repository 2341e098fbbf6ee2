package dev.gauntlet.domain.slide.pattern;

import dev.gauntlet.domain.slide.board.Layout;
import java.util.function.LongConsumer;
import java.util.stream.LongStream;

/**
 * Numbers the ways to place a given number of tiles on a layout, without gaps.
 *
 * <p>A <em>combination</em> is the set of cells that the tiles occupy. They split the other cells
 * into <em>regions</em>, within each of which the blank moves freely. Combinations are numbered in
 * rising order of their bitboards, and the regions of all combinations are numbered in a row.
 * {@link TileOrders} says which tile is in which cell. Immutable.
 */
final class Placements {
  private final Layout layout;
  private final TileOrders orders;
  private final int cells;
  private final int lowBits;

  /** The number of a combination is the sum of an entry for each half of its bitboard. */
  private final int[] firstWithHighHalf;

  private final int[] rankOfLowHalf;
  private final int combinations;

  /** For each combination and each cell of the blank, the number of the region. */
  private final int[] regionAt;

  /** For each region, the cells of the region and of its combination. */
  private final long[] regionCells;

  private final long[] occupiedCells;

  Placements(Layout layout, int tiles) {
    this.layout = layout;
    orders = new TileOrders(tiles);
    cells = layout.cells();
    lowBits = cells / 2;
    firstWithHighHalf = new int[1 << (cells - lowBits)];
    rankOfLowHalf = new int[1 << lowBits];

    LongStream.Builder subsets = LongStream.builder();
    addSubsets(layout.open(), tiles, 0, subsets);
    long[] all = subsets.build().toArray();
    combinations = all.length;
    regionAt = new int[combinations * cells];
    LongStream.Builder regions = LongStream.builder();
    LongStream.Builder occupied = LongStream.builder();
    int regionCount = 0;
    for (int number = 0; number < combinations; number++) {
      int high = (int) (all[number] >>> lowBits);
      if (number == 0 || high != all[number - 1] >>> lowBits) {
        firstWithHighHalf[high] = number;
      }
      rankOfLowHalf[lowHalf(all[number])] = number - firstWithHighHalf[high];
      for (long free = layout.open() & ~all[number]; free != 0; regionCount++) {
        long region = layout.region(Layout.first(free), all[number]);
        for (long rest = region; rest != 0; rest &= rest - 1) {
          regionAt[number * cells + Layout.first(rest)] = regionCount;
        }
        regions.add(region);
        occupied.add(all[number]);
        free &= ~region;
      }
    }
    regionCells = regions.build().toArray();
    occupiedCells = occupied.build().toArray();
  }

  /** Adds, in rising order, each union of {@code chosen} with {@code size} of the candidates. */
  private static void addSubsets(long candidates, int size, long chosen, LongConsumer subsets) {
    if (size == 0) {
      subsets.accept(chosen);
      return;
    }
    for (long rest = candidates; rest != 0; rest &= rest - 1) {
      long highest = Long.lowestOneBit(rest);
      addSubsets(candidates & (highest - 1), size - 1, chosen | highest, subsets);
    }
  }

  private int lowHalf(long occupied) {
    return (int) occupied & (rankOfLowHalf.length - 1);
  }

  Layout layout() {
    return layout;
  }

  TileOrders orders() {
    return orders;
  }

  int combinations() {
    return combinations;
  }

  int regions() {
    return regionCells.length;
  }

  int combination(long occupied) {
    return firstWithHighHalf[(int) (occupied >>> lowBits)] + rankOfLowHalf[lowHalf(occupied)];
  }

  int region(long occupied, int blank) {
    return regionAt[combination(occupied) * cells + blank];
  }

  long cellsOf(int region) {
    return regionCells[region];
  }

  /** Returns the cells of the combination that a region belongs to. */
  long occupiedAround(int region) {
    return occupiedCells[region];
  }
}
