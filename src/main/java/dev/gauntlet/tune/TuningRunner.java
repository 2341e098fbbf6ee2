package dev.gauntlet.tune;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import dev.gauntlet.analysis.Analysis;
import dev.gauntlet.analysis.Measure;
import dev.gauntlet.analysis.compare.Comparison;
import dev.gauntlet.experiment.Batch;
import dev.gauntlet.experiment.Contender;
import dev.gauntlet.experiment.Experiment;
import dev.gauntlet.experiment.Machine;
import dev.gauntlet.experiment.Match;
import dev.gauntlet.experiment.plan.Planner;
import dev.gauntlet.experiment.plan.SolverSpec;
import dev.gauntlet.plugin.Registry;
import dev.gauntlet.results.folder.FolderLock;
import dev.gauntlet.runner.Runner;
import dev.gauntlet.settings.Setting;
import dev.gauntlet.settings.Settings;
import dev.gauntlet.stats.Conclusion;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Plans all candidates of a tuning once, and runs parts of that plan. The tuning's folder holds one
 * results folder for the race, and one results folder for the confirmation of each winner.
 */
final class TuningRunner {
  private final SearchSpace space;
  private final Registry registry;
  private final Path folder;
  private final String command;
  private final Experiment plan;

  /**
   * Plans the candidates and the default, so that a value that a solver refuses is found at once.
   */
  TuningRunner(
      Settings settings,
      SearchSpace space,
      List<SearchSpace.Candidate> candidates,
      Registry registry,
      Path folder,
      String command) {
    this.space = space;
    this.registry = registry;
    this.folder = folder;
    this.command = command;
    List<SolverSpec> solvers =
        Stream.concat(Stream.of(space.defaults()), candidates.stream())
            .map(space::solverOf)
            .toList();
    Settings ofRuns = settings.only(key -> key != Setting.TOTAL_TIME);
    Planner planner = new Planner(registry, Machine.here());
    plan =
        settings.find(Setting.MOVE_TIME).or(() -> settings.find(Setting.MOVE_NODES)).isPresent()
            ? planner.planMatch(ofRuns, solvers)
            : planner.plan(ofRuns, solvers);
  }

  /** The plan with all candidates: one batch, or one match. */
  Experiment plan() {
    return plan;
  }

  SearchSpace.Candidate defaults() {
    return space.defaults();
  }

  List<Contender> contenders(List<SearchSpace.Candidate> candidates) {
    Map<String, Contender> byLabel =
        plan.contenders().stream().collect(toMap(Contender::label, each -> each));
    return candidates.stream().map(each -> requireNonNull(byLabel.get(each.label()))).toList();
  }

  Path raceFolder() {
    return folder.resolve("race");
  }

  /**
   * The results folder of a confirmation. Its name includes the winner, because a longer race in
   * the same folder may have another winner.
   */
  Path confirmationFolder(SearchSpace.Candidate winner) {
    return folder.resolve("confirmation-" + winner.label());
  }

  /**
   * Does those runs and games of the given batches and matches that a results folder lacks, and
   * ranks all results in that folder.
   */
  Analysis run(List<Batch> batches, List<Match> matches, Path out, Optional<Measure> measure)
      throws IOException, InterruptedException {
    Experiment part = plan.with(batches, matches, out);
    try (FolderLock lock = FolderLock.of(part)) {
      new Runner(part, new PrintWriter(Writer.nullWriter()), false).run(lock, command);
    }
    return Analysis.of(List.of(out), registry, measure);
  }

  Confirmation confirmation(
      SearchSpace.Candidate winner,
      Analysis analysis,
      Optional<Comparison> comparison,
      Conclusion conclusion,
      boolean hasLost) {
    return new Confirmation(
        analysis,
        comparison,
        conclusion,
        hasLost,
        space.flags(hasLost ? space.defaults() : winner));
  }
}
