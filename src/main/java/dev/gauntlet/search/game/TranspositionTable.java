package dev.gauntlet.search.game;

/**
 * What alpha-beta has learnt about positions, by their whole 64-bit hash. An entry is a long:
 * score, move, depth and kind of bound. A new entry replaces whatever held its slot.
 */
public final class TranspositionTable {
  /** No entry. */
  static final long MISSING = 0;

  /** The depth of a result that rests on no evaluation, and so holds at every depth. */
  static final int EXHAUSTIVE = 0xFFFF;

  private static final int LOWER_BOUND = 1;
  private static final int UPPER_BOUND = 2;

  private final long[] slots;
  private long salt;

  /** A table of 2^bits entries, 16 bytes each. */
  public TranspositionTable(int bits) {
    slots = new long[2 << bits];
  }

  /** Forgets everything, in constant time. */
  public void clear() {
    salt += 0x9E3779B97F4A7C15L;
  }

  long find(long hash) {
    int slot = slot(hash);
    return slots[slot] == (hash ^ salt) ? slots[slot + 1] : MISSING;
  }

  /** Keeps the result of a search with the window from alpha to beta. */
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

  /** Whether an entry answers a search of this depth and window. */
  static boolean allowsCutoff(long entry, int depth, int alpha, int beta) {
    boolean isLowerBound = (entry & LOWER_BOUND) != 0;
    boolean isUpperBound = (entry & UPPER_BOUND) != 0;
    return depth(entry) >= depth
        && ((isLowerBound && (isUpperBound || score(entry) >= beta))
            || (isUpperBound && score(entry) <= alpha));
  }
}
