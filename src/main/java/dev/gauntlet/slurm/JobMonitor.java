package dev.gauntlet.slurm;

import static java.util.stream.Collectors.joining;

import dev.gauntlet.runner.progress.ProgressLine;
import dev.gauntlet.text.Numbers;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;

/** Polls the queue and the shards of a submitted job, and shows its progress. */
final class JobMonitor {
  private static final long MIN_PAUSE_MILLIS = 500;
  private static final long MAX_PAUSE_MILLIS = 30_000;

  /** A pause between two polls lasts this fraction of the time waited so far. */
  private static final double PAUSE_FRACTION = 0.05;

  private static final long MAX_OUTAGE_NANOS = TimeUnit.MINUTES.toNanos(15);

  private final JobQueue queue;
  private final JobFolder folder;
  private final Workload submitted;
  private final RowCounter counter = new RowCounter();
  private String status = "";

  /** The wait between two polls. */
  interface Pause {
    /** Waits, and returns whether polling should go on. */
    boolean waitFor(long millis) throws InterruptedException;
  }

  JobMonitor(JobQueue queue, JobFolder folder, Workload submitted) {
    this.queue = queue;
    this.folder = folder;
    this.submitted = submitted;
  }

  /** Describes the progress, as in "120 of 400 runs, 3 running". */
  String describe() throws IOException {
    for (Path shard : folder.shards()) {
      counter.update(shard);
    }
    long done = submitted.planned() - Math.max(0, submitted.missing() - counter.rows());
    return Numbers.readable((double) done)
        + " of "
        + submitted.counted(submitted.planned())
        + queue.summary().map(tasks -> ", " + tasks).collect(joining());
  }

  /** Polls until no task is running or can still start, or until {@code pause} says to stop. */
  void await(Pause pause, PrintWriter err, boolean onTerminal)
      throws IOException, InterruptedException {
    long start = System.nanoTime();
    long lastAnswer = start;
    status = describe();
    try (ProgressLine line = new ProgressLine(err, onTerminal, () -> status)) {
      while (queue.isWorthWaitingFor() && pause.waitFor(pauseMillis(System.nanoTime() - start))) {
        try {
          queue.refresh();
          lastAnswer = System.nanoTime();
          status = describe();
        } catch (IOException e) {
          if (System.nanoTime() - lastAnswer > MAX_OUTAGE_NANOS) {
            throw withCollectAdvice(e);
          }
          status = "Slurm does not answer";
        }
        line.show(Math.min(1, (double) counter.rows() / (double) Math.max(1, submitted.missing())));
      }
    }
  }

  private static long pauseMillis(long waitedNanos) {
    long millis = (long) (PAUSE_FRACTION * (double) TimeUnit.NANOSECONDS.toMillis(waitedNanos));
    return Math.max(MIN_PAUSE_MILLIS, Math.min(millis, MAX_PAUSE_MILLIS));
  }

  /** Adds advice to a failure after which the job may still be in the queue. */
  static IOException withCollectAdvice(IOException cause) {
    return new IOException(
        cause.getMessage() + "\nThe job may go on; 'gauntlet collect' takes it up again.", cause);
  }
}
