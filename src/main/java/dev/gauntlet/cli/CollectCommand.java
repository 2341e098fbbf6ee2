package dev.gauntlet.cli;

import dev.gauntlet.analysis.Analysis;
import dev.gauntlet.plugin.Registry;
import dev.gauntlet.report.chart.ChartLayout;
import dev.gauntlet.results.folder.FolderLock;
import dev.gauntlet.runner.Interruption;
import dev.gauntlet.slurm.SlurmJob;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "collect",
    description =
        "Take up a Slurm job: wait for it, submit again what is missing, merge and report. This runs the job's stored script and plug-ins, so use it only on your own jobs.",
    footer = "  gauntlet collect results/001-slide")
final class CollectCommand extends Subcommand {
  @Parameters(paramLabel = "DIR", description = FolderNames.ONE)
  private Path folder = Path.of("");

  @Option(
      names = "--detach",
      description = "Do not wait: if the job is unfinished, say how far it is and return.")
  private boolean detach;

  @Option(names = "--cancel", description = "Cancel the job, and keep what it has done.")
  private boolean cancel;

  /** The advice for a user who leaves a job in the queue. */
  static String advice(Path folder) {
    return "The job goes on. To collect it, or with --cancel to end it:\n  "
        + Shell.command(List.of("collect", folder.toString()));
  }

  @Override
  public Integer call() throws IOException, InterruptedException {
    folder = folder(folder);
    if (!SlurmJob.isAt(folder)) {
      Analysis analysis = Analysis.of(List.of(folder), registry());
      note("this folder has no job to collect");
      report(analysis, folder, ChartLayout.DEFAULT);
      return 0;
    }
    try (FolderLock lock = FolderLock.of(Optional.of(folder), "")) {
      Registry withPlugins = new Registry();
      SlurmJob job = SlurmJob.of(lock, withPlugins, err());
      if (cancel) {
        job.cancel();
        out().println("Cancelled. To resume:\n  " + job.resumeCommand());
        return 0;
      }
      Interruption.guard(
          () -> job.follow(!detach, Shell.errorIsTerminal()),
          () -> err().println("\n" + advice(folder)),
          err());
      if (SlurmJob.isAt(folder)) {
        out().println(advice(folder));
      } else {
        report(Analysis.of(List.of(folder), withPlugins), folder, ChartLayout.DEFAULT);
      }
    }
    return 0;
  }
}
