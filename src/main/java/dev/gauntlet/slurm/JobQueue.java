package dev.gauntlet.slurm;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;
import java.util.stream.Stream;

/** The tasks of one job in Slurm's queue, as they were at the last {@link #refresh}. */
final class JobQueue {
  private static final long CANCEL_POLL_MILLIS = 500;
  private static final long MAX_CANCEL_NANOS = TimeUnit.MINUTES.toNanos(1);

  /** The time that Slurm gets to replace {@link Obstacle#UNEXPLAINED} by an exact reason. */
  private static final long MAX_UNEXPLAINED_NANOS = TimeUnit.MINUTES.toNanos(5);

  private final Slurm slurm;
  private final String name;
  private final LongSupplier clock;
  private List<ArrayTask> tasks = List.of();
  private long unexplainedSince;
  private boolean awaitsExplanation;

  /** Takes the name of the job's arrays, and a clock in nanoseconds. */
  JobQueue(Slurm slurm, String name, LongSupplier clock) {
    this.slurm = slurm;
    this.name = name;
    this.clock = clock;
  }

  /** Asks Slurm for the tasks. */
  JobQueue refresh() throws IOException, InterruptedException {
    if (blockedBy(Obstacle.UNEXPLAINED).isEmpty()) {
      unexplainedSince = clock.getAsLong();
    }
    tasks = slurm.tasks(name);
    awaitsExplanation =
        blockedBy(Obstacle.UNEXPLAINED).isPresent()
            && clock.getAsLong() - unexplainedSince < MAX_UNEXPLAINED_NANOS;
    return this;
  }

  boolean isAlive() {
    return tasks.stream().anyMatch(ArrayTask::isAlive);
  }

  /** Whether some task is running, or is waiting and will start without anyone's help. */
  boolean isWorthWaitingFor() {
    return awaitsExplanation
        || tasks.stream().anyMatch(task -> task.isAlive() && task.obstacle().isEmpty());
  }

  /** Finds a task that cannot start because of an obstacle. */
  Optional<ArrayTask> blockedBy(Obstacle obstacle) {
    return tasks.stream().filter(task -> task.obstacle().equals(Optional.of(obstacle))).findFirst();
  }

  boolean hasFailedTask() {
    return tasks.stream().anyMatch(ArrayTask::hasFailed);
  }

  /** Whether a task may have run out of time. Slurm forgets a task some minutes after its end. */
  boolean mayHaveTimedOut() {
    return tasks.isEmpty() || tasks.stream().anyMatch(ArrayTask::hasTimedOut);
  }

  /** Counts the tasks that are alive by their condition, as in "3 running". */
  Stream<String> summary() {
    return tasks.stream()
        .filter(ArrayTask::isAlive)
        .collect(groupingBy(ArrayTask::condition, TreeMap::new, counting()))
        .descendingMap()
        .entrySet()
        .stream()
        .map(each -> each.getValue() + " " + each.getKey());
  }

  /** Cancels the tasks, and waits until none can write any more. */
  void cancel() throws IOException, InterruptedException {
    slurm.cancel(name);
    long start = System.nanoTime();
    while (refresh().isAlive()) {
      if (System.nanoTime() - start > MAX_CANCEL_NANOS) {
        throw new IOException(
            "the tasks are slow to end; 'gauntlet collect --cancel' merges them later");
      }
      Thread.sleep(CANCEL_POLL_MILLIS);
    }
  }
}
