package dev.gauntlet.domain.slide.beam;

import dev.gauntlet.api.slide.SlidePuzzle;
import dev.gauntlet.domain.slide.board.Board;
import dev.gauntlet.domain.slide.board.Layout;
import java.util.Arrays;

/**
 * The hash table of the states that both beams have visited, each with its side, its depth and the
 * move into it.
 *
 * <p>A state is identified by its 64-bit Zobrist hash alone. The top bits of the hash choose a slot
 * for linear probing. The slot holds the low 49 bits of the hash and 15 bits of data, so a state
 * costs 12 to 16 bytes. There are no parent links: a path is rebuilt by undoing the move and
 * looking up the result.
 */
public final class VisitedTable {
  /** The side that searches from the start. */
  static final int FORWARD = 0;

  /** The side that searches from the goal. */
  static final int BACKWARD = 1;

  /** The largest depth that fits in an entry. */
  static final int MAX_DEPTH = (1 << 12) - 2;

  /** {@link #enter} returns this if the same side has visited the state before. */
  static final int REPEATED = -2;

  /** {@link #enter} returns this if neither side has visited the state. */
  static final int UNSEEN = -1;

  private static final int MAX_SLOTS = 2_000_000_000;
  private static final int SIDE_SHIFT = 14;
  private static final int HASH_SHIFT = 15;
  private static final int STEP_MASK = (1 << SIDE_SHIFT) - 1;

  private long[] slots = {};
  private int slotCount;
  private int size;

  /** This sum is written only so that the reads in {@link #prefetch} are not optimised away. */
  long prefetchedSum;

  /** Empties the table, and makes room for this number of states. */
  void reset(long states) {
    slotCount = (int) Math.min(states + states / 2 + 16, MAX_SLOTS);
    size = 0;
    if (slots.length < slotCount) {
      release(); // The garbage collector can then free the old array first.
      slots = new long[slotCount];
    } else {
      Arrays.fill(slots, 0, slotCount, 0);
    }
  }

  /** Frees the table's memory until the next {@link #reset}. */
  void release() {
    slots = new long[0];
  }

  int size() {
    return size;
  }

  /** Whether this number of further states fits in the table. */
  boolean hasRoomFor(int states) {
    return size + states < slotCount - slotCount / 4;
  }

  /** Prefetches the slots of some hashes, so that their cache misses overlap. */
  void prefetch(long[] hashes, int count) {
    long sum = 0;
    for (int index = 0; index < count; index++) {
      sum += slots[firstSlot(hashes[index])];
    }
    prefetchedSum = sum;
  }

  /**
   * Records that a side has reached a state.
   *
   * @return {@link #REPEATED}, {@link #UNSEEN}, or the depth at which the other side reached it
   */
  int enter(long hash, int side, int depth, int move) {
    long key = key(hash, side);
    int result = UNSEEN;
    int slot = firstSlot(hash);
    for (long entry; (entry = slots[slot]) != 0; slot = next(slot)) {
      long difference = (entry ^ key) >>> SIDE_SHIFT;
      if (difference == 0) {
        return REPEATED;
      }
      if (difference == 1) {
        result = ((int) entry & STEP_MASK) / Layout.MOVES - 1;
      }
    }
    slots[slot] = key | ((depth + 1L) * Layout.MOVES + move);
    size++;
    return result;
  }

  /** Rebuilds the path of this length through an arrangement that both sides have visited. */
  int[] pathThrough(Layout layout, int[] arrangement, int forwardDepth, int length) {
    int[] path = new int[length];
    int[] cells = arrangement.clone();
    for (int index = forwardDepth - 1; index >= 0; index--) {
      path[index] = Layout.opposite(undoMove(layout, cells, FORWARD));
    }
    cells = arrangement.clone();
    for (int index = forwardDepth; index < length; index++) {
      path[index] = undoMove(layout, cells, BACKWARD);
    }
    return path;
  }

  /** Undoes the move by which a side reached an arrangement, and returns the move that undid it. */
  private int undoMove(Layout layout, int[] cells, int side) {
    int move = Layout.opposite(moveInto(ZobristHash.hash(cells), side));
    int blank = Board.blankIn(cells);
    int target = layout.neighbour(blank, move);
    cells[blank] = cells[target];
    cells[target] = SlidePuzzle.BLANK;
    return move;
  }

  private int moveInto(long hash, int side) {
    int slot = firstSlot(hash);
    while ((slots[slot] ^ key(hash, side)) >>> SIDE_SHIFT != 0 && slots[slot] != 0) {
      slot = next(slot);
    }
    return (int) slots[slot] & (Layout.MOVES - 1);
  }

  private static long key(long hash, int side) {
    return (hash << HASH_SHIFT) | ((long) side << SIDE_SHIFT);
  }

  private int firstSlot(long hash) {
    return (int) (((hash >>> 32) * slotCount) >>> 32);
  }

  private int next(int slot) {
    return slot + 1 == slotCount ? 0 : slot + 1;
  }
}
