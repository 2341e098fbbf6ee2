package dev.gauntlet.slurm;

import dev.gauntlet.api.Budget;
import dev.gauntlet.experiment.Contender;
import dev.gauntlet.experiment.Limits;
import dev.gauntlet.experiment.Match;
import dev.gauntlet.experiment.MatchRules;
import dev.gauntlet.experiment.MoveClock;
import java.util.concurrent.TimeUnit;

/**
 * Estimates the time that a task must reserve for a run or a game. Under a time limit, the estimate
 * is that limit. Under a node limit alone, the estimate is a guess, because most runs take far less
 * than the one hour after which they are stopped for safety.
 *
 * @param timeouts the number of submissions in which a task ran out of time; each makes a guess ten
 *     times as long
 */
record TimeEstimates(int timeouts) {
  /** A run may exceed its time limit by 10% before it is killed. */
  private static final double OVERRUN_FACTOR = 1.1;

  /** The time to judge and store a run. */
  private static final double HANDLING_NANOS = TimeUnit.MILLISECONDS.toNanos(5);

  /** A guess at the number of turns of each player, because games do not declare their length. */
  private static final int TURNS_PER_GAME = 100;

  private static final double GUESSED_NANOS_PER_NODE = TimeUnit.MICROSECONDS.toNanos(10);

  /** The guessed time of a run of an outside program, to which a node limit does not apply. */
  private static final double GUESSED_PROGRAM_NANOS = TimeUnit.SECONDS.toNanos(10);

  /** Whether the time of a run is a guess. */
  static boolean isGuess(Limits limits) {
    return isGuess(limits.timeNanos(), limits.nodes());
  }

  /** Whether the time of a game is a guess. */
  static boolean isGuess(Match match) {
    return match.rules() instanceof MatchRules.OfDomain rules
        && isGuess(rules.clock().nanos(), rules.clock().nodes());
  }

  private static boolean isGuess(long timeLimit, long nodeLimit) {
    return nodeLimit != Budget.UNLIMITED && timeLimit == Limits.SAFETY_STOP_NANOS;
  }

  double runNanos(Contender solver) {
    Limits limits = solver.limits();
    double nanos = (double) limits.timeNanos();
    if (isGuess(limits)) {
      nanos =
          guess(
              solver instanceof Contender.OutsideProgram
                  ? GUESSED_PROGRAM_NANOS
                  : nodeNanos(limits.nodes()));
    }
    return nanos * OVERRUN_FACTOR + HANDLING_NANOS;
  }

  double gameNanos(Match match) {
    if (match.rules() instanceof MatchRules.OfReferee referee) {
      return (double) referee.gameNanos();
    }
    MoveClock clock = ((MatchRules.OfDomain) match.rules()).clock();
    if (isGuess(match)) {
      return 2 * TURNS_PER_GAME * guess(nodeNanos(clock.nodes()));
    }
    double firstMove =
        (double)
            match.players().stream().mapToLong(player -> clock.nanos(player, 1)).max().orElse(0);
    return 2 * (firstMove + TURNS_PER_GAME * (double) (clock.nanos() + clock.marginNanos()));
  }

  private static double nodeNanos(long nodes) {
    return GUESSED_NANOS_PER_NODE * (double) nodes;
  }

  /**
   * Multiplies a first guess by ten for each timeout, up to the time at which a run is stopped for
   * safety.
   */
  private double guess(double firstGuessNanos) {
    return Math.min(firstGuessNanos * Math.pow(10, timeouts), (double) Limits.SAFETY_STOP_NANOS);
  }
}
