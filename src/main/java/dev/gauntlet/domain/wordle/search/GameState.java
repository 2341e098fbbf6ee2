package dev.gauntlet.domain.wordle.search;

/**
 * The state of a game between two guesses.
 *
 * @param secrets the candidates (the secrets that are still possible), in ascending order
 * @param guessesLeft the guesses that remain before the game is lost; never below 0
 * @param hints the constraints of hard mode on the next guess
 */
@SuppressWarnings("ArrayRecordComponent")
public // States are never changed, and are compared by hash.
record GameState(int[] secrets, int guessesLeft, HardModeHints hints) {
  /**
   * The penalty for a lost game. The cost of a strategy is its total of guesses plus these
   * penalties.
   */
  public static final long LOSS_PENALTY = 1L << 28;

  int size() {
    return secrets.length;
  }

  /**
   * A lower bound on the cost of a guess that makes this many buckets. It is exact if no bucket has
   * more than two candidates.
   */
  long lowerBound(int buckets, boolean isCandidate) {
    int wins = isCandidate ? 1 : 0;
    int saved =
        guessesLeft == 0 ? 0 : guessesLeft == 1 ? wins : guessesLeft == 2 ? buckets : size();
    return 3L * size() - buckets - wins + LOSS_PENALTY * (size() - saved);
  }

  /**
   * A lower bound on the cost of any strategy. At best the first guess is a candidate and separates
   * all the others.
   */
  public long lowerBound() {
    return lowerBound(size(), true);
  }

  /** The cost of the next guess alone, over all games that pass through this state. */
  long costOfGuess(boolean isCandidate) {
    return size() + (guessesLeft == 0 && isCandidate ? LOSS_PENALTY : 0);
  }

  long hash() {
    long hash = TranspositionTable.mix(hints.hash() + guessesLeft - 1000);
    for (int secret : secrets) {
      hash += TranspositionTable.mix(secret + 1);
    }
    return hash;
  }
}
