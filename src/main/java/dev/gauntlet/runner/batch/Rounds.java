package dev.gauntlet.runner.batch;

import static java.util.Comparator.comparingDouble;
import static java.util.Comparator.comparingLong;
import static java.util.Objects.requireNonNull;

import dev.gauntlet.results.RunRow;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.function.LongSupplier;

/**
 * Spends one solver's total time, in three steps.
 *
 * <ol>
 *   <li>A quarter of the time goes to a first round on every instance.
 *   <li>Unsolved instances are tried again, each time with four times their last limit.
 *   <li>Unproven answers are tried again with at least three times their last limit, in the order
 *       of {@link InstanceProgress#priority}.
 * </ol>
 */
public final class Rounds implements Backlog {
  private static final double FIRST_SHARE = 0.25;
  private static final int UNSOLVED_GROWTH = 4;
  private static final int IMPROVING_GROWTH = 3;
  private static final long MIN_NANOS = 100_000;

  /**
   * The share of the time that is reserved for improving answers, so that instances which may never
   * be solved cannot use it all. It is held back only after as much time has passed without a first
   * answer to any instance.
   */
  private static final double IMPROVING_RESERVE = 0.2;

  private final long maxNanos;
  private final int jobs;
  private final LongSupplier clock;
  private final long start;
  private final long totalNanos;
  private final long firstNanos;
  private long lastFirstAnswer;
  private final Deque<InstanceProgress> untried = new ArrayDeque<>();
  private final Queue<InstanceProgress> unsolved =
      new PriorityQueue<>(comparingLong(InstanceProgress::lastNanos));
  private final Queue<InstanceProgress> unproven =
      new PriorityQueue<>(
          comparingDouble(InstanceProgress::priority)
              .reversed()
              .thenComparingLong(InstanceProgress::lastNanos));
  private final Map<Attempt, InstanceProgress> inFlight = new HashMap<>();

  /**
   * Starts the clock.
   *
   * @param maxNanos the most time that any one attempt may have
   */
  public Rounds(
      List<InstanceProgress> trials, long totalNanos, long maxNanos, int jobs, LongSupplier clock) {
    this.totalNanos = totalNanos;
    this.maxNanos = maxNanos;
    this.jobs = jobs;
    this.clock = clock;
    start = clock.getAsLong();
    lastFirstAnswer = start;
    trials.forEach(this::enqueue);
    firstNanos =
        untried.size() <= jobs ? totalNanos : (long) (FIRST_SHARE * (double) share(untried.size()));
  }

  private void enqueue(InstanceProgress trial) {
    if (!trial.isTried()) {
      untried.addLast(trial);
    } else if (!trial.isClosed()) {
      (trial.isSolved() ? unproven : unsolved).add(trial);
    }
  }

  /** The time for each attempt, if {@code attempts} attempts share all the time that is left. */
  private long share(int attempts) {
    return (long) ((double) nanosLeft() * jobs / Math.max(attempts, jobs));
  }

  @Override
  public boolean hasWork() {
    return nanosLeft() >= MIN_NANOS
        && (!untried.isEmpty() || !unsolved.isEmpty() || !unproven.isEmpty());
  }

  @Override
  public List<Attempt> take(int maxCount) {
    List<Attempt> taken = new ArrayList<>();
    while (taken.size() < maxCount && hasWork()) {
      taken.add(next());
    }
    return taken;
  }

  private Attempt next() {
    if (!untried.isEmpty()) {
      return begin(untried.removeFirst(), firstNanos);
    }
    long reserve = (long) (IMPROVING_RESERVE * (double) totalNanos);
    boolean holdsReserve = !unproven.isEmpty() && clock.getAsLong() - lastFirstAnswer > reserve;
    long forUnsolved = nanosLeft() - (holdsReserve ? reserve : 0);
    if (!unsolved.isEmpty()
        && (unproven.isEmpty() || forUnsolved > unsolved.element().lastNanos())) {
      InstanceProgress trial = unsolved.remove();
      return begin(trial, Math.min(UNSOLVED_GROWTH * trial.lastNanos(), forUnsolved));
    }
    long evenShare = share(unproven.size() + inFlight.size());
    InstanceProgress trial = unproven.remove();
    return begin(trial, Math.max(IMPROVING_GROWTH * trial.lastNanos(), evenShare));
  }

  private Attempt begin(InstanceProgress trial, long nanos) {
    long wholeMicroseconds = Math.max(nanos, MIN_NANOS) / 1000 * 1000;
    Attempt attempt = trial.attempt(Math.min(wholeMicroseconds, maxNanos));
    inFlight.put(attempt, trial);
    return attempt;
  }

  @Override
  public void giveBack(Attempt attempt) {
    InstanceProgress trial = requireNonNull(inFlight.remove(attempt));
    if (trial.isTried()) {
      enqueue(trial);
    } else {
      untried.addFirst(trial);
    }
  }

  @Override
  public void finished(Attempt attempt, RunRow row) {
    InstanceProgress trial = requireNonNull(inFlight.remove(attempt));
    boolean wasSolved = trial.isSolved();
    trial.learn(row, maxNanos);
    if (trial.isSolved() && !wasSolved) {
      lastFirstAnswer = clock.getAsLong();
    }
    enqueue(trial);
  }

  @Override
  public double progress() {
    return 1 - (double) nanosLeft() / (double) Math.max(1, totalNanos);
  }

  @Override
  public long nanosLeft() {
    return Math.max(0, totalNanos - (clock.getAsLong() - start));
  }
}
