package dev.gauntlet.runner;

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
 * Spends one contender's total time. Half goes to a first attempt at everything. Then unsolved
 * instances are tried again with four times their last limit, and after them unproven answers with
 * three times theirs, the widest gap to a bound first.
 */
final class Rounds implements Backlog {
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
  private final Deque<Prospect> untried = new ArrayDeque<>();
  private final Queue<Prospect> unsolved = new PriorityQueue<>(comparingLong(Prospect::lastNanos));
  private final Deque<Prospect> sweep = new ArrayDeque<>();
  private final List<Prospect> nextSweep = new ArrayList<>();
  private final Map<Attempt, Prospect> inFlight = new HashMap<>();
  private long sweepNanos;

  /**
   * Starts the clock.
   *
   * @param longestNanos the most time that any one attempt may have
   */
  Rounds(
      List<Prospect> prospects, long totalNanos, long longestNanos, int jobs, LongSupplier clock) {
    this.totalNanos = totalNanos;
    this.longestNanos = longestNanos;
    this.jobs = jobs;
    this.clock = clock;
    start = clock.getAsLong();
    prospects.forEach(this::file);
    firstNanos = untried.size() <= jobs ? totalNanos : share(untried.size()) / 2;
  }

  private void file(Prospect prospect) {
    if (!prospect.isTried()) {
      untried.addLast(prospect);
    } else if (!prospect.isClosed()) {
      (prospect.isSolved() ? nextSweep : unsolved).add(prospect);
    }
  }

  /** The time for each of so many attempts, if they split all that is left. */
  private long share(int attempts) {
    return (long) ((double) nanosLeft() * jobs / Math.max(attempts, jobs));
  }

  @Override
  public boolean hasWork() {
    return nanosLeft() >= SHORTEST_NANOS
        && (!untried.isEmpty() || !unsolved.isEmpty() || canImprove());
  }

  private boolean canImprove() {
    return !sweep.isEmpty() || !nextSweep.isEmpty();
  }

  @Override
  public List<Attempt> take(int most) {
    List<Attempt> taken = new ArrayList<>();
    while (taken.size() < most && hasWork()) {
      taken.add(next());
    }
    return taken;
  }

  private Attempt next() {
    if (!untried.isEmpty()) {
      return begin(untried.removeFirst(), firstNanos);
    }
    long forUnsolved =
        nanosLeft() - (canImprove() ? (long) (IMPROVING_RESERVE * (double) totalNanos) : 0);
    if (!unsolved.isEmpty() && (!canImprove() || forUnsolved > unsolved.element().lastNanos())) {
      Prospect prospect = unsolved.remove();
      return begin(prospect, Math.min(UNSOLVED_GROWTH * prospect.lastNanos(), forUnsolved));
    }
    if (sweep.isEmpty()) {
      nextSweep.sort(comparingDouble(Prospect::gap).reversed());
      sweep.addAll(nextSweep);
      nextSweep.clear();
      sweepNanos = share(sweep.size() + inFlight.size());
    }
    Prospect prospect = sweep.removeFirst();
    return begin(prospect, Math.max(IMPROVING_GROWTH * prospect.lastNanos(), sweepNanos));
  }

  private Attempt begin(Prospect prospect, long nanos) {
    long wholeMicroseconds = Math.max(nanos, SHORTEST_NANOS) / 1000 * 1000;
    Attempt attempt = prospect.attempt(Math.min(wholeMicroseconds, longestNanos));
    inFlight.put(attempt, prospect);
    return attempt;
  }

  @Override
  public void giveBack(Attempt attempt) {
    Prospect prospect = requireNonNull(inFlight.remove(attempt));
    if (!prospect.isTried()) {
      untried.addFirst(prospect);
    } else if (prospect.isSolved()) {
      sweep.addFirst(prospect);
    } else {
      unsolved.add(prospect);
    }
  }

  @Override
  public void finished(Attempt attempt, RunRow row) {
    Prospect prospect = requireNonNull(inFlight.remove(attempt));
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
