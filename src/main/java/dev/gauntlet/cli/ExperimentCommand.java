package dev.gauntlet.cli;

import dev.gauntlet.analysis.History;
import dev.gauntlet.experiment.Experiment;
import dev.gauntlet.experiment.Key;
import dev.gauntlet.experiment.Machine;
import dev.gauntlet.experiment.Planner;
import dev.gauntlet.results.FolderClaim;
import dev.gauntlet.results.ResultsWriter;
import dev.gauntlet.runner.Runner;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import picocli.CommandLine.Parameters;

/** A command that plans an experiment, runs it and reports. */
abstract class ExperimentCommand extends Subcommand {
  @Parameters(
      paramLabel = "EXPERIMENT",
      arity = "0..1",
      description = "A TOML file, or a bundled experiment. Flags override it.")
  private Optional<String> file = Optional.empty();

  ExperimentCommand(Predicate<Key> takes) {
    super(Stream.of(Key.values()).filter(takes).toArray(Key[]::new));
  }

  abstract Experiment plan(Planner planner);

  final Optional<String> file() {
    return file;
  }

  @Override
  public final Integer call() throws IOException, InterruptedException {
    Experiment experiment = plan(new Planner(registry(), Machine.here()));
    experiment.notes().forEach(this::note);
    try (FolderClaim claim = FolderClaim.of(experiment)) {
      try (ResultsWriter results =
          new ResultsWriter(claim, experiment, Shell.command(arguments()))) {
        Thread onInterrupt = new Thread(() -> interrupted(results, experiment, claim.path()));
        Runtime.getRuntime().addShutdownHook(onInterrupt);
        try {
          new Runner(experiment, results, err(), Shell.errorIsTerminal()).run();
        } finally {
          withdraw(onInterrupt);
        }
      }
      report(List.of(claim.path()), claim.path());
      if (experiment.out().isEmpty()) {
        String name = String.valueOf(claim.path().getFileName());
        new History(
                FolderClaim.DEFAULT_PARENT,
                History.experimentOf(name)::equals,
                registry(),
                this::note)
            .changes(name)
            .forEach(out()::println);
      }
    }
    return 0;
  }

  private static void withdraw(Thread hook) throws InterruptedException {
    try {
      Runtime.getRuntime().removeShutdownHook(hook);
    } catch (IllegalStateException shuttingDown) {
      Thread.sleep(Long.MAX_VALUE); // The hook has the last word.
    }
  }

  private void interrupted(ResultsWriter results, Experiment experiment, Path folder) {
    try {
      results.close();
    } catch (IOException e) {
      err().println("gauntlet: " + e.getMessage());
    }
    List<String> resume = new ArrayList<>(arguments());
    if (experiment.out().isEmpty()) {
      resume.addAll(List.of("--out", folder.toString()));
    }
    err().println("\nInterrupted. To resume:\n  " + Shell.command(resume));
  }
}
