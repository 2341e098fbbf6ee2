package dev.gauntlet.tune;

import dev.gauntlet.api.InputException;
import dev.gauntlet.plugin.Registry;
import dev.gauntlet.settings.Setting;
import dev.gauntlet.text.Numbers;
import dev.gauntlet.text.Quantity;
import dev.gauntlet.tune.search.Candidate;
import dev.gauntlet.tune.search.Dimension;
import dev.gauntlet.tune.search.Evidence;
import dev.gauntlet.tune.search.Model;
import dev.gauntlet.tune.search.Search;
import dev.gauntlet.tune.search.SearchSpace;
import dev.gauntlet.tune.search.Stage;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Runs the stages that the {@link Search} chooses, until the budget is used, and then confirms the
 * winner.
 *
 * <p>Each choice depends only on the results of the stages before it. So a resumed tuning needs no
 * state but its results: it makes the same choices again, and finds their runs done.
 */
public final class Tuner {
  private static final long SEED = 1;
  private static final long PROGRESS_NANOS = TimeUnit.SECONDS.toNanos(2);

  private final TuningRequest request;
  private final TunedSolver solver;
  private final TuningBudget budget;
  private final TuningRunner runner;
  private final Race race;
  private final SearchSpace space;
  private final Search search;
  private final List<StageRun> stageRuns = new ArrayList<>();
  private long runs;

  private Tuner(
      TuningRequest request, TunedSolver solver, TuningBudget budget, TuningRunner runner) {
    this.request = request;
    this.solver = solver;
    this.budget = budget;
    this.runner = runner;
    race =
        request.isMatch()
            ? new MatchRace(runner, request.trainingShare())
            : new InstanceRace(runner, request.measure(), request.trainingShare());
    space = new SearchSpace(solver.dimensions(), runner::isAllowed);
    search = new Search(space, request.maxCandidates(), SEED);
  }

  /** Does a tuning, and writes its charts. Progress and notes go to {@code progress}. */
  public static TuningResult tune(
      TuningRequest request, Registry registry, Consumer<String> progress)
      throws IOException, InterruptedException {
    TuningBudget budget = new TuningBudget(request);
    registry.load(request.settings().all(Setting.PLUGIN));
    TunedSolver solver = new TunedSolver(request, registry);
    try (TuningRunner runner = new TuningRunner(request, solver, registry)) {
      runner.plan().notes().forEach(note -> progress.accept("note: " + note));
      if (!solver.guessed().isEmpty()) {
        progress.accept(
            "note: the baseline has %s; give your present values with --start"
                .formatted(String.join(", ", solver.guessed())));
      }
      progress.accept(
          "Searching "
              + solver.dimensions().stream()
                  .map(Dimension::toString)
                  .collect(Collectors.joining(", ")));
      return new Tuner(request, solver, budget, runner).tune(progress);
    }
  }

  private TuningResult tune(Consumer<String> progress) throws IOException, InterruptedException {
    Candidate baseline = solver.baselineValues();
    Stage first = search.firstStage(space.contains(baseline) ? List.of(baseline) : List.of());
    if (first.candidates().isEmpty()) {
      throw new InputException(
          "the solver accepts none of the settings that were drawn; give narrower ranges");
    }
    race.open();
    Findings findings =
        search(first, progress)
            .orElseThrow(
                () ->
                    new InputException(
                        "the budget ended before any run did; raise --total-time or --runs, or lower --time-limit"));
    Optional<Confirmation> confirmation = Optional.empty();
    if (!solver.isBaseline(findings.winner())) {
      long runsLeft = request.maxRuns().orElse(Integer.MAX_VALUE) - runs;
      long nanos = budget.nanosLeft();
      int usualSteps =
          (int) ((double) runs * (1 / TuningBudget.SEARCH_SHARE - 1) / 2 / race.runsPerStep());
      confirmation = race.confirm(findings.winner(), usualSteps, (int) (runsLeft / 2), nanos);
      if (runner.hasAddedToConfirmation()) {
        budget.record(2, usualSteps);
      }
    }
    return new TuningResult(solver, findings, confirmation);
  }

  private Optional<Findings> search(Stage first, Consumer<String> progress)
      throws IOException, InterruptedException {
    Optional<Model> model = Optional.empty();
    Optional<Measurements> deciding = Optional.empty();
    long lastProgress = budget.spentNanos();
    for (Optional<Stage> next = Optional.of(first); next.isPresent(); ) {
      StageRun stageRun = run(next.get());
      if (stageRun.totalSteps() == 0) {
        break;
      }
      stageRuns.add(stageRun);
      runs += (long) stageRun.totalSteps() * race.runsPerStep();
      List<Stage> stages = stageRuns.stream().map(StageRun::stage).toList();
      List<Measurements> levels = race.measure(stageRuns);
      Evidence evidence = Evidence.of(stages, levels.stream().map(Measurements::level).toList());
      deciding = Optional.of(levels.get(evidence.level()));
      model =
          Optional.of(
              new Model(
                  space,
                  evidence.observations(),
                  model.map(Model::hyperparameters).orElse(List.of())));
      next =
          stageRun.isComplete()
              ? search.nextStage(stages, model.get(), race.trainingSteps())
              : Optional.empty();
      if (budget.spentNanos() - lastProgress > PROGRESS_NANOS) {
        lastProgress = budget.spentNanos();
        progress.accept(
            "%s, %s: the leader is %s"
                .formatted(
                    Quantity.TIME.format((double) lastProgress),
                    Numbers.counted(runs, "run"),
                    solver.describe(model.get().ranking().get(0))));
      }
    }
    return model.isEmpty()
        ? Optional.empty()
        : Optional.of(
            new Findings(
                solver.dimensions(),
                stageRuns,
                race.runsPerStep(),
                deciding.orElseThrow(),
                model.get().withWholeLosses(),
                search.recommendation(model.get())));
  }

  /** Runs a stage. If it is long, the candidates that lose its first steps clearly are dropped. */
  private StageRun run(Stage stage) throws IOException, InterruptedException {
    StageRun stageRun = takeSteps(stage);
    if (!stage.survivors().isEmpty() || !stageRun.isComplete()) {
      return stageRun;
    }
    List<StageRun> all = Stream.concat(stageRuns.stream(), Stream.of(stageRun)).toList();
    List<Measurements> levels = race.measure(all);
    int level =
        Evidence.of(
                all.stream().map(StageRun::stage).toList(),
                levels.stream().map(Measurements::level).toList())
            .level();
    return takeSteps(stage.withoutLosers(levels.get(level).merits().get(stageRuns.size())));
  }

  private StageRun takeSteps(Stage stage) throws IOException, InterruptedException {
    long runsLeft =
        (long) (TuningBudget.SEARCH_SHARE * (double) request.maxRuns().orElse(Long.MAX_VALUE))
            - runs;
    Map<Candidate, Integer> due = stage.stepsWithin(runsLeft / race.runsPerStep());
    StageRun before = taken(stage, due);
    long nanos = budget.searchNanosLeft();
    if (before.steps().equals(List.copyOf(due.values())) || nanos == 0) {
      return before;
    }
    race.run(due, stage.firstStep(), nanos);
    budget.record(due.size(), Collections.max(due.values()));
    return taken(stage, due);
  }

  /** Of the steps that are due, a candidate has taken those before the first that it lacks. */
  private StageRun taken(Stage stage, Map<Candidate, Integer> due) {
    return new StageRun(
        stage,
        due.entrySet().stream()
            .map(
                each ->
                    (int)
                        IntStream.range(0, each.getValue())
                            .takeWhile(
                                step -> race.hasTaken(each.getKey(), stage.firstStep() + step))
                            .count())
            .toList());
  }
}
