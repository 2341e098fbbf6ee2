package dev.gauntlet.cli;

import dev.gauntlet.analysis.History;
import dev.gauntlet.experiment.Experiment;
import dev.gauntlet.experiment.Machine;
import dev.gauntlet.experiment.Shard;
import dev.gauntlet.experiment.plan.Planner;
import dev.gauntlet.report.display.Wording;
import dev.gauntlet.results.folder.FolderLock;
import dev.gauntlet.results.folder.Manifest;
import dev.gauntlet.results.folder.Retry;
import dev.gauntlet.runner.Interruption;
import dev.gauntlet.runner.Runner;
import dev.gauntlet.runner.shard.ShardWork;
import dev.gauntlet.settings.Setting;
import dev.gauntlet.slurm.SlurmJob;
import dev.gauntlet.slurm.SlurmRequest;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.Parameters;

/** A command that plans an experiment, runs it and reports. */
abstract class ExperimentCommand extends Subcommand {
  @Parameters(
      paramLabel = "EXPERIMENT",
      arity = "0..1",
      description = "A TOML file, or a bundled experiment. Flags override it.")
  private Optional<String> file = Optional.empty();

  @ArgGroup(validate = false, heading = "%nOn a cluster:%n")
  private ClusterFlags cluster = new ClusterFlags();

  ExperimentCommand(Predicate<Setting> takes) {
    super(Stream.of(Setting.values()).filter(takes).toArray(Setting[]::new));
  }

  abstract Experiment plan(Planner planner);

  final Optional<String> file() {
    return file;
  }

  @Override
  public final Integer call() throws IOException, InterruptedException {
    Optional<SlurmRequest> request = cluster.request();
    Optional<Shard> shard = cluster.shard();
    if (request.isPresent()) {
      runOnSlurm(request.get(), cluster.shards());
    } else if (shard.isPresent()) {
      runShard(shard.get());
    } else {
      runHere();
    }
    return 0;
  }

  private Experiment planFor(Machine machine) {
    Experiment experiment = plan(new Planner(registry(), machine));
    var unused = Retry.statuses(experiment); // A wrong one is refused before a folder is made.
    experiment.notes().forEach(this::note);
    return experiment;
  }

  private void runHere() throws IOException, InterruptedException {
    Experiment experiment = planFor(Machine.here());
    try (FolderLock folder = FolderLock.of(experiment)) {
      run(experiment, ShardWork.of(experiment, Shard.WHOLE), launch(experiment), folder);
      report(experiment, folder.path());
    }
  }

  /** Runs one shard. A ranking of one shard would mislead, so the report is left to the merge. */
  private void runShard(Shard shard) throws IOException, InterruptedException {
    Experiment experiment = planFor(Machine.here());
    experiment.requireDivisible();
    ShardWork work = ShardWork.of(experiment, shard);
    String name = "%s-shard-%s-of-%s".formatted(experiment.name(), shard.number(), shard.count());
    try (FolderLock folder = FolderLock.of(experiment.out(), name)) {
      run(experiment, work, launch(experiment).limitedTo(shard, work.size()), folder);
      out().println("Shard " + shard + ", for 'gauntlet merge': " + folder.path());
    }
  }

  private void run(Experiment experiment, ShardWork work, Manifest.Launch launch, FolderLock folder)
      throws IOException, InterruptedException {
    SlurmJob.requireNoneAt(folder.path());
    Runnable advise =
        () -> err().println("\nInterrupted. To resume:\n  " + resumeCommand(experiment, folder));
    new Runner(experiment, err(), Shell.errorIsTerminal())
        .run(folder, folder.path(), launch, work, advise);
  }

  private void runOnSlurm(SlurmRequest request, Optional<Integer> shards)
      throws IOException, InterruptedException {
    Experiment experiment = planFor(Machine.CLUSTER).on(Machine.here());
    experiment.requireDivisible();
    SlurmJob.check(request);
    try (FolderLock folder = FolderLock.of(experiment)) {
      SlurmJob job =
          SlurmJob.prepare(
              folder,
              experiment,
              shards,
              request,
              Shell.command(arguments()),
              resumeCommand(experiment, folder),
              err());
      Interruption.exceptHangUp();
      Interruption.guard(
          () -> job.follow(!cluster.detaches(), Shell.errorIsTerminal()),
          () -> {
            job.cancel();
            err()
                .println(
                    "\nInterrupted, and the job cancelled. To resume:\n  " + job.resumeCommand());
          },
          err());
      if (SlurmJob.isAt(folder.path())) {
        out().println(CollectCommand.advice(folder.path()));
      } else {
        report(experiment, folder.path());
      }
    }
  }

  private Manifest.Launch launch(Experiment experiment) {
    return Manifest.Launch.of(experiment, Shell.command(arguments()));
  }

  private String resumeCommand(Experiment experiment, FolderLock folder) {
    List<String> resume = new ArrayList<>(arguments());
    if (experiment.out().isEmpty()) {
      resume.addAll(List.of("--out", folder.path().toString()));
    }
    return Shell.command(resume);
  }

  private void report(Experiment experiment, Path folder) throws IOException {
    report(List.of(folder), folder);
    if (experiment.out().isEmpty()) {
      String name = String.valueOf(folder.getFileName());
      History history =
          new History(
              FolderLock.DEFAULT_PARENT,
              History.experimentOf(name)::equals,
              registry(),
              this::note);
      Wording.changes(history, name).forEach(out()::println);
    }
  }
}
