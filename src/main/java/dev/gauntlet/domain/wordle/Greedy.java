package dev.gauntlet.domain.wordle;

import dev.gauntlet.api.Budget;
import java.util.function.ToIntFunction;

/**
 * Chooses the guess that a {@link Rule} likes best. Of ties it takes a candidate, and then the
 * first in the alphabet. It never takes a guess that tells nothing.
 */
final class Greedy implements ToIntFunction<Situation> {
  /** Scoring so many candidates is slow enough for the clock to be read each time. */
  private static final int MANY = 1000;

  /** Among so few candidates, one often tells all apart, and then no other word need be scored. */
  private static final int FEW = 32;

  private final Splitter splitter;
  private final Scorer scorer;
  private final boolean candidatesOnly;
  private final Budget budget;
  private long lowest;
  private int best;
  private boolean bestIsCandidate;

  Greedy(Splitter splitter, Rule rule, boolean candidatesOnly, Budget budget) {
    this.splitter = splitter;
    scorer = new Scorer(splitter.table(), rule);
    this.candidatesOnly = candidatesOnly;
    this.budget = budget;
  }

  /** Returns -1 if the budget ends. */
  @Override
  public int applyAsInt(Situation situation) {
    int[] secrets = situation.secrets();
    if (secrets.length == 1) {
      return splitter.table().guessOf(secrets[0]);
    }
    lowest = Long.MAX_VALUE;
    boolean lasted = (!candidatesOnly && secrets.length > FEW) || tryCandidates(situation);
    return lasted && (candidatesOnly || tryAll(situation)) ? best : -1;
  }

  private boolean tryCandidates(Situation situation) {
    int[] secrets = situation.secrets();
    for (int index = 0;
        index < secrets.length && lowest > scorer.perfectCost(secrets.length);
        index++) {
      if (!spend(1, secrets)) {
        return false;
      }
      int guess = splitter.table().guessOf(secrets[index]);
      offer(situation, guess, scorer.cost(secrets, guess));
    }
    return true;
  }

  private boolean tryAll(Situation situation) {
    int[] secrets = situation.secrets();
    int guesses = splitter.table().guesses();
    long enough = secrets.length > FEW ? Long.MIN_VALUE : scorer.perfectCost(secrets.length);
    for (int first = 0; first < guesses && lowest > enough; first += 8) {
      int count = Math.min(8, guesses - first);
      if (!spend(count, secrets)) {
        return false;
      }
      long[] costs = scorer.costsOfEight(secrets, first / 8);
      for (int lane = 0; lane < count; lane++) {
        if (costs[lane] <= lowest) {
          offer(situation, first + lane, costs[lane]);
        }
      }
    }
    return true;
  }

  private boolean spend(int guesses, int[] secrets) {
    return budget.spend(guesses) && !(secrets.length > MANY && budget.exhausted());
  }

  private void offer(Situation situation, int guess, long cost) {
    boolean isBetter =
        cost < lowest
            || (cost == lowest && !bestIsCandidate && splitter.isCandidate(situation, guess));
    if (isBetter
        && splitter.allows(situation, guess)
        && splitter.count(situation.secrets(), guess) > 1) {
      lowest = cost;
      best = guess;
      bestIsCandidate = splitter.isCandidate(situation, guess);
    }
  }
}
