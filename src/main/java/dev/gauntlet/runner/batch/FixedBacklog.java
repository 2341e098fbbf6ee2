package dev.gauntlet.runner.batch;

import dev.gauntlet.api.Budget;
import dev.gauntlet.experiment.Batch;
import dev.gauntlet.experiment.Contender;
import dev.gauntlet.results.RunKey;
import dev.gauntlet.results.RunRow;
import dev.gauntlet.runner.shard.ShardWork;
import dev.gauntlet.runner.shard.Sharding;
import dev.gauntlet.runner.shard.WantedRuns;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.stream.LongStream;

/** One run for each instance and seed, except the runs that are done or belong to other shards. */
public final class FixedBacklog implements Backlog {
  private final Sharding.Runs runs;
  private final ShardWork work;
  private final Batch batch;
  private final Contender contender;
  private final Set<RunKey> done;
  private final Deque<Attempt> due = new ArrayDeque<>();
  private final long planned;
  private final long missing;
  private final Set<Long> movedAhead = new HashSet<>();
  private long next;
  private long finished;

  public FixedBacklog(Sharding.Runs runs, ShardWork work, Set<RunKey> done) {
    this.runs = runs;
    this.work = work;
    this.done = done;
    batch = runs.batch();
    contender = runs.contender();
    planned = runs.slice().size();
    missing =
        done.isEmpty() && work.wanted().equals(WantedRuns.ALL)
            ? runs.slice().sizeOf(work.shard())
            : LongStream.range(0, planned).filter(this::isMissing).count();
  }

  /** The number of runs that were missing at the start. */
  public long missing() {
    return missing;
  }

  private int instance(long index) {
    return (int) (index % batch.instances().size());
  }

  /**
   * The seed of the run with an index. All instances are run with seed 1 first, so that an
   * interrupted batch still covers every instance.
   */
  private int seed(long index) {
    return (int) (index / batch.instances().size()) + 1;
  }

  private Attempt attempt(long index) {
    return new Attempt(
        batch.instances().get(instance(index)),
        seed(index),
        1,
        contender.limits().timeNanos(),
        OptionalDouble.empty());
  }

  private boolean isMissing(long index) {
    if (runs.shardOf(instance(index), seed(index)) != work.shard()) {
      return false;
    }
    RunKey key = attempt(index).key(contender);
    return !done.contains(key) && work.wanted().has(key);
  }

  /** Makes some runs the next ones, and returns them. They are spread evenly up to the last run. */
  List<Attempt> moveSamplesAhead(int count) {
    List<Attempt> samples = new ArrayList<>();
    int instances = batch.instances().size();
    // Each seed repeats the instances, so the samples come from the rest of one pass over them.
    long span = Math.min(planned - next, Math.max(count, instances - instance(next)));
    for (int sample = 1; sample <= count; sample++) {
      long index = next + span * sample / count - 1;
      if (index >= next && isMissing(index) && movedAhead.add(index)) {
        samples.add(attempt(index));
      }
    }
    samples.forEach(due::addFirst);
    return samples;
  }

  @Override
  public boolean hasWork() {
    for (; due.isEmpty() && next < planned; next++) {
      if (isMissing(next) && !movedAhead.contains(next)) {
        due.add(attempt(next));
      }
    }
    return !due.isEmpty();
  }

  @Override
  public List<Attempt> take(int maxCount) {
    List<Attempt> taken = new ArrayList<>();
    while (taken.size() < maxCount && hasWork()) {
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
