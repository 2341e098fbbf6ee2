package dev.gauntlet.tune;

import static java.util.Objects.requireNonNull;

import dev.gauntlet.analysis.Analysis;
import dev.gauntlet.api.InputException;
import dev.gauntlet.api.Options;
import dev.gauntlet.experiment.Batch;
import dev.gauntlet.experiment.Contender;
import dev.gauntlet.experiment.Experiment;
import dev.gauntlet.experiment.Machine;
import dev.gauntlet.experiment.Match;
import dev.gauntlet.experiment.plan.Planner;
import dev.gauntlet.experiment.plan.SolverSpec;
import dev.gauntlet.plugin.Registry;
import dev.gauntlet.process.Commands;
import dev.gauntlet.results.scores.EarlierScores;
import dev.gauntlet.runner.TimedRunner;
import dev.gauntlet.runner.shard.WantedRuns;
import dev.gauntlet.runner.workers.WorkerStock;
import dev.gauntlet.settings.Assignment;
import dev.gauntlet.settings.Setting;
import dev.gauntlet.settings.SettingValue;
import dev.gauntlet.settings.Settings;
import dev.gauntlet.tune.search.Candidate;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Plans the candidates of a tuning as they come, and runs them. The tuning's folder holds one
 * results folder for the search, and one for the confirmation of each winner.
 */
final class TuningRunner implements Closeable {
  private final TuningRequest request;
  private final TunedSolver solver;
  private final Registry registry;
  private final Planner planner;
  private final Settings settings;
  private final Experiment plan;
  private final Map<String, Contender> planned = new HashMap<>();
  private final Map<Candidate, Boolean> allowed = new HashMap<>();
  private final WorkerStock searchWorkers = new WorkerStock(true);
  private boolean hasAddedToConfirmation;

  /** Plans the baseline, so that bad input is refused before anything runs. */
  TuningRunner(TuningRequest request, TunedSolver solver, Registry registry) {
    this.request = request;
    this.solver = solver;
    this.registry = registry;
    for (Setting limit : Setting.with(Setting.Trait.SWEEPS)) {
      Optional<SettingValue> swept =
          request
              .settings()
              .find(limit)
              .filter(value -> Assignment.alternatives(value.text()).size() > 1);
      if (swept.isPresent()) {
        throw swept.get().error("tune races under one limit, not a sweep of them");
      }
    }
    settings =
        request
            .settings()
            .only(key -> key.has(Setting.Trait.TUNE) && key != Setting.TOTAL_TIME)
            .with(Setting.OUT, SettingValue.ofFlag(Setting.OUT, raceFolder().toString()));
    planner = new Planner(registry, Machine.here(), new EarlierScores(path -> path));
    plan = plan(List.of(solver.baselineSpec()));
  }

  private Experiment plan(List<SolverSpec> specs) {
    // A match cannot be planned for one player.
    Experiment experiment =
        request.isMatch()
            ? planner.planMatch(
                settings,
                specs.size() > 1
                    ? specs
                    : List.of(specs.get(0), specs.get(0).with("twin", specs.get(0).options())))
            : planner.plan(settings, specs);
    experiment.contenders().forEach(contender -> planned.put(contender.label(), contender));
    return experiment;
  }

  /** The plan of the baseline: one batch, or one match. */
  Experiment plan() {
    return plan;
  }

  Contender baseline() {
    return requireNonNull(planned.get(TunedSolver.BASELINE));
  }

  String labelOf(Candidate candidate) {
    return solver.labelOf(candidate);
  }

  /** Whether the solver takes this combination of values on every instance. */
  boolean isAllowed(Candidate candidate) {
    return allowed.computeIfAbsent(candidate, this::passesCheck);
  }

  private boolean passesCheck(Candidate candidate) {
    if (!(baseline() instanceof Contender.JavaSolver java)) {
      return true;
    }
    Options options = new Options(solver.optionsOf(candidate));
    try {
      plan.batches().stream()
          .flatMap(batch -> batch.instances().stream())
          .forEach(
              instance -> instance.set().check(instance.number(), java.name(), options, registry));
      return true;
    } catch (InputException e) {
      return false;
    }
  }

  List<Contender> contenders(Collection<Candidate> candidates) {
    List<SolverSpec> unplanned =
        candidates.stream()
            .filter(each -> !planned.containsKey(labelOf(each)))
            .map(solver::specOf)
            .toList();
    if (!unplanned.isEmpty()) {
      plan(unplanned).contenders().forEach(this::requireSameFiles);
    }
    return candidates.stream().map(each -> requireNonNull(planned.get(labelOf(each)))).toList();
  }

  /**
   * Candidates are planned at different times, and must not get different versions of a program.
   */
  private void requireSameFiles(Contender candidate) {
    boolean isBuiltAnew =
        settings
            .find(Setting.BUILD)
            .filter(build -> !Commands.placeholders(build.text()).isEmpty())
            .isPresent();
    Map<String, String> before = baseline().definition().hashesOfCopies();
    candidate
        .definition()
        .hashesOfCopies()
        .forEach(
            (name, hash) -> {
              if (!isBuiltAnew && !before.getOrDefault(name, hash).equals(hash)) {
                throw new InputException(
                        "this file has changed during the tuning; put it back and resume, or tune into a new --out")
                    .at(name);
              }
            });
  }

  private Path raceFolder() {
    return request.folder().resolve("race");
  }

  /**
   * Does the runs and games of the search that are still missing, and reads all its results. The
   * workers are kept for the next stage.
   */
  Analysis search(List<Batch> batches, List<Match> matches, WantedRuns wanted, long nanos)
      throws IOException, InterruptedException {
    TimedRunner.run(
        plan.with(batches, matches, raceFolder()), wanted, searchWorkers, nanos, request.command());
    return Analysis.of(List.of(raceFolder()), registry);
  }

  /**
   * Does the same for a confirmation. Each of its two solvers gets workers of its own, as in a
   * batch. The folder is named after both, because a later command may have others.
   */
  Analysis confirm(
      Candidate winner, List<Batch> batches, List<Match> matches, WantedRuns wanted, long nanos)
      throws IOException, InterruptedException {
    searchWorkers.close();
    Path folder = request.folder().resolve("confirmation-" + solver.nameOfTest(winner));
    try (WorkerStock workers = new WorkerStock(false)) {
      hasAddedToConfirmation =
          TimedRunner.run(
              plan.with(batches, matches, folder), wanted, workers, nanos, request.command());
    }
    return Analysis.of(List.of(folder), registry);
  }

  /** Whether the confirmation had runs or games left to do, and so has used the budget. */
  boolean hasAddedToConfirmation() {
    return hasAddedToConfirmation;
  }

  @Override
  public void close() {
    searchWorkers.close();
  }
}
