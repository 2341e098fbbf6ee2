package dev.gauntlet.domain.slide.beam;

import dev.gauntlet.api.slide.SlidePuzzle;
import dev.gauntlet.domain.slide.board.Board;
import dev.gauntlet.domain.slide.board.Layout;
import java.util.Arrays;

/**
 * The states that two beams have passed, each with its side, its depth and the move into it.
 *
 * <p>A state is known by a 64-bit Zobrist hash alone. The hash's top bits choose a slot for linear
 * probing, and the slot holds its low 49 bits above 15 for the rest, so a state costs 12 to 16
 * bytes. There are no parent links: a path is found by taking the move back and looking the result
 * up.
 */
public final class VisitedTable {
  /** The side that leaves from the start. */
  static final int FORWARD = 0;

  /** The side that leaves from the goal. */
  static final int BACKWARD = 1;

  /** The greatest depth that fits an entry. */
  static final int MAX_DEPTH = (1 << 12) - 2;

  /** What {@link #enter} returns if this side has been there before. */
  static final int REPEATED = -2;

  /** What {@link #enter} returns if neither side has been there. */
  static final int UNSEEN = -1;

  private static final int MAX_SLOTS = 2_000_000_000;
  private static final int SIDE_SHIFT = 14;
  private static final int HASH_SHIFT = 15;
  private static final int STEP_MASK = (1 << SIDE_SHIFT) - 1;

  private long[] slots = {};
  private int slotCount;
  private int size;

  /** Written only so that the reads of {@link #warm} are not optimised away. */
  long prefetchedSum;

  /** Forgets all states, and makes room for so many. */
  void reset(long states) {
    slotCount = (int) Math.min(states + states / 2 + 16, MAX_SLOTS);
    size = 0;
    if (slots.length < slotCount) {
      release(); // Lets the collector take the old array first.
      slots = new long[slotCount];
    } else {
      Arrays.fill(slots, 0, slotCount, 0);
    }
  }

  /** Lets go of its memory, until the next {@link #reset}. */
  void release() {
    slots = new long[0];
  }

  int size() {
    return size;
  }

  /** Whether so many more states can be entered. */
  boolean hasRoomFor(int states) {
    return size + states < slotCount - slotCount / 4;
  }

  /** Fetches the slots of some hashes into the cache, all at once instead of one miss at a time. */
  void prefetch(long[] hashes, int count) {
    long sum = 0;
    for (int index = 0; index < count; index++) {
      sum += slots[firstSlot(hashes[index])];
    }
    prefetchedSum = sum;
  }

  /**
   * Notes that a side has reached a state.
   *
   * @return {@link #REPEATED}, {@link #FRESH}, or the depth at which the other side reached it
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

  /** The path of so many moves through an arrangement that both sides have entered. */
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

  /** Takes back the move by which a side reached an arrangement, and returns the move made. */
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
