package dev.gauntlet.domain.wordle.search;

/**
 * An open-addressing hash table of search results, keyed by the 64-bit hash of a {@link GameState}.
 * An entry is a long. It holds an exact cost and the best guess, or only a lower bound.
 */
final class TranspositionTable {
  /** The result of {@link #find} for a state that has no entry. */
  static final long MISSING = 0;

  private static final int GUESS_BITS = 18;
  private static final int FIRST_CAPACITY = 1 << 12;

  private long[] slots = new long[2 * FIRST_CAPACITY];
  private int size;

  static long mix(long value) {
    long mixed = value * 0x9E3779B97F4A7C15L;
    mixed = (mixed ^ (mixed >>> 32)) * 0xD6E8FEB86659FD93L;
    return mixed ^ (mixed >>> 32);
  }

  static long bound(long cost) {
    return cost << GUESS_BITS;
  }

  static long solved(long cost, int guess) {
    return bound(cost) | (guess + 1);
  }

  static long cost(long entry) {
    return entry >>> GUESS_BITS;
  }

  /** The best guess of an entry, or -1 if the entry is only a lower bound. */
  static int guess(long entry) {
    return (int) (entry & ((1 << GUESS_BITS) - 1)) - 1;
  }

  long bytes() {
    return (long) Long.BYTES * slots.length;
  }

  long find(long hash) {
    return slots[slot(hash) + 1];
  }

  void put(long hash, long entry) {
    int slot = slot(hash);
    size += slots[slot + 1] == MISSING ? 1 : 0;
    slots[slot] = hash;
    slots[slot + 1] = entry;
    if (3L * size > slots.length) {
      grow();
    }
  }

  private int slot(long hash) {
    int slot = (int) hash & (slots.length - 2);
    while (slots[slot + 1] != MISSING && slots[slot] != hash) {
      slot = (slot + 2) & (slots.length - 2);
    }
    return slot;
  }

  private void grow() {
    long[] old = slots;
    slots = new long[2 * old.length];
    size = 0;
    for (int slot = 0; slot < old.length; slot += 2) {
      if (old[slot + 1] != MISSING) {
        put(old[slot], old[slot + 1]);
      }
    }
  }
}
