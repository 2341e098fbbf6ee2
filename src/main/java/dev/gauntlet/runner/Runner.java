package dev.gauntlet.runner;

import dev.gauntlet.experiment.Batch;
import dev.gauntlet.experiment.Experiment;
import dev.gauntlet.experiment.Shard;
import dev.gauntlet.results.folder.FolderLock;
import dev.gauntlet.results.folder.Manifest;
import dev.gauntlet.results.folder.ResultsWriter;
import dev.gauntlet.runner.batch.BatchRunner;
import dev.gauntlet.runner.match.MatchRunner;
import dev.gauntlet.runner.shard.ShardWork;
import dev.gauntlet.runner.shard.Sharding;
import dev.gauntlet.runner.workers.RunContext;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * Does those runs and games of an experiment that its results folder does not have yet. The
 * commands {@code run}, {@code match} and {@code tune}, and the tasks of a Slurm job, all use this
 * class.
 */
public final class Runner {
  private final Experiment experiment;
  private final PrintWriter err;
  private final boolean onTerminal;
  private final Optional<Consumer<String>> stops;

  /** Progress and notes go to {@code err}. */
  public Runner(Experiment experiment, PrintWriter err, boolean onTerminal) {
    this(experiment, err, onTerminal, Optional.empty());
  }

  private Runner(
      Experiment experiment,
      PrintWriter err,
      boolean onTerminal,
      Optional<Consumer<String>> stops) {
    this.experiment = experiment;
    this.err = err;
    this.onTerminal = onTerminal;
    this.stops = stops;
  }

  /**
   * Returns a runner that stops a solver whose first runs all crash alike, and passes on the cause.
   * A shard or a stage of tuning must not use it, because their missing runs would be asked for
   * again.
   */
  public Runner stoppingCrashingSolvers(Consumer<String> causes) {
    return new Runner(experiment, err, onTerminal, Optional.of(causes));
  }

  /** Runs the whole experiment into a folder, whose manifest records the command. */
  public void run(FolderLock folder, String command) throws IOException, InterruptedException {
    run(
        folder,
        folder.path(),
        Manifest.Launch.of(experiment, command),
        ShardWork.of(experiment, Shard.WHOLE),
        () -> {});
  }

  /**
   * Runs a part of the experiment. If the part is smaller than the whole experiment, the experiment
   * must be divisible into shards.
   *
   * @param store the folder for the copies of inputs and programs, which shards can share
   * @param onInterrupt is called when a signal ends the process, after the results are closed
   */
  public void run(
      FolderLock folder, Path store, Manifest.Launch launch, ShardWork work, Runnable onInterrupt)
      throws IOException, InterruptedException {
    try (ResultsWriter results = new ResultsWriter(folder, experiment, launch, store, work::owns)) {
      Interruption.guard(() -> run(results, work), () -> closeAndCall(results, onInterrupt), err);
    }
  }

  private static void closeAndCall(ResultsWriter results, Runnable onInterrupt) throws IOException {
    results.close();
    onInterrupt.run();
  }

  private void run(ResultsWriter results, ShardWork work) throws IOException, InterruptedException {
    try (RunContext context = new RunContext(results, experiment.machine().host())) {
      run(context, work);
    }
  }

  void run(RunContext context, ShardWork work) throws IOException, InterruptedException {
    for (Batch batch : experiment.batches()) {
      new BatchRunner(experiment, batch, context, err, onTerminal, stops).run(work);
    }
    BitSet pairNumbers = new BitSet();
    for (Sharding.Pairs pairs : work.sharding().pairs()) {
      new MatchRunner(experiment, pairs, context, err, onTerminal).run(work, pairNumbers);
    }
  }
}
