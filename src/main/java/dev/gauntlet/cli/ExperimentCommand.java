package dev.gauntlet.cli;

import dev.gauntlet.analysis.Analysis;
import dev.gauntlet.analysis.History;
import dev.gauntlet.experiment.Experiment;
import dev.gauntlet.experiment.Machine;
import dev.gauntlet.experiment.Shard;
import dev.gauntlet.experiment.plan.Planner;
import dev.gauntlet.experiment.plan.SolverSpec;
import dev.gauntlet.launch.Invocation;
import dev.gauntlet.launch.Launcher;
import dev.gauntlet.launch.StoredExperiment;
import dev.gauntlet.report.Report;
import dev.gauntlet.report.chart.ChartLayout;
import dev.gauntlet.report.display.Wording;
import dev.gauntlet.results.folder.FolderLock;
import dev.gauntlet.results.scores.EarlierScores;
import dev.gauntlet.settings.Setting;
import dev.gauntlet.settings.Settings;
import dev.gauntlet.slurm.SlurmRequest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** A command that plans an experiment, runs it and reports. */
abstract class ExperimentCommand extends Subcommand {
  /** The experiment file that {@code init} writes, and that a bare {@code run} reads. */
  static final String DEFAULT_FILE = "gauntlet.toml";

  @Parameters(
      paramLabel = "EXPERIMENT",
      arity = "0..1",
      description =
          "A TOML file, or a bundled experiment. Flags override it. Default for run: gauntlet.toml, unless --problems or --domain is given.")
  private Optional<String> file = Optional.empty();

  @ArgGroup(validate = false, heading = "%nOn a cluster:%n")
  private ClusterFlags cluster = new ClusterFlags();

  @Option(
      names = "--no-report",
      description = "Print the results, but write no charts and no page.")
  private boolean skipsReport;

  private final Setting.Trait kind;

  /** The kind is {@code BATCH} or {@code MATCH}. It says which flags the command takes. */
  ExperimentCommand(Setting.Trait kind) {
    super(Setting.with(kind).toArray(Setting[]::new));
    this.kind = kind;
  }

  @Override
  public final Integer call() throws IOException, InterruptedException {
    Optional<SlurmRequest> request = cluster.request();
    Optional<Shard> shard = cluster.shard();
    Experiment experiment =
        request.isPresent() ? plan(Machine.CLUSTER).on(Machine.here()) : plan(Machine.here());
    ListedOutputs outputs = new ListedOutputs(experiment.outputs());
    experiment.notes().forEach(this::note);
    Launcher launcher =
        new Launcher(
            experiment,
            new Invocation(arguments(), Shell::command, err(), Shell.errorIsTerminal()));
    prepareFolder(launcher);
    if (request.isPresent()) {
      launcher
          .runOnSlurm(
              request.get(),
              cluster.shards(),
              !cluster.detaches(),
              folder -> report(experiment, outputs, folder))
          .ifPresent(folder -> out().println(CollectCommand.advice(folder)));
    } else if (shard.isPresent()) {
      // A ranking of one shard would mislead, so the report is left to the merge.
      out()
          .println(
              "Shard " + shard.get() + ", for 'gauntlet merge': " + launcher.runShard(shard.get()));
    } else {
      List<String> stops = launcher.runHere(folder -> report(experiment, outputs, folder));
      out().flush();
      stops.forEach(cause -> err().println("gauntlet: " + cause));
      return stops.isEmpty() ? 0 : Gauntlet.CHECK_FAILED;
    }
    return 0;
  }

  /** The default experiment file, if there is one and the flags name no problems of their own. */
  static Optional<String> defaultFile(Settings flags) {
    return Optional.of(DEFAULT_FILE)
        .filter(
            name ->
                Stream.of(Setting.PROBLEMS, Setting.DOMAIN, Setting.REFEREE)
                    .allMatch(key -> flags.all(key).isEmpty()))
        .filter(name -> Files.isRegularFile(Path.of(name)));
  }

  /** Is called after the planning, and before anything runs. */
  void prepareFolder(Launcher launcher) throws IOException {}

  private Experiment plan(Machine machine) throws IOException {
    Planner planner = new Planner(registry(), machine, new EarlierScores(this::folder));
    if (file.isEmpty()
        && kind == Setting.Trait.BATCH
        && StoredExperiment.isExtendedBy(settings())
        && (!SolverSpec.of(settings()).isEmpty() || defaultFile(settings()).isEmpty())) {
      return StoredExperiment.extend(settings(), planner, registry());
    }
    if (file.isPresent()) {
      return planner.plan(file.get(), settings());
    }
    if (kind == Setting.Trait.BATCH && defaultFile(settings()).isPresent()) {
      return planner.plan(DEFAULT_FILE, settings());
    }
    return kind == Setting.Trait.MATCH ? planner.planMatch(settings()) : planner.plan(settings());
  }

  private void report(Experiment experiment, ListedOutputs outputs, Path folder)
      throws IOException {
    reportAndWrite(outputs, folder);
    if (experiment.out().isEmpty()) {
      String name = String.valueOf(folder.getFileName());
      History history =
          new History(
              FolderLock.DEFAULT_PARENT,
              History.experimentOf(name)::equals,
              registry(),
              this::note);
      Wording.changes(history, name).forEach(out()::println);
      Wording.newJudges(history, name::equals).forEach(this::note);
    }
  }

  /**
   * Reads the results once for the report and the listed outputs, and lets go of them before the
   * history is read.
   */
  private void reportAndWrite(ListedOutputs outputs, Path folder) throws IOException {
    Analysis analysis = Analysis.of(List.of(folder), registry());
    if (skipsReport) {
      Report report = new Report(analysis);
      out().print(report.text());
      report.writeSummary(folder);
      out().println("\nResults: " + folder);
      return;
    }
    report(analysis, folder, ChartLayout.DEFAULT);
    outputs.write(analysis, out(), this::note);
  }
}
