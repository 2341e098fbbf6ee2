package dev.gauntlet.search.game;

/**
 * The transposition table of alpha-beta, keyed by the whole 64-bit hash of a position. An entry
 * packs a score, a move, a depth and the kind of bound into a long. A new entry always replaces the
 * one in its slot.
 */
public final class TranspositionTable {

  /** The result of {@link #find} for a position that has no entry. */
  static final long MISSING = 0;

  /** The depth of a result that depends on no evaluation, and so holds at every depth. */
  static final int EXHAUSTIVE = 0xFFFF;

  private static final int LOWER_BOUND = 1;
  private static final int UPPER_BOUND = 2;

  /**
   * An entry takes two longs. The second is {@code score << 32 | depth << 16 | move << 2 | kind}.
   */
  private final long[] slots;

  private long salt;

  /** Makes a table of 2^bits entries, which take 16 bytes each. */
  public TranspositionTable(int bits) {
    slots = new long[2 << bits];
  }

  /** Empties the table in constant time, by changing the salt that is mixed into every key. */
  public void clear() {
    salt += 0x9E3779B97F4A7C15L;
  }

  long find(long hash) {
    int slot = slot(hash);
    return slots[slot] == (hash ^ salt) ? slots[slot + 1] : MISSING;
  }

  /** Stores the result of a search with the window from alpha to beta. */
  void store(long hash, int move, int score, int depth, int alpha, int beta) {
    int kind = (score > alpha ? LOWER_BOUND : 0) | (score < beta ? UPPER_BOUND : 0);
    int slot = slot(hash);
    slots[slot] = hash ^ salt;
    slots[slot + 1] = ((long) score << 32) | ((long) depth << 16) | ((long) move << 2) | kind;
  }

  private int slot(long hash) {
    return (int) hash & (slots.length - 2);
  }

  static int score(long entry) {
    return (int) (entry >> 32);
  }

  static int depth(long entry) {
    return (int) entry >>> 16;
  }

  static int move(long entry) {
    return ((int) entry & 0xFFFF) >>> 2;
  }

  /** Whether an entry makes a search of this depth and window unnecessary. */
  static boolean allowsCutoff(long entry, int depth, int alpha, int beta) {
    boolean isLowerBound = (entry & LOWER_BOUND) != 0;
    boolean isUpperBound = (entry & UPPER_BOUND) != 0;
    return depth(entry) >= depth
        && ((isLowerBound && (isUpperBound || score(entry) >= beta))
            || (isUpperBound && score(entry) <= alpha));
  }
}
