package dev.gauntlet.runner.workers;

import dev.gauntlet.api.Budget;
import dev.gauntlet.worker.protocol.Reply;

/**
 * The one rule for late answers, in runs and in matches, for Java solvers and for programs. An
 * answer is late if the time that the solver is charged for is greater than the limit plus a
 * margin. The rule applies whether or not the solver has checked its budget.
 */
public final class Lateness {
  private static final long BASE_MARGIN_NANOS = 5_000_000;
  private static final int MARGIN_DIVISOR = 50;

  /**
   * A run that is on time is repeated only if the pause lasted at least this long, and at least a
   * twentieth of the run's wall time.
   */
  private static final double MIN_PAUSE_MS = 250;

  private static final int PAUSE_DIVISOR = 20;

  private Lateness() {}

  /** The time after which a run is late: the limit, plus 2% of the limit, plus 5 ms. */
  public static long allowedNanos(long limitNanos) {
    long margin = BASE_MARGIN_NANOS + limitNanos / MARGIN_DIVISOR;
    return Math.min(limitNanos, Budget.UNLIMITED - margin) + margin;
  }

  public static boolean isLate(Reply reply, long allowedNanos) {
    return reply.ending() == Reply.Ending.OVERRAN
        || reply.chargedMs() > (double) allowedNanos / 1e6;
  }

  /**
   * Whether a run or a move must be repeated, because a pause of the harness has affected its time.
   *
   * @param pausedNanos how long the harness was paused while it waited for the reply
   */
  public static boolean mustRepeatAfterPause(Reply reply, long allowedNanos, long pausedNanos) {
    double wallMs = reply.cost().wallMs();
    return pausedNanos > 0
        && (isLate(reply, allowedNanos)
            || (wallMs >= MIN_PAUSE_MS
                && (double) pausedNanos / 1e6 >= Math.max(MIN_PAUSE_MS, wallMs / PAUSE_DIVISOR)));
  }
}
