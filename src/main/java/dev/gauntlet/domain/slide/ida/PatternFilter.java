package dev.gauntlet.domain.slide.ida;

import dev.gauntlet.domain.slide.board.Board;
import dev.gauntlet.domain.slide.board.Layout;
import dev.gauntlet.domain.slide.heuristic.AdditivePatterns;
import dev.gauntlet.domain.slide.heuristic.Estimator;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/**
 * Prunes a batch of {@link PackedIdaStar}'s entries with a sum of pattern databases. The tables are
 * larger than the processor's caches, so each table is read for the whole batch in one short loop,
 * in which the cache misses overlap.
 */
public final class PatternFilter {
  private static final int BYTE_VALUES = 1 << Byte.SIZE;

  /** For each byte of the packed cells and each of its values, its two tiles' placement bits. */
  private final long[] placementParts = new long[Long.BYTES * BYTE_VALUES];

  /** For each entry, the placements of all patterns, concatenated. */
  private final long[] placements = new long[PackedIdaStar.MAX_SUCCESSORS];

  private final int[] estimates = new int[PackedIdaStar.MAX_SUCCESSORS];
  private final byte[][] tables;

  private PatternFilter(Board board, AdditivePatterns.View view) {
    tables = view.tables();
    for (long rest = board.homes(); rest != 0; rest &= rest - 1) {
      int tile = Layout.first(rest);
      for (int cell = 0; cell < board.layout().cells(); cell++) {
        int shift = 4 * (cell % 2);
        for (int beside = 0; beside < PackedIdaStar.MAX_CELLS; beside++) {
          int value = (board.label(tile) << shift) | (beside << (4 - shift));
          placementParts[cell / 2 * BYTE_VALUES + value] |= view.partOfPlacements(tile, cell);
        }
      }
    }
  }

  /** Returns filters that prune what the estimator prunes, or none if it uses no patterns. */
  public static List<PatternFilter> of(Board board, Estimator estimator) {
    List<Estimator> parts =
        estimator instanceof Estimator.Larger larger
            ? List.of(larger.first(), larger.second())
            : List.of(estimator);
    return parts.stream()
        .flatMap(
            part -> part instanceof AdditivePatterns.View view ? Stream.of(view) : Stream.empty())
        .map(view -> new PatternFilter(board, view))
        .toList();
  }

  /** Keeps, in order, the entries whose estimate is at most {@code moves}, and returns the top. */
  int prune(long[] cellStack, int[] statusStack, int bottom, int top, int moves) {
    int count = top - bottom;
    for (int entry = 0; entry < count; entry++) {
      placements[entry] = placementsOf(cellStack[bottom + entry]);
    }
    estimate(count);
    int newTop = bottom;
    for (int entry = 0; entry < count; entry++) {
      cellStack[newTop] = cellStack[bottom + entry];
      statusStack[newTop] = statusStack[bottom + entry];
      newTop += ~(moves - estimates[entry]) >>> 31;
    }
    return newTop;
  }

  private long placementsOf(long cells) {
    long all = 0;
    for (int index = 0; index < Long.BYTES; index++) {
      all |= placementParts[index * BYTE_VALUES + ((int) (cells >>> (Byte.SIZE * index)) & 0xFF)];
    }
    return all;
  }

  private void estimate(int count) {
    Arrays.fill(estimates, 0, count, 0);
    int shift = 0;
    for (byte[] table : tables) {
      for (int entry = 0; entry < count; entry++) {
        estimates[entry] += table[(int) (placements[entry] >>> shift) & (table.length - 1)];
      }
      shift += Integer.numberOfTrailingZeros(table.length);
    }
  }
}
