package dev.gauntlet.domain.slide.heuristic;

import dev.gauntlet.domain.slide.board.Layout;

/**
 * A pattern database (Korf and Felner, 2002). For each placement of a few tiles, it holds the
 * fewest moves of those tiles that bring them all home. Other tiles move for free, so the databases
 * of disjoint patterns can be added.
 *
 * <p>A placement holds the cell of each tile in {@link Layout#bitsPerCell} bits, with the first
 * tile lowest. A breadth-first search from the goal fills the table. The blank moves for free among
 * the other tiles, so a state is a placement and the whole region that the blank can reach. A layer
 * has one bit for each placement and is expanded in rising order, so that memory is read
 * sequentially.
 */
final class PatternDatabase {
  private final Layout layout;
  private final int bits;
  private final int placementBits;
  private final byte[] moves;
  private final BlankSets reached;
  private final int[] shiftAt;

  private PatternDatabase(Layout layout, int tiles) {
    this.layout = layout;
    bits = layout.bitsPerCell();
    placementBits = bits * tiles;
    moves = new byte[1 << placementBits];
    reached = new BlankSets(moves.length, bits);
    shiftAt = new int[layout.cells()];
  }

  /** Returns the moves for each placement of the tiles, capped at 127, or 0 if it cannot occur. */
  static byte[] build(Layout layout, int blankHome, int[] tiles) {
    int goal = 0;
    for (int index = 0; index < tiles.length; index++) {
      goal |= tiles[index] << (layout.bitsPerCell() * index);
    }
    return new PatternDatabase(layout, tiles.length).fill(goal, blankHome);
  }

  private byte[] fill(int goal, int blankHome) {
    long[] layer = new long[moves.length / Long.SIZE + 1];
    long[] next = new long[layer.length];
    layer[goal / Long.SIZE] = 1L << goal;
    reached.add(goal, 1L << blankHome);
    for (int depth = 0; expandLayer(layer, next, depth); depth++) {
      long[] emptied = layer;
      layer = next;
      next = emptied;
    }
    moves[goal] =
        0; // The entry was overwritten if the search reached the goal with the blank elsewhere.
    return moves;
  }

  /** Expands a layer into the next one and clears it. Returns whether it held any placement. */
  private boolean expandLayer(long[] layer, long[] next, int depth) {
    boolean any = false;
    for (int word = 0; word < layer.length; word++) {
      for (long rest = layer[word]; rest != 0; rest &= rest - 1) {
        int placement = word * Long.SIZE + Long.numberOfTrailingZeros(rest);
        if (moves[placement] == 0) {
          moves[placement] = (byte) Math.min(depth, Byte.MAX_VALUE);
        }
        expand(placement, next);
        any = true;
      }
      layer[word] = 0;
    }
    return any;
  }

  /**
   * Expands a placement. No successor is in the same layer, because each move changes the parity of
   * one tile's cell.
   */
  private void expand(int placement, long[] next) {
    long occupied = 0;
    for (int shift = 0; shift < placementBits; shift += bits) {
      int cell = (placement >>> shift) & ((1 << bits) - 1);
      occupied |= 1L << cell;
      shiftAt[cell] = shift;
    }
    long blankRegion = layout.floodFill(reached.of(placement), occupied);
    reached.add(placement, blankRegion);
    for (int move = 0; move < Layout.MOVES; move++) {
      int stride = layout.stride(move);
      for (long movers = layout.moved(blankRegion, move) & occupied;
          movers != 0;
          movers &= movers - 1) {
        int from = Layout.first(movers);
        int successor = placement - (stride << shiftAt[from]);
        next[successor >>> 6] |= ((~reached.of(successor) >>> from) & 1) << successor;
        reached.add(successor, 1L << from);
      }
    }
  }

  /** A set of cells for each placement, in 16, 32 or 64 bits as the board needs. */
  private static final class BlankSets {
    private final long[] words;
    private final int bitsPerCell;
    private final long setMask;

    BlankSets(int placements, int bitsPerCell) {
      this.bitsPerCell = bitsPerCell;
      words = new long[(placements << bitsPerCell) / Long.SIZE];
      setMask = -1L >>> (Long.SIZE - (1 << bitsPerCell));
    }

    long of(int placement) {
      int bit = placement << bitsPerCell;
      return (words[bit >>> 6] >>> bit) & setMask;
    }

    void add(int placement, long cells) {
      int bit = placement << bitsPerCell;
      words[bit >>> 6] |= cells << bit;
    }
  }
}
