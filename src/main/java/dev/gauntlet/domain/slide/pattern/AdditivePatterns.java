package dev.gauntlet.domain.slide.pattern;

import dev.gauntlet.domain.slide.board.BoardSize;
import dev.gauntlet.domain.slide.board.Layout;
import dev.gauntlet.process.SharedTables;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/**
 * Additive pattern databases: a partition of the tiles, with a database for each part. Parts that
 * are mirror images of each other share a table. Immutable.
 */
public final class AdditivePatterns {
  /** Tables are built once for all workers if one of them has this many entries. */
  private static final int MIN_SHARED_ENTRIES = 1 << 22;

  /** The start of the name of a table's file. Raise its number when the entries change. */
  private static final String FILE_PREFIX = "slide-patterns-1";

  private final byte[][] tables;
  private final int[] partOf;

  /** For each tile and each cell, what the tile in that cell adds to the index into its table. */
  private final int[][] indexTerms;

  private AdditivePatterns(byte[][] tables, int[] partOf, int[][] indexTerms) {
    this.tables = tables;
    this.partOf = partOf;
    this.indexTerms = indexTerms;
  }

  /** Builds the databases of a partition, or reads them from the cache. */
  public static AdditivePatterns of(Layout layout, int blankHome, List<int[]> partition) {
    List<int[]> symmetries = Symmetries.of(layout);
    List<Pattern> patterns = new ArrayList<>();
    int[] patternOfPart = new int[partition.size()];
    int[] partOf = new int[layout.cells()];
    int[][] indexTerms = new int[layout.cells()][layout.cells()];
    for (int part = 0; part < partition.size(); part++) {
      int[] tiles = partition.get(part);
      int[] image =
          symmetries.stream()
              .filter(each -> patterns.contains(Pattern.of(layout, tiles, blankHome, each)))
              .findFirst()
              .orElse(symmetries.get(0));
      Pattern pattern = Pattern.of(layout, tiles, blankHome, image);
      if (!patterns.contains(pattern)) {
        patterns.add(pattern);
      }
      patternOfPart[part] = patterns.indexOf(pattern);
      for (int tile : tiles) {
        int weight = TableBuilder.weight(layout, TileOrders.position(pattern.homes(), image[tile]));
        partOf[tile] = part;
        Arrays.setAll(indexTerms[tile], cell -> image[cell] * weight);
      }
    }
    List<byte[]> tables = tablesOf(layout, patterns);
    return new AdditivePatterns(
        IntStream.of(patternOfPart).mapToObj(tables::get).toArray(byte[][]::new),
        partOf,
        indexTerms);
  }

  private static List<byte[]> tablesOf(Layout layout, List<Pattern> patterns) {
    Map<Integer, Placements> bySize = new HashMap<>();
    List<SharedTables.Recipe> recipes = new ArrayList<>();
    for (Pattern goal : patterns) {
      int size = Long.bitCount(goal.homes());
      Consumer<byte[]> builder =
          table ->
              TableBuilder.fill(
                  table, bySize.computeIfAbsent(size, key -> new Placements(layout, size)), goal);
      recipes.add(
          new SharedTables.Recipe(
              fileName(layout, goal), TableBuilder.weight(layout, size), builder));
    }
    return recipes.stream().anyMatch(recipe -> recipe.bytes() >= MIN_SHARED_ENTRIES)
        ? SharedTables.obtain(recipes)
        : recipes.stream().map(SharedTables.Recipe::build).toList();
  }

  private static String fileName(Layout layout, Pattern goal) {
    return String.join(
        "-",
        FILE_PREFIX,
        new BoardSize(layout.width(), layout.height()).toString(),
        Long.toHexString(layout.open()),
        Long.toHexString(goal.homes()),
        Integer.toString(goal.blank()));
  }

  /** Splits the tiles into groups of at most {@code size} whose homes lie close together. */
  public static List<int[]> partition(Layout layout, int blankHome, int size) {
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
   * Returns the databases for a board that a symmetry maps to theirs.
   *
   * @param symmetry for each cell of that board, the matching cell of the databases' board
   */
  public AdditivePatterns mappedBy(int[] symmetry) {
    int[][] terms = new int[symmetry.length][symmetry.length];
    for (int tile = 0; tile < symmetry.length; tile++) {
      for (int cell = 0; cell < symmetry.length; cell++) {
        terms[tile][cell] = indexTerms[symmetry[tile]][symmetry[cell]];
      }
    }
    return new AdditivePatterns(
        tables, IntStream.of(symmetry).map(tile -> partOf[tile]).toArray(), terms);
  }

  /** Returns the table of each part. The tables must not be changed. */
  public byte[][] tables() {
    return tables.clone();
  }

  public int partOf(int tile) {
    return partOf[tile];
  }

  /** Returns how the index into a tile's table changes when the tile moves. */
  public int indexChange(int tile, int from, int to) {
    return indexTerms[tile][to] - indexTerms[tile][from];
  }

  /** Works out the index into each part's table, given the tile in each cell. */
  public void findIndices(int[] tiles, int[] indices) {
    Arrays.fill(indices, 0);
    for (int cell = 0; cell < tiles.length; cell++) {
      if (tiles[cell] != Layout.NONE) {
        indices[partOf[tiles[cell]]] += indexTerms[tiles[cell]][cell];
      }
    }
  }
}
