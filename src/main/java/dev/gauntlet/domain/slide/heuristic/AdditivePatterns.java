package dev.gauntlet.domain.slide.heuristic;

import dev.gauntlet.domain.slide.board.Layout;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Additive pattern databases: a partition of the tiles, with a {@link PatternDatabase} for each
 * part. Immutable.
 */
public final class AdditivePatterns {
  private final byte[][] tables;
  private final int[] patternOf;
  private final int[] shiftOf;

  AdditivePatterns(Layout layout, int blankHome, List<int[]> partition) {
    tables = new byte[partition.size()][];
    patternOf = new int[layout.cells()];
    shiftOf = new int[layout.cells()];
    for (int pattern = 0; pattern < tables.length; pattern++) {
      int[] tiles = partition.get(pattern);
      tables[pattern] = PatternDatabase.build(layout, blankHome, tiles);
      for (int index = 0; index < tiles.length; index++) {
        patternOf[tiles[index]] = pattern;
        shiftOf[tiles[index]] = index * layout.bitsPerCell();
      }
    }
  }

  /** Splits the tiles into groups of at most {@code size} whose homes lie close together. */
  static List<int[]> partition(Layout layout, int blankHome, int size) {
    List<int[]> partition = new ArrayList<>();
    long rest = layout.open() & ~(1L << blankHome);
    while (rest != 0) {
      int[] group = new int[Math.min(size, Long.bitCount(rest))];
      int[] distanceSums = new int[layout.cells()];
      for (int index = 0; index < group.length; index++) {
        group[index] = nearestCell(rest, distanceSums);
        rest &= ~(1L << group[index]);
        int[] steps = layout.stepsTo(group[index]);
        Arrays.setAll(distanceSums, cell -> distanceSums[cell] + steps[cell]);
      }
      partition.add(group);
    }
    return partition;
  }

  private static int nearestCell(long cells, int[] distanceSums) {
    int best = Layout.first(cells);
    for (long rest = cells; rest != 0; rest &= rest - 1) {
      if (distanceSums[Layout.first(rest)] < distanceSums[best]) {
        best = Layout.first(rest);
      }
    }
    return best;
  }

  /**
   * Returns the sum of the databases, for a board that a symmetry maps to theirs.
   *
   * @param image for each cell of that board, the matching cell of the databases' board
   */
  Estimator mappedBy(int[] image) {
    return new View(image);
  }

  /** The databases, looked up through the symmetry of one board. */
  public final class View implements Estimator {
    private final int[] image;
    private final int[] placements = new int[tables.length];
    private final int[] moves = new int[tables.length];
    private int sum;

    private View(int[] image) {
      this.image = image;
    }

    public byte[][] tables() {
      return tables;
    }

    /**
     * Returns the bits that a tile in a cell adds to the placements of all patterns, concatenated
     * from the low bits up. They fit in a long for boards of up to 16 cells.
     */
    public long partOfPlacements(int tile, int cell) {
      long part = (long) image[cell] << shiftOf[image[tile]];
      for (int pattern = 0; pattern < patternOf[image[tile]]; pattern++) {
        part *= tables[pattern].length;
      }
      return part;
    }

    @Override
    public int reset(int[] tiles) {
      Arrays.fill(placements, 0);
      for (int cell = 0; cell < tiles.length; cell++) {
        if (tiles[cell] != Layout.NONE) {
          int tile = image[tiles[cell]];
          placements[patternOf[tile]] |= image[cell] << shiftOf[tile];
        }
      }
      for (int pattern = 0; pattern < placements.length; pattern++) {
        lookUp(pattern);
      }
      return sum;
    }

    @Override
    public int slide(int[] tiles, int from, int to) {
      int tile = image[tiles[to]];
      placements[patternOf[tile]] ^= (image[from] ^ image[to]) << shiftOf[tile];
      lookUp(patternOf[tile]);
      return sum;
    }

    private void lookUp(int pattern) {
      int found = tables[pattern][placements[pattern]];
      sum += found - moves[pattern];
      moves[pattern] = found;
    }
  }
}
