package dev.gauntlet.domain.qubo;

import dev.gauntlet.api.Budget;
import dev.gauntlet.api.Parameter;
import dev.gauntlet.api.Run;
import dev.gauntlet.api.StopCause;
import java.util.Optional;

/**
 * The lengths of a run's anneals, and how far the current one has come. If the user gives no
 * length, each is four times the last, so there is soon an answer, until one takes all that is
 * left. But once replicas agree on a valley, fresh starts find more than patience does, and the
 * lengths go round and round up to one sweep for each spin.
 */
public final class Schedule {
  public static final Parameter<Integer> SWEEPS =
      Parameter.integer(
          "sweeps",
          1,
          1_000_000_000,
          "The sweeps of each anneal, which restarts until the limit. By default they grow to fit the limit.");

  private static final int FIRST_SWEEPS = 16;
  private static final int GROWTH = 4;

  /** Beyond this, fresh starts serve a small instance better than a longer anneal. */
  private static final int MOST_SWEEPS_A_SPIN = 100;

  /** The share of the time left that an anneal may plan on; its answer has yet to be read. */
  private static final double USABLE = 0.97;

  private final Run run;
  private final Budget budget;
  private final Optional<Integer> given;
  private final long nodesASweep;
  private final int size;
  private long coolingSweeps;
  private long settlingSweeps;
  private long done;
  private double progress;
  private boolean settling;
  private boolean finishedOne;
  private boolean converged;
  private long mostSweeps;
  private long longest;
  private long anneals;
  private long startNanos;
  private double allowedNanos;

  public Schedule(Run run, int size, int replicas) {
    this.run = run;
    this.size = size;
    budget = run.budget();
    given = run.options().find(SWEEPS);
    nodesASweep = (long) size * replicas;
    mostSweeps = (long) MOST_SWEEPS_A_SPIN * size;
  }

  /** Says that the best replicas have ended in the same valley. */
  public void converged() {
    if (!converged) {
      converged = true;
      mostSweeps = Math.max(done, size);
    }
  }

  /** Plans the next anneal. Returns false, and records what was done, if the budget has ended. */
  public boolean nextAnneal() {
    longest = Math.max(longest, done);
    if (budget.nodesLeft() < nodesASweep) {
      budget.stop(StopCause.NODES);
    }
    if (budget.exhausted()) {
      run.metric(SWEEPS.name(), (double) longest);
      run.metric("anneals", (double) anneals);
      return false;
    }
    double nanosASweep =
        done == 0 ? 0 : (double) (budget.elapsedNanos() - startNanos) / (double) done;
    long sweeps = given.isPresent() ? given.get() : fittingSweeps(nanosASweep);
    settlingSweeps = Math.min(2, sweeps / 8);
    coolingSweeps = sweeps - settlingSweeps;
    boolean heedsClock = given.isEmpty() && !budget.limitsNodes();
    allowedNanos =
        heedsClock
            ? Math.max(1, USABLE * (double) budget.nanosLeft() - 4 * nanosASweep)
            : Double.POSITIVE_INFINITY;
    anneals++;
    done = 0;
    progress = 0;
    startNanos = budget.elapsedNanos();
    return true;
  }

  /** Under a time limit, the last anneal is planned as long as any, and the clock hurries it. */
  private long fittingSweeps(double nanosASweep) {
    long grown =
        done == 0 || (converged && done >= mostSweeps)
            ? FIRST_SWEEPS
            : Math.max(FIRST_SWEEPS, GROWTH * done);
    if (budget.limitsNodes()) {
      long affordable = budget.nodesLeft() / nodesASweep;
      boolean isLast = affordable < (anneals == 0 ? 2 : 2 * GROWTH) * grown;
      return Math.min(Math.min(mostSweeps, affordable), isLast && !converged ? affordable : grown);
    }
    boolean isLast =
        !converged && (double) budget.nanosLeft() < 4 * GROWTH * (double) grown * nanosASweep;
    return isLast ? mostSweeps : Math.min(mostSweeps, grown);
  }

  /** Counts the next sweep. Returns false if the anneal or the budget has ended. */
  public boolean nextSweep() {
    settling = progress >= 1;
    finishedOne |= settling;
    if ((settling && settlingSweeps-- == 0) || !budget.spend(nodesASweep)) {
      return false;
    }
    double byCount = coolingSweeps == 1 ? 1 : (double) done / (double) (coolingSweeps - 1);
    double byClock = (double) (budget.elapsedNanos() - startNanos) / allowedNanos;
    progress = Math.min(1, Math.max(byCount, byClock));
    done++;
    return true;
  }

  /** Whether an anneal has cooled to its end, or had no need to. */
  boolean hasFinishedOne() {
    return finishedOne || budget.stopCause() == StopCause.TARGET;
  }

  /** The place of this sweep in its anneal, from 0 to 1. */
  public double progress() {
    return progress;
  }

  /** Whether the anneal is in its last sweeps, which are for settling into a local minimum. */
  public boolean isSettling() {
    return settling;
  }
}
