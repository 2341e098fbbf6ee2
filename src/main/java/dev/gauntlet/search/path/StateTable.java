package dev.gauntlet.search.path;

import dev.gauntlet.api.Budget;
import dev.gauntlet.search.IntList;

/**
 * A hash table that gives each distinct packed state an id: 0, 1, 2 and so on.
 *
 * <p>The states are stored one after another in a list, and a hash index with linear probing finds
 * them. A slot holds an id plus 1 in its low bits and spare bits of the hash above them, so that a
 * probe seldom has to fetch a wrong state. The index is 40% to 80% full, so a state of one long
 * costs 13 to 18 bytes. It is rebuilt in place from the list, so growing leaves no garbage.
 */
public final class StateTable {
  /** {@link #find} returns this for a state that is not in the table. */
  static final int ABSENT = -1;

  private static final int MAX_SLOTS = 1 << 30;

  private final int length;
  private final Budget budget;
  private final IntList halves = new IntList();
  private final IntList slots = new IntList();
  private int mask = 15;
  private int size;

  /**
   * Makes a table for states of {@code length} longs. It must not be used after the budget ends.
   */
  public StateTable(int length, Budget budget) {
    this.length = length;
    this.budget = budget;
    slots.resetToZeros(mask + 1);
  }

  int size() {
    return size;
  }

  /** Returns the id of a state, or {@link #ABSENT}. */
  int find(long[] state) {
    return (slots.get(slotOf(state, hash(state))) & mask) - 1;
  }

  /** Adds a state if it is new, and returns its id. A new id equals the previous size. */
  public int intern(long[] state) {
    long hash = hash(state);
    int slot = slotOf(state, hash);
    int entry = slots.get(slot);
    if (entry != 0) {
      return (entry & mask) - 1;
    }
    for (long word : state) {
      halves.add((int) (word >>> 32));
      halves.add((int) word);
    }
    slots.set(slot, tag(hash) | ++size);
    if (size > mask / 5 * 4) {
      doubleIndex();
    }
    return size - 1;
  }

  /** Copies out the state with this id. */
  public void read(int id, long[] state) {
    for (int word = 0; word < length; word++) {
      state[word] = word(id, word);
    }
  }

  /** Returns the slot that holds the state, or else the empty slot where it belongs. */
  private int slotOf(long[] state, long hash) {
    int tag = tag(hash);
    for (int slot = firstSlot(hash); ; slot = (slot + 1) & mask) {
      int entry = slots.get(slot);
      if (entry == 0 || ((entry & ~mask) == tag && holds((entry & mask) - 1, state))) {
        return slot;
      }
    }
  }

  private boolean holds(int id, long[] state) {
    for (int word = 0; word < length; word++) {
      if (word(id, word) != state[word]) {
        return false;
      }
    }
    return true;
  }

  private long word(int id, int word) {
    int at = 2 * (id * length + word);
    return ((long) halves.get(at) << 32) | Integer.toUnsignedLong(halves.get(at + 1));
  }

  private void doubleIndex() {
    if (mask + 1 == MAX_SLOTS) {
      throw new OutOfMemoryError("the table of states is full");
    }
    mask = 2 * mask + 1;
    slots.resetToZeros(mask + 1);
    long[] state = new long[length];
    for (int id = 0; id < size; id++) {
      // Rebuilding a large index is slow, so the time limit is checked on the way.
      if ((id & 0x3FFF) == 0x3FFF && budget.exhausted()) {
        return;
      }
      read(id, state);
      long hash = hash(state);
      int slot = firstSlot(hash);
      while (slots.get(slot) != 0) {
        slot = (slot + 1) & mask;
      }
      slots.set(slot, tag(hash) | (id + 1));
    }
  }

  private int firstSlot(long hash) {
    return (int) (hash >>> 32) & mask;
  }

  private int tag(long hash) {
    return (int) hash & ~mask;
  }

  private static long hash(long[] state) {
    long hash = 0;
    for (long word : state) {
      hash ^= word;
      hash = (hash ^ (hash >>> 31)) * 0x9E3779B97F4A7C15L;
      hash = (hash ^ (hash >>> 29)) * 0xBF58476D1CE4E5B9L;
    }
    return hash;
  }
}
