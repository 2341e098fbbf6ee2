package dev.gauntlet.launch;

import dev.gauntlet.api.InputException;
import dev.gauntlet.experiment.Experiment;
import dev.gauntlet.experiment.Shard;
import dev.gauntlet.results.folder.FolderLock;
import dev.gauntlet.results.folder.Manifest;
import dev.gauntlet.results.folder.Replacement;
import dev.gauntlet.results.folder.ResultsFolder;
import dev.gauntlet.runner.Interruption;
import dev.gauntlet.runner.Runner;
import dev.gauntlet.runner.shard.ShardWork;
import dev.gauntlet.slurm.SlurmJob;
import dev.gauntlet.slurm.SlurmRequest;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.apache.commons.io.function.IOConsumer;

/**
 * Carries out a planned experiment. The launcher locks the results folder and says how to resume
 * after Ctrl-C.
 */
public final class Launcher {
  private final Experiment experiment;
  private final Invocation invocation;

  public Launcher(Experiment experiment, Invocation invocation) {
    this.experiment = experiment;
    this.invocation = invocation;
  }

  /**
   * Runs the whole experiment on this machine. Then passes the folder, which is still locked, to
   * {@code whenDone}. Returns the cause for each solver that was stopped because its runs all
   * crashed.
   */
  public List<String> runHere(IOConsumer<Path> whenDone) throws IOException, InterruptedException {
    List<String> stops = new ArrayList<>();
    try (FolderLock lock = FolderLock.of(experiment)) {
      run(
          runner().stoppingCrashingSolvers(stops::add),
          ShardWork.of(experiment, Shard.WHOLE),
          Manifest.Launch.of(experiment, invocation.commandLine()),
          lock);
      whenDone.accept(lock.path());
    }
    return stops;
  }

  /** Takes the rows of some solvers out of the results folder, and returns where they now are. */
  public Path setAside(List<String> labels) throws IOException {
    Path out =
        experiment
            .out()
            .orElseThrow(
                () -> new InputException("name the results folder with --out").at("--replace"));
    ResultsFolder.require(out);
    try (FolderLock lock = FolderLock.at(out)) {
      SlurmJob.requireNoneAt(out);
      return Replacement.setAside(
          lock, experiment, labels, Manifest.Launch.of(experiment, invocation.commandLine()));
    }
  }

  /** Runs one shard, and returns its folder. */
  public Path runShard(Shard shard) throws IOException, InterruptedException {
    experiment.requireDivisible();
    ShardWork work = ShardWork.of(experiment, shard);
    String name = "%s-shard-%s-of-%s".formatted(experiment.name(), shard.number(), shard.count());
    try (FolderLock lock = FolderLock.of(experiment.out(), name)) {
      run(
          runner(),
          work,
          Manifest.Launch.of(experiment, invocation.commandLine()).limitedTo(shard, work.size()),
          lock);
      return lock.path();
    }
  }

  private Runner runner() {
    return new Runner(experiment, invocation.err(), invocation.isOnTerminal());
  }

  private void run(Runner runner, ShardWork work, Manifest.Launch launch, FolderLock lock)
      throws IOException, InterruptedException {
    SlurmJob.requireNoneAt(lock.path());
    Runnable advise =
        () ->
            invocation
                .err()
                .println(
                    "\nInterrupted. To resume:\n  "
                        + invocation.resumeLine(experiment, lock.path()));
    runner.run(lock, lock.path(), launch, work, advise);
  }

  /**
   * Submits the experiment to Slurm.
   *
   * @param waits whether to follow the job to its end
   * @param whenDone gets the folder, still locked, if all results are in it
   * @return the folder, if the job is still going on
   */
  public Optional<Path> runOnSlurm(
      SlurmRequest request, Optional<Integer> shards, boolean waits, IOConsumer<Path> whenDone)
      throws IOException, InterruptedException {
    experiment.requireDivisible();
    SlurmJob.check(request);
    try (FolderLock lock = FolderLock.of(experiment)) {
      PrintWriter err = invocation.err();
      SlurmJob job =
          SlurmJob.prepare(
              lock,
              experiment,
              shards,
              request,
              invocation.commandLine(),
              invocation.resumeLine(experiment, lock.path()),
              err);
      Interruption.exceptHangUp();
      Interruption.guard(
          () -> job.follow(waits, invocation.isOnTerminal()),
          () -> {
            job.cancel();
            err.println(
                "\nInterrupted, and the job cancelled. To resume:\n  " + job.resumeCommand());
          },
          err);
      if (SlurmJob.isAt(lock.path())) {
        return Optional.of(lock.path());
      }
      whenDone.accept(lock.path());
      return Optional.empty();
    }
  }
}
