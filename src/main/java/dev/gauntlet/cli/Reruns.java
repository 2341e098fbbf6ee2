package dev.gauntlet.cli;

import static java.util.stream.Collectors.joining;

import dev.gauntlet.analysis.Analysis;
import dev.gauntlet.analysis.Measure;
import dev.gauntlet.analysis.NanStatistics;
import dev.gauntlet.analysis.SolverResults;
import dev.gauntlet.analysis.Trial;
import dev.gauntlet.analysis.compare.Comparison;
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
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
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

  /** The first round raises the seeds to at most this number. */
  private static final int MAX_FIRST_SEEDS = 12;

  /** A Java solver gets this much work, so that its time is mostly that of compiled code. */
  private static final double MIN_JAVA_MS = 1000;

  private static final int MAX_JAVA_TRIALS = 5000;

  /** While a time is unsettled, a further round multiplies the seeds by this. */
  private static final int SEED_GROWTH = 3;

  private static final int MAX_ROUNDS = 3;

  /** No further round begins after this long. */
  private static final Duration MAX_WAIT = Duration.ofMinutes(1);

  private final Subcommand command;
  private final Path scratch;
  private int count;

  /** The results go into new folders within {@code scratch}. */
  Reruns(Subcommand command, Path scratch) {
    this.command = command;
    this.scratch = scratch;
  }

  /**
   * Runs some solvers, and compares the new results.
   *
   * @param compare is given those results, in which each solver has the label that it is shown
   *     under
   */
  List<Comparison> run(
      List<SolverResults> solvers, Measure measure, Function<Analysis, List<Comparison>> compare)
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
    int minSeeds =
        Math.max(
            Math.min(MAX_FIRST_SEEDS, (MIN_TRIALS + instances - 1) / instances),
            trialsToWarmUp(solvers) / instances);
    command.note(
        "running again, in turns: " + solvers.stream().map(Wording::name).collect(joining(", ")));
    Instant deadline = Instant.now().plus(MAX_WAIT);
    Experiment experiment = withSeeds(planned, out, seeds -> Math.max(seeds, minSeeds));
    for (int round = 1; ; round++) {
      try (FolderLock lock = FolderLock.at(out)) {
        new Runner(experiment, command.err(), Shell.errorIsTerminal())
            .run(lock, Shell.command(command.arguments()));
      }
      Analysis fresh = Analysis.of(List.of(out), command.registry(), Optional.of(measure));
      solvers.forEach(stored -> requireStillWorks(stored, fresh));
      List<Comparison> comparisons = compare.apply(fresh);
      if (round == MAX_ROUNDS
          || Instant.now().isAfter(deadline)
          || areTimesSettled(comparisons, round)) {
        return comparisons;
      }
      command.note("the times are not settled yet, so more seeds follow");
      experiment = withSeeds(experiment, out, seeds -> SEED_GROWTH * seeds);
    }
  }

  private static int trialsToWarmUp(List<SolverResults> solvers) {
    if (solvers.stream().allMatch(solver -> solver.definition().solverName().isEmpty())) {
      return 0;
    }
    double slowestMs =
        solvers.stream()
            .mapToDouble(
                solver -> NanStatistics.mean(solver.trials(), trial -> trial.cost().wallMs()))
            .max()
            .orElseThrow();
    return (int) Math.min(MAX_JAVA_TRIALS, MIN_JAVA_MS / slowestMs);
  }

  private static Experiment withSeeds(Experiment experiment, Path out, IntUnaryOperator change) {
    return experiment.with(
        experiment.batches().stream()
            .map(
                batch ->
                    batch.narrowedTo(
                        batch.contenders(), batch.instances(), change.applyAsInt(batch.seeds())))
            .toList(),
        List.of(),
        out);
  }

  private static boolean areTimesSettled(List<Comparison> comparisons, int round) {
    return comparisons.stream()
        .flatMap(comparison -> comparison.results().stream())
        .noneMatch(result -> result.pair().timing().needsMoreTrials(round == 1));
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
