package dev.gauntlet.cli;

import dev.gauntlet.analysis.Analysis;
import dev.gauntlet.analysis.History;
import dev.gauntlet.api.InputException;
import dev.gauntlet.experiment.Machine;
import dev.gauntlet.experiment.plan.Planner;
import dev.gauntlet.output.NumberedFolders;
import dev.gauntlet.problems.InstanceSet;
import dev.gauntlet.problems.SetLoader;
import dev.gauntlet.problems.SetSource;
import dev.gauntlet.report.Report;
import dev.gauntlet.report.chart.ChartLayout;
import dev.gauntlet.results.folder.FolderLock;
import dev.gauntlet.results.folder.Manifest;
import dev.gauntlet.results.folder.Rescoring;
import dev.gauntlet.results.folder.ResultsFolder;
import dev.gauntlet.results.folder.TypedCommands;
import dev.gauntlet.runner.batch.Rescorer;
import dev.gauntlet.settings.Setting;
import dev.gauntlet.settings.Settings;
import dev.gauntlet.slurm.SlurmJob;
import dev.gauntlet.text.Numbers;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "rescore",
    description =
        "Judge the stored answers again, after the scorer has been mended. No solver is run.",
    footer = {
      "  gauntlet rescore",
      "  gauntlet rescore 7 --with 'scorer=./score {input} {output}'"
    })
final class RescoreCommand extends Subcommand {
  @Parameters(
      paramLabel = "DIR",
      arity = "0..*",
      description = FolderNames.SEVERAL + " Default: all folders of the last experiment.")
  private List<Path> folders = new ArrayList<>();

  @Option(
      names = "--no-report",
      description = "Delete a folder's page and charts, instead of making them again.")
  private boolean skipsReport;

  RescoreCommand() {
    super(Setting.WITH, Setting.JOBS);
  }

  @Override
  public Integer call() throws IOException, InterruptedException {
    Planner planner = new Planner(registry(), Machine.here());
    for (Path path : folders.isEmpty() ? ofLastExperiment() : folders(folders)) {
      ResultsFolder.require(path);
      try (FolderLock lock = FolderLock.at(path)) {
        SlurmJob.requireNoneAt(path);
        ResultsFolder results = ResultsFolder.read(lock.path());
        Settings judge = PresentJudge.of(results, registry()).overriddenBy(settings());
        planner.build(judge);
        rescore(results, judge);
      }
    }
    return 0;
  }

  /** Their scores are compared with each other, so they must all come from the same scorer. */
  private List<Path> ofLastExperiment() {
    Path last = folder(Path.of(FolderNames.LAST));
    return NumberedFolders.ofExperiment(
        FolderLock.DEFAULT_PARENT, History.experimentOf(String.valueOf(last.getFileName())));
  }

  private void rescore(ResultsFolder results, Settings judge)
      throws IOException, InterruptedException {
    results.requireCopies();
    int jobs =
        settings()
            .givenAmount(Setting.JOBS)
            .map(Long::intValue)
            .orElse(Machine.here().defaultJobs());
    Rescoring rescoring = new Rescoring(results);
    for (Manifest.SetEntry entry : results.manifest().sets()) {
      InstanceSet<?> set = withNewJudge(results, entry.source(), judge);
      rescoring.useJudgeOf(set);
      rescoring.add(Rescorer.judge(results, set, jobs, err(), Shell.errorIsTerminal()));
    }
    rescoring.write();
    out()
        .println(
            "%s: %s changed"
                .formatted(results.path(), Numbers.counted(rescoring.changes(), "score")));
    Report report = new Report(Analysis.of(List.of(results.path()), registry()));
    if (!skipsReport && Report.hasPage(results.path())) {
      report.write(results.path(), ChartLayout.DEFAULT, this::note);
    } else {
      report.writeSummary(results.path());
    }
    out().flush();
  }

  private InstanceSet<?> withNewJudge(ResultsFolder results, SetSource source, Settings judge)
      throws IOException {
    TypedCommands.require(results.path(), source, registry().domain(source.domain()), judge);
    InstanceSet<?> set =
        new SetLoader(registry()).reload(source, ResultsFolder.inputsOf(results.path()), judge);
    InstanceSet<?> stored = results.load(source, registry());
    if (set.hasTester() != stored.hasTester()
        || set.isScoredByTester() != stored.isScoredByTester()) {
      throw new InputException(
              "a tester judges while the program runs, so it cannot be added or replaced afterwards; run the programs again")
          .at(results.path().toString());
    }
    if (set.hasTester()) {
      note(
          "what the tester has scored or refused stands, because it judges while the program runs");
    }
    return set;
  }
}
