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
 * Spends one contender's total time. A quarter goes to a first attempt at everything. Then unsolved
 * instances are tried again with four times their last limit, and after them unproven answers with
 * at least three times theirs: first the one whose gap to a bound is widest for the time it has
 * had.
 */
public final class Rounds implements Backlog {
  private static final double FIRST_SHARE = 0.25;
  private static final int UNSOLVED_GROWTH = 4;
  private static final int IMPROVING_GROWTH = 3;
  private static final long SHORTEST_NANOS = 100_000;

  /** Instances that may never be solved leave this share of the time to improve the others. */
  private static final double IMPROVING_RESERVE = 0.2;

  private final long longestNanos;
  private final int jobs;
  private final LongSupplier clock;
  private final long start;
  private final long totalNanos;
  private final long firstNanos;
  private final Deque<InstanceProgress> untried = new ArrayDeque<>();
  private final Queue<InstanceProgress> unsolved =
      new PriorityQueue<>(comparingLong(InstanceProgress::lastNanos));
  private final Queue<InstanceProgress> unproven =
      new PriorityQueue<>(
          comparingDouble(InstanceProgress::promise)
              .reversed()
              .thenComparingLong(InstanceProgress::lastNanos));
  private final Map<Attempt, InstanceProgress> inFlight = new HashMap<>();

  /**
   * Starts the clock.
   *
   * @param longestNanos the most time that any one attempt may have
   */
  public Rounds(
      List<InstanceProgress> prospects,
      long totalNanos,
      long longestNanos,
      int jobs,
      LongSupplier clock) {
    this.totalNanos = totalNanos;
    this.longestNanos = longestNanos;
    this.jobs = jobs;
    this.clock = clock;
    start = clock.getAsLong();
    prospects.forEach(this::file);
    firstNanos =
        untried.size() <= jobs ? totalNanos : (long) (FIRST_SHARE * (double) share(untried.size()));
  }

  private void file(InstanceProgress prospect) {
    if (!prospect.isTried()) {
      untried.addLast(prospect);
    } else if (!prospect.isClosed()) {
      (prospect.isSolved() ? unproven : unsolved).add(prospect);
    }
  }

  /** The time for each of so many attempts, if they split all that is left. */
  private long share(int attempts) {
    return (long) ((double) nanosLeft() * jobs / Math.max(attempts, jobs));
  }

  @Override
  public boolean hasWork() {
    return nanosLeft() >= SHORTEST_NANOS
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
    long reserve = unproven.isEmpty() ? 0 : (long) (IMPROVING_RESERVE * (double) totalNanos);
    long forUnsolved = nanosLeft() - reserve;
    if (!unsolved.isEmpty()
        && (unproven.isEmpty() || forUnsolved > unsolved.element().lastNanos())) {
      InstanceProgress prospect = unsolved.remove();
      return begin(prospect, Math.min(UNSOLVED_GROWTH * prospect.lastNanos(), forUnsolved));
    }
    long evenShare = share(unproven.size() + inFlight.size());
    InstanceProgress prospect = unproven.remove();
    return begin(prospect, Math.max(IMPROVING_GROWTH * prospect.lastNanos(), evenShare));
  }

  private Attempt begin(InstanceProgress prospect, long nanos) {
    long wholeMicroseconds = Math.max(nanos, SHORTEST_NANOS) / 1000 * 1000;
    Attempt attempt = prospect.attempt(Math.min(wholeMicroseconds, longestNanos));
    inFlight.put(attempt, prospect);
    return attempt;
  }

  @Override
  public void giveBack(Attempt attempt) {
    InstanceProgress prospect = requireNonNull(inFlight.remove(attempt));
    if (prospect.isTried()) {
      file(prospect);
    } else {
      untried.addFirst(prospect);
    }
  }

  @Override
  public void finished(Attempt attempt, RunRow row) {
    InstanceProgress prospect = requireNonNull(inFlight.remove(attempt));
    prospect.learn(row, longestNanos);
    file(prospect);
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
