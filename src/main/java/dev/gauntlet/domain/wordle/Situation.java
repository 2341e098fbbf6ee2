package dev.gauntlet.domain.wordle;

/**
 * A point in a game, as a solver sees it.
 *
 * @param secrets the candidates, in order
 * @param left the guesses that may yet be made without losing; never below 0
 * @param hints what hard mode demands of the next guess
 */
@SuppressWarnings("ArrayRecordComponent") // Situations are never changed, and are compared by hash.
record Situation(int[] secrets, int left, Hints hints) {
  /** A cost is the guesses of all games, plus this for each game lost. */
  static final long LOST = 1L << 28;

  int size() {
    return secrets.length;
  }

  /**
   * The least cost of a guess that makes so many buckets. It is exact if none has more than two.
   */
  long floor(int buckets, boolean isCandidate) {
    int wins = isCandidate ? 1 : 0;
    int saved = left == 0 ? 0 : left == 1 ? wins : left == 2 ? buckets : size();
    return 3L * size() - buckets - wins + LOST * (size() - saved);
  }

  /** The least cost of any strategy: one guess wins at once, and tells the rest apart. */
  long floor() {
    return floor(size(), true);
  }

  /** What one guess costs, before all that follows. */
  long costOfGuess(boolean isCandidate) {
    return size() + (left == 0 && isCandidate ? LOST : 0);
  }

  long hash() {
    long hash = Memo.mix(hints.hash() + left - 1000);
    for (int secret : secrets) {
      hash += Memo.mix(secret + 1);
    }
    return hash;
  }
}
