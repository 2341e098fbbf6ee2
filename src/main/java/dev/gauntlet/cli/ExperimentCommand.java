package dev.gauntlet.cli;

import dev.gauntlet.analysis.History;
import dev.gauntlet.experiment.Experiment;
import dev.gauntlet.experiment.Machine;
import dev.gauntlet.experiment.Shard;
import dev.gauntlet.experiment.plan.Planner;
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
    try (FolderLock claim = FolderLock.of(experiment)) {
      run(experiment, ShardWork.of(experiment, Shard.WHOLE), launch(experiment), claim);
      report(experiment, claim.path());
    }
  }

  /** Runs one shard. A ranking of one shard would mislead, so the report is left to the merge. */
  private void runShard(Shard shard) throws IOException, InterruptedException {
    Experiment experiment = planFor(Machine.here());
    experiment.requireDivisible();
    ShardWork share = ShardWork.of(experiment, shard);
    String name = "%s-shard-%s-of-%s".formatted(experiment.name(), shard.number(), shard.count());
    try (FolderLock claim = FolderLock.of(experiment.out(), name)) {
      run(experiment, share, launch(experiment).limitedTo(shard, share.size()), claim);
      out().println("Shard " + shard + ", for 'gauntlet merge': " + claim.path());
    }
  }

  private void run(Experiment experiment, ShardWork share, Manifest.Launch launch, FolderLock claim)
      throws IOException, InterruptedException {
    SlurmJob.requireNoneAt(claim.path());
    Runnable advise =
        () -> err().println("\nInterrupted. To resume:\n  " + resumeCommand(experiment, claim));
    new Runner(experiment, err(), Shell.errorIsTerminal())
        .run(claim, claim.path(), launch, share, advise);
  }

  private void runOnSlurm(SlurmRequest request, Optional<Integer> shards)
      throws IOException, InterruptedException {
    Experiment experiment = planFor(Machine.CLUSTER).on(Machine.here());
    experiment.requireDivisible();
    SlurmJob.check(request);
    try (FolderLock claim = FolderLock.of(experiment)) {
      SlurmJob job =
          SlurmJob.prepare(
              claim,
              experiment,
              shards,
              request,
              Shell.command(arguments()),
              resumeCommand(experiment, claim),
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
      if (SlurmJob.isAt(claim.path())) {
        out().println(CollectCommand.advice(claim.path()));
      } else {
        report(experiment, claim.path());
      }
    }
  }

  private Manifest.Launch launch(Experiment experiment) {
    return Manifest.Launch.of(experiment, Shell.command(arguments()));
  }

  private String resumeCommand(Experiment experiment, FolderLock claim) {
    List<String> resume = new ArrayList<>(arguments());
    if (experiment.out().isEmpty()) {
      resume.addAll(List.of("--out", claim.path().toString()));
    }
    return Shell.command(resume);
  }

  private void report(Experiment experiment, Path folder) throws IOException {
    report(List.of(folder), folder);
    if (experiment.out().isEmpty()) {
      String name = String.valueOf(folder.getFileName());
      new History(
              FolderLock.DEFAULT_PARENT, History.experimentOf(name)::equals, registry(), this::note)
          .changes(name)
          .forEach(out()::println);
    }
  }
}
