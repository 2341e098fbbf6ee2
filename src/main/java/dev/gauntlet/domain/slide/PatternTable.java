package dev.gauntlet.domain.slide;

import dev.gauntlet.search.IntList;

/**
 * A pattern database (Korf and Felner, 2002): for each placement of a few tiles, the fewest moves
 * of those tiles that bring them all home. Other tiles move for free, so the tables of disjoint
 * patterns add up. Immutable.
 *
 * <p>A placement holds the cell of each tile in {@link Layout#bitsPerCell} bits, the first tile
 * lowest. The table is filled by breadth-first search from the goal. As the blank moves for free
 * among the other tiles, a state is a placement and the whole region that the blank can roam.
 */
final class PatternTable {
  private PatternTable() {}

  /** The moves for each placement of the tiles, up to 127; 0 for those that cannot occur. */
  static byte[] build(Layout layout, int blankHome, int[] tiles) {
    int bits = layout.bitsPerCell();
    int cellMask = (1 << bits) - 1;
    byte[] moves = new byte[1 << (bits * tiles.length)];
    BlankSets reached = new BlankSets(moves.length, bits);
    int[] shiftAt = new int[layout.cells()];
    IntList layer = new IntList();
    IntList next = new IntList();
    int goal = 0;
    for (int index = 0; index < tiles.length; index++) {
      goal |= tiles[index] << (bits * index);
    }
    layer.add((goal << bits) | blankHome);
    for (int depth = 0; !layer.isEmpty(); depth++) {
      while (!layer.isEmpty()) {
        int state = layer.pop();
        int placement = state >>> bits;
        int blank = state & cellMask;
        long known = reached.of(placement);
        if (Layout.contains(known, blank)) {
          continue;
        }
        if (known == 0) {
          moves[placement] = (byte) Math.min(depth, Byte.MAX_VALUE);
        }
        long occupied = 0;
        for (int shift = 0; shift < bits * tiles.length; shift += bits) {
          int cell = (placement >>> shift) & cellMask;
          occupied |= 1L << cell;
          shiftAt[cell] = shift;
        }
        long region = layout.region(blank, occupied);
        reached.add(placement, region);
        for (long movers = layout.around(region) & occupied; movers != 0; movers &= movers - 1) {
          int from = Layout.first(movers);
          for (long gaps = layout.around(1L << from) & region; gaps != 0; gaps &= gaps - 1) {
            int successor = placement ^ ((from ^ Layout.first(gaps)) << shiftAt[from]);
            if (!Layout.contains(reached.of(successor), from)) {
              next.add((successor << bits) | from);
            }
          }
        }
      }
      IntList emptied = layer;
      layer = next;
      next = emptied;
    }
    return moves;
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
