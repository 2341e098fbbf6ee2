package dev.gauntlet.domain.slide.beam;

import dev.gauntlet.api.slide.SlidePuzzle;
import dev.gauntlet.domain.slide.board.Board;
import dev.gauntlet.domain.slide.board.Layout;
import java.util.SplittableRandom;

/** Zobrist hashing: the exclusive or of a fixed random key for each tile in its cell. */
final class ZobristHash {
  private static final int MAX_CELLS = SlidePuzzle.MAX_SIDE * SlidePuzzle.MAX_SIDE;
  private static final long[] KEYS = new SplittableRandom(1).longs(MAX_CELLS * MAX_CELLS).toArray();

  private ZobristHash() {}

  /** Returns the key of each tile in each cell, at the index {@code tile * cells + cell}. */
  static long[] keysByTile(Board board) {
    int cells = board.layout().cells();
    long[] keys = new long[cells * cells];
    for (long rest = board.homes(); rest != 0; rest &= rest - 1) {
      int tile = Layout.first(rest);
      System.arraycopy(KEYS, board.label(tile) * MAX_CELLS, keys, tile * cells, cells);
    }
    return keys;
  }

  private static long key(int label, int cell) {
    return KEYS[label * MAX_CELLS + cell];
  }

  static long hash(int[] arrangement) {
    long hash = 0;
    for (int cell = 0; cell < arrangement.length; cell++) {
      hash ^= arrangement[cell] > SlidePuzzle.BLANK ? key(arrangement[cell], cell) : 0;
    }
    return hash;
  }
}
