package dev.gauntlet.cli;

import static java.util.stream.Collectors.joining;

import dev.gauntlet.analysis.Analysis;
import dev.gauntlet.analysis.Measure;
import dev.gauntlet.analysis.SolverResults;
import dev.gauntlet.analysis.Trial;
import dev.gauntlet.api.InputException;
import dev.gauntlet.experiment.Experiment;
import dev.gauntlet.experiment.Status;
import dev.gauntlet.launch.Rerun;
import dev.gauntlet.report.display.Wording;
import dev.gauntlet.results.folder.FolderLock;
import dev.gauntlet.runner.Runner;
import dev.gauntlet.settings.Setting;
import dev.gauntlet.text.Names;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/**
 * Runs the stored versions of a comparison again, in turns, so that their times can be compared.
 */
final class Reruns {
  /**
   * The seeds are raised until each version has this many trials, which averages out the machine's
   * noise.
   */
  private static final int MIN_TRIALS = 36;

  /** The seeds are raised to at most this number. */
  private static final int MAX_SEEDS = 12;

  private final Subcommand command;
  private final Path scratch;
  private int count;

  /** The results go into new folders within {@code scratch}. */
  Reruns(Subcommand command, Path scratch) {
    this.command = command;
    this.scratch = scratch;
  }

  /**
   * Runs some solvers, and returns the new results, in which each solver has the label that it is
   * shown under.
   */
  Analysis run(List<SolverResults> solvers, Measure measure)
      throws IOException, InterruptedException {
    Path out = scratch.resolve(Integer.toString(++count));
    Experiment planned =
        Rerun.plan(
            solvers.stream()
                .map(
                    solver ->
                        new Rerun.Version(
                            solver.folder().folder(), solver.storedLabel(), solver.label()))
                .toList(),
            PresentJudge.of(solvers.get(solvers.size() - 1).folder().folder(), command.registry())
                .only(key -> key == Setting.WITH),
            out);
    int instances = planned.batches().stream().mapToInt(batch -> batch.instances().size()).sum();
    int minSeeds = Math.min(MAX_SEEDS, (MIN_TRIALS + instances - 1) / instances);
    Experiment experiment =
        planned.with(
            planned.batches().stream()
                .map(
                    batch ->
                        batch.narrowedTo(
                            batch.contenders(),
                            batch.instances(),
                            Math.max(batch.seeds(), minSeeds)))
                .toList(),
            List.of(),
            out);
    command.note(
        "running again, in turns: " + solvers.stream().map(Wording::name).collect(joining(", ")));
    try (FolderLock lock = FolderLock.at(out)) {
      new Runner(experiment, command.err(), Shell.errorIsTerminal())
          .run(lock, Shell.command(command.arguments()));
    }
    Analysis fresh = Analysis.of(List.of(out), command.registry(), Optional.of(measure));
    solvers.forEach(stored -> requireStillWorks(stored, fresh));
    return fresh;
  }

  /**
   * Refuses a rerun in which a version or its judge crashes where it did not before. The folder
   * then lacks a file that the version needs.
   */
  private static void requireStillWorks(SolverResults stored, Analysis fresh) {
    Predicate<Trial> hasCrashed =
        trial -> Set.of(Status.CRASHED, Status.JUDGE_FAILED).contains(trial.result().status());
    List<Trial> trials =
        fresh.solvers().stream()
            .filter(solver -> solver.label().equals(stored.label()))
            .flatMap(solver -> solver.trials().stream())
            .toList();
    if (!trials.isEmpty()
        && trials.stream().allMatch(hasCrashed)
        && !stored.trials().stream().allMatch(hasCrashed)) {
      throw new InputException(
          "%s or its judge now fails in every run: %s. If it loads other files, name them with --source when you run it, so that they are stored"
              .formatted(Wording.name(stored), Names.shortened(trials.get(0).result().message())));
    }
  }
}
