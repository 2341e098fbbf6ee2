package dev.gauntlet.runner;

import dev.gauntlet.api.Budget;
import dev.gauntlet.experiment.Batch;
import dev.gauntlet.experiment.Contender;
import dev.gauntlet.results.RunKey;
import dev.gauntlet.results.RunRow;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import java.util.stream.LongStream;

/** Each instance once with each seed, but for the runs that the folder already has. */
final class EveryRun implements Backlog {
  private final Batch batch;
  private final Contender contender;
  private final Set<RunKey> done;
  private final Deque<Attempt> due = new ArrayDeque<>();
  private final long planned;
  private final long missing;
  private long next;
  private long finished;

  EveryRun(Batch batch, Contender contender, Set<RunKey> done) {
    this.batch = batch;
    this.contender = contender;
    this.done = done;
    planned = (long) batch.instances().size() * batch.seeds();
    missing =
        done.isEmpty()
            ? planned
            : LongStream.range(0, planned).mapToObj(this::attempt).filter(this::isMissing).count();
  }

  /** The runs to be done in all. */
  long missing() {
    return missing;
  }

  /** Seed 1 goes through all instances first, so a batch cut short still covers them. */
  private Attempt attempt(long index) {
    int size = batch.instances().size();
    return new Attempt(
        batch.instances().get((int) (index % size)),
        (int) (index / size) + 1,
        1,
        contender.limits().timeNanos(),
        Double.NaN);
  }

  private boolean isMissing(Attempt attempt) {
    return !done.contains(attempt.key(contender));
  }

  @Override
  public boolean hasWork() {
    while (due.isEmpty() && next < planned) {
      Attempt attempt = attempt(next++);
      if (isMissing(attempt)) {
        due.add(attempt);
      }
    }
    return !due.isEmpty();
  }

  @Override
  public List<Attempt> take(int most) {
    List<Attempt> taken = new ArrayList<>();
    while (taken.size() < most && hasWork()) {
      taken.add(due.removeFirst());
    }
    return taken;
  }

  @Override
  public void giveBack(Attempt attempt) {
    due.addFirst(attempt);
  }

  @Override
  public void finished(Attempt attempt, RunRow row) {
    finished++;
  }

  @Override
  public double progress() {
    return missing == 0 ? 1 : (double) finished / (double) missing;
  }

  @Override
  public long nanosLeft() {
    return Budget.UNLIMITED;
  }
}
