package dev.gauntlet.slurm;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** The tasks of one job in Slurm's queue, as they were at the last {@link #refresh}. */
final class JobQueue {
  private static final long CANCEL_POLL_MILLIS = 500;
  private static final long MAX_CANCEL_NANOS = TimeUnit.MINUTES.toNanos(1);

  private final Slurm slurm;
  private final String name;
  private List<ArrayTask> tasks = List.of();

  JobQueue(Slurm slurm, String name) {
    this.slurm = slurm;
    this.name = name;
  }

  /** Asks Slurm for the tasks. */
  JobQueue refresh() throws IOException, InterruptedException {
    tasks = slurm.tasks(name);
    return this;
  }

  boolean isAlive() {
    return tasks.stream().anyMatch(ArrayTask::isAlive);
  }

  /** Whether some task runs, or waits for something that will come by itself. */
  boolean isWorthWaitingFor() {
    return tasks.stream().anyMatch(task -> task.isAlive() && task.obstacle().isEmpty());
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
