package dev.gauntlet.experiment.plan;

import dev.gauntlet.api.InputException;
import dev.gauntlet.text.Numbers;

/**
 * The limits on the size of an experiment. They are checked before anything of that size is built.
 */
final class PlanLimits {
  private static final int MAX_SOLVERS = 10_000;
  private static final int MAX_PLAYERS = 1000;
  private static final long MAX_RUNS = 20_000_000;
  private static final long MAX_TRIALS_IN_ROUNDS = 1_000_000;

  private PlanLimits() {}

  /** Checks the solvers of one batch, where each value of a sweep counts as a solver. */
  static void requireSolvers(long count) {
    require(
        (double) count,
        MAX_SOLVERS,
        "solvers in a batch, counting every combination of the sweeps");
  }

  static void requirePlayers(long count) {
    require((double) count, MAX_PLAYERS, "players in a match");
  }

  static void requireRuns(double count) {
    require(count, MAX_RUNS, "runs in a batch (instances x solvers x seeds)");
  }

  static void requireGames(double count) {
    require(count, MAX_RUNS, "games in a match (pairings x games)");
  }

  static void requireTrialsInRounds(double count) {
    require(
        count, MAX_TRIALS_IN_ROUNDS, "trials for a solver under --total-time (instances x seeds)");
  }

  private static void require(double count, long limit, String what) {
    if (count > (double) limit) {
      throw new InputException(
          "the limit is %s %s, and this asks for at least %s"
              .formatted(Numbers.readable((double) limit), what, Numbers.readable(count)));
    }
  }
}
