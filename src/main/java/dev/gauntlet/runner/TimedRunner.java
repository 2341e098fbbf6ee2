package dev.gauntlet.runner;

import dev.gauntlet.api.InputException;
import dev.gauntlet.experiment.Experiment;
import dev.gauntlet.process.HarnessClock;
import dev.gauntlet.process.Supervisor;
import dev.gauntlet.results.folder.FolderLock;
import dev.gauntlet.results.folder.Manifest;
import dev.gauntlet.results.folder.ResultsWriter;
import dev.gauntlet.runner.shard.ShardWork;
import dev.gauntlet.runner.shard.WantedRuns;
import dev.gauntlet.runner.workers.ParallelJobs;
import dev.gauntlet.runner.workers.RunContext;
import dev.gauntlet.runner.workers.WorkerStock;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.Optional;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;

/**
 * Does some runs or games of an experiment in silence, and stops at a deadline. The runs that are
 * then in progress are killed, and leave no row.
 */
public final class TimedRunner {
  private final RunContext context;
  private final WorkerStock workers;
  private boolean isOver;

  private TimedRunner(RunContext context, WorkerStock workers) {
    this.context = context;
    this.workers = workers;
  }

  /**
   * Does the wanted runs and games that the experiment's folder lacks.
   *
   * @param workers the workers to use; they are closed if the time runs out
   * @return whether any run or game was added
   */
  public static boolean run(
      Experiment experiment, WantedRuns wanted, WorkerStock workers, long nanos, String command)
      throws IOException, InterruptedException {
    long start = HarnessClock.nanos();
    PrintWriter silence = new PrintWriter(Writer.nullWriter());
    ShardWork work = ShardWork.of(experiment, wanted);
    try (FolderLock lock = FolderLock.of(experiment);
        ResultsWriter results =
            new ResultsWriter(
                lock,
                experiment,
                Manifest.Launch.of(experiment, command),
                lock.path(),
                work::owns);
        RunContext context =
            new RunContext(results, experiment.machine().host(), Optional.of(workers))) {
      long left = nanos - (HarnessClock.nanos() - start);
      if (left > 0) {
        Interruption.guard(
            () ->
                new TimedRunner(context, workers)
                    .within(left, () -> new Runner(experiment, silence, false).run(context, work)),
            results::close,
            silence);
      }
      return results.hasAppended();
    }
  }

  private void within(long nanos, ParallelJobs.Work work) throws IOException, InterruptedException {
    ScheduledExecutorService timer = Executors.newSingleThreadScheduledExecutor();
    var unused = timer.schedule(this::killRuns, nanos, TimeUnit.NANOSECONDS);
    try {
      work.run();
    } catch (IOException | UncheckedIOException | InputException e) {
      if (!finish()) {
        throw e;
      }
    } finally {
      finish();
      timer.shutdownNow();
    }
  }

  private synchronized void killRuns() {
    if (!finish()) {
      context.stop();
      workers.close();
      Supervisor.killBorrowed();
    }
  }

  /** Marks the end of the work or of the time. Returns whether the other had ended before. */
  private synchronized boolean finish() {
    boolean wasOver = isOver;
    isOver = true;
    return wasOver;
  }
}
