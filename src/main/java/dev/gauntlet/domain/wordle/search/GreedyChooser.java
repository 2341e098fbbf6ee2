package dev.gauntlet.domain.wordle.search;

import dev.gauntlet.api.Budget;
import java.util.function.ToIntFunction;

/**
 * Chooses the guess with the lowest cost under a {@link GreedyRule}. Ties go to a candidate, and
 * then to the first word in the alphabet. It never chooses a guess that leaves all candidates in
 * one bucket.
 */
public final class GreedyChooser implements ToIntFunction<GameState> {
  /**
   * Above this many candidates, scoring a guess is so slow that the clock is read after each one.
   */
  private static final int MIN_SECRETS_FOR_CLOCK_CHECK = 1000;

  /**
   * Up to this many candidates, one of them often separates all the others. No other word then
   * needs to be scored.
   */
  private static final int MAX_SECRETS_FOR_EARLY_EXIT = 32;

  private final BucketSplitter splitter;
  private final GuessScorer scorer;
  private final boolean candidatesOnly;
  private final Budget budget;
  private long lowest;
  private int best;
  private boolean bestIsCandidate;

  public GreedyChooser(
      BucketSplitter splitter, GreedyRule rule, boolean candidatesOnly, Budget budget) {
    this.splitter = splitter;
    scorer = new GuessScorer(splitter.table(), rule);
    this.candidatesOnly = candidatesOnly;
    this.budget = budget;
  }

  /** Returns the chosen guess, or -1 if the budget ends. */
  @Override
  public int applyAsInt(GameState state) {
    int[] secrets = state.secrets();
    if (secrets.length == 1) {
      return splitter.table().guessOf(secrets[0]);
    }
    lowest = Long.MAX_VALUE;
    boolean withinBudget =
        (!candidatesOnly && secrets.length > MAX_SECRETS_FOR_EARLY_EXIT) || tryCandidates(state);
    return withinBudget && (candidatesOnly || tryAll(state)) ? best : -1;
  }

  private boolean tryCandidates(GameState state) {
    int[] secrets = state.secrets();
    for (int index = 0;
        index < secrets.length && lowest > scorer.perfectCost(secrets.length);
        index++) {
      if (!spend(1, secrets)) {
        return false;
      }
      int guess = splitter.table().guessOf(secrets[index]);
      offer(state, guess, scorer.cost(secrets, guess));
    }
    return true;
  }

  private boolean tryAll(GameState state) {
    int[] secrets = state.secrets();
    int guesses = splitter.table().guesses();
    long perfectCost =
        secrets.length > MAX_SECRETS_FOR_EARLY_EXIT
            ? Long.MIN_VALUE
            : scorer.perfectCost(secrets.length);
    for (int first = 0; first < guesses && lowest > perfectCost; first += 8) {
      int count = Math.min(8, guesses - first);
      if (!spend(count, secrets)) {
        return false;
      }
      long[] costs = scorer.costsOfEight(secrets, first / 8);
      for (int lane = 0; lane < count; lane++) {
        if (costs[lane] <= lowest) {
          offer(state, first + lane, costs[lane]);
        }
      }
    }
    return true;
  }

  private boolean spend(int guesses, int[] secrets) {
    return budget.spend(guesses)
        && !(secrets.length > MIN_SECRETS_FOR_CLOCK_CHECK && budget.exhausted());
  }

  private void offer(GameState state, int guess, long cost) {
    boolean isBetter =
        cost < lowest || (cost == lowest && !bestIsCandidate && splitter.isCandidate(state, guess));
    if (isBetter && splitter.allows(state, guess) && splitter.count(state.secrets(), guess) > 1) {
      lowest = cost;
      best = guess;
      bestIsCandidate = splitter.isCandidate(state, guess);
    }
  }
}
