package dev.gauntlet.domain.qubo.solver;

import dev.gauntlet.api.Budget;
import dev.gauntlet.api.Parameter;
import dev.gauntlet.api.Run;
import dev.gauntlet.api.StopCause;
import java.util.Optional;

/**
 * Plans the number of sweeps in each anneal of a run, and tracks the progress of the current
 * anneal.
 *
 * <p>Unless the user fixes {@code sweeps}, the first anneal is short, so that there is an answer
 * early. Each later one is four times as long, and the last takes the rest of the budget. If the
 * best replicas end in the same basin, restarts find more than longer anneals do. From then on the
 * lengths cycle from the shortest up to about one sweep per spin.
 */
final class AnnealingSchedule {
  static final Parameter<Integer> SWEEPS =
      Parameter.integer(
              "sweeps",
              1,
              1_000_000_000,
              "The sweeps of each anneal, which restarts until the limit. By default they grow to fit the limit.")
          .withTuningRange(10, 1_000_000);

  private static final int FIRST_SWEEPS = 16;
  private static final int GROWTH = 4;

  /**
   * The cap on the length of an anneal. On a small instance, restarts find more than longer anneals
   * do.
   */
  private static final int MAX_SWEEPS_PER_SPIN = 100;

  /**
   * The share of the remaining time that an anneal may use. The rest is for reading out its answer.
   */
  private static final double USABLE_TIME_SHARE = 0.97;

  private final Run run;
  private final Budget budget;
  private final Optional<Integer> fixedSweeps;
  private final long nodesPerSweep;
  private final int size;
  private long coolingSweeps;
  private long quenchSweeps;
  private long sweepsDone;
  private double progress;
  private boolean quenching;
  private boolean finishedOne;
  private boolean converged;
  private long maxSweeps;
  private long longestAnneal;
  private long anneals;
  private long startNanos;
  private double allowedNanos;

  AnnealingSchedule(Run run, int size, int replicas) {
    this.run = run;
    this.size = size;
    budget = run.budget();
    fixedSweeps = run.options().find(SWEEPS);
    nodesPerSweep = (long) size * replicas;
    maxSweeps = (long) MAX_SWEEPS_PER_SPIN * size;
  }

  /** Records that the best replicas have ended in the same basin. */
  void converged() {
    if (!converged) {
      converged = true;
      maxSweeps = Math.max(sweepsDone, size);
    }
  }

  /** Plans the next anneal. If the budget has ended, records the metrics and returns false. */
  boolean nextAnneal() {
    longestAnneal = Math.max(longestAnneal, sweepsDone);
    if (budget.nodesLeft() < nodesPerSweep) {
      budget.stop(StopCause.NODES);
    }
    if (budget.exhausted()) {
      run.metric(SWEEPS.name(), (double) longestAnneal);
      run.metric("anneals", (double) anneals);
      return false;
    }
    double nanosPerSweep =
        sweepsDone == 0 ? 0 : (double) (budget.elapsedNanos() - startNanos) / (double) sweepsDone;
    long sweeps = fixedSweeps.isPresent() ? fixedSweeps.get() : fittingSweeps(nanosPerSweep);
    quenchSweeps = Math.min(2, sweeps / 8);
    coolingSweeps = sweeps - quenchSweeps;
    boolean followsClock = fixedSweeps.isEmpty() && !budget.limitsNodes();
    allowedNanos =
        followsClock
            ? Math.max(1, USABLE_TIME_SHARE * (double) budget.nanosLeft() - 4 * nanosPerSweep)
            : Double.POSITIVE_INFINITY;
    anneals++;
    sweepsDone = 0;
    progress = 0;
    startNanos = budget.elapsedNanos();
    return true;
  }

  /**
   * Returns the length of the next anneal. Under a time limit the last anneal gets the maximum
   * length, and {@link #nextSweep} cools it faster so that it ends in time.
   */
  private long fittingSweeps(double nanosPerSweep) {
    long grown =
        sweepsDone == 0 || (converged && sweepsDone >= maxSweeps)
            ? FIRST_SWEEPS
            : Math.max(FIRST_SWEEPS, GROWTH * sweepsDone);
    if (budget.limitsNodes()) {
      long affordable = budget.nodesLeft() / nodesPerSweep;
      boolean isLast = affordable < (anneals == 0 ? 2 : 2 * GROWTH) * grown;
      return Math.min(Math.min(maxSweeps, affordable), isLast && !converged ? affordable : grown);
    }
    boolean isLast =
        !converged && (double) budget.nanosLeft() < 4 * GROWTH * (double) grown * nanosPerSweep;
    return isLast ? maxSweeps : Math.min(maxSweeps, grown);
  }

  /** Counts the next sweep. Returns false if the anneal or the budget has ended. */
  boolean nextSweep() {
    quenching = progress >= 1;
    finishedOne |= quenching;
    if ((quenching && quenchSweeps-- == 0) || !budget.spend(nodesPerSweep)) {
      return false;
    }
    double byCount = coolingSweeps == 1 ? 1 : (double) sweepsDone / (double) (coolingSweeps - 1);
    double byClock = (double) (budget.elapsedNanos() - startNanos) / allowedNanos;
    progress = Math.min(1, Math.max(byCount, byClock));
    sweepsDone++;
    return true;
  }

  /**
   * Whether at least one anneal has reached its cold end, or the target was reached before that.
   */
  boolean hasFinishedOne() {
    return finishedOne || budget.stopCause() == StopCause.TARGET;
  }

  /** The progress of the current anneal, from 0 (hot) to 1 (cold). */
  double progress() {
    return progress;
  }

  /**
   * Whether the anneal is in its last sweeps, which run at temperature 0 to reach a local minimum.
   */
  boolean isQuenching() {
    return quenching;
  }
}
