package dev.gauntlet.tune;

import static java.util.Objects.requireNonNull;

import dev.gauntlet.analysis.Analysis;
import dev.gauntlet.analysis.Criteria;
import dev.gauntlet.analysis.Criterion;
import dev.gauntlet.analysis.Measure;
import dev.gauntlet.analysis.SolverResults;
import dev.gauntlet.analysis.Trial;
import dev.gauntlet.analysis.compare.Comparison;
import dev.gauntlet.analysis.compare.PairedResult;
import dev.gauntlet.api.InputException;
import dev.gauntlet.api.Sense;
import dev.gauntlet.experiment.Batch;
import dev.gauntlet.experiment.Contender;
import dev.gauntlet.experiment.Status;
import dev.gauntlet.problems.Instance;
import dev.gauntlet.report.table.ComparisonTable;
import dev.gauntlet.results.InstanceKey;
import dev.gauntlet.results.RunKey;
import dev.gauntlet.runner.shard.WantedRuns;
import dev.gauntlet.stats.Conclusion;
import dev.gauntlet.stats.SignFlipTest;
import dev.gauntlet.tune.search.Candidate;
import java.io.IOException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToDoubleBiFunction;
import java.util.stream.IntStream;

/**
 * A race on the training instances. When all of them have been used, it goes on with further seeds.
 * The merits are those of the batch's {@link Criteria}.
 */
final class InstanceRace implements Race {
  /** With too few instances for a test, the confirmation has at least this many seeds. */
  private static final int SEEDS_FOR_A_TEST = 10;

  /** A search whose first runs all fail in one of these ways has no meaningful winner. */
  private static final Set<Status> FAULTS =
      Set.of(Status.CRASHED, Status.INVALID, Status.JUDGE_FAILED);

  private final TuningRunner runner;
  private final Measure measure;
  private final Batch batch;
  private final Split<Instance> split;
  private final Map<RunKey, Trial> trials = new HashMap<>();
  private Optional<Analysis> stored = Optional.empty();

  InstanceRace(TuningRunner runner, Measure measure, double trainingShare) {
    this.runner = runner;
    this.measure = measure;
    batch = runner.plan().batches().get(0);
    split = Race.split(batch.instances(), trainingShare);
  }

  @Override
  public int trainingSteps() {
    return split.training().size();
  }

  @Override
  public int runsPerStep() {
    return 1;
  }

  private RunKey keyOf(Candidate candidate, int step) {
    return keyOf(runner.labelOf(candidate), split.training(), split.firstTrainingSeed(), step);
  }

  private static RunKey keyOf(String label, List<Instance> instances, int firstSeed, int step) {
    return new RunKey(
        InstanceKey.of(instances.get(step % instances.size())),
        label,
        firstSeed + step / instances.size(),
        1);
  }

  private static WantedRuns only(Set<RunKey> keys) {
    return new WantedRuns() {
      @Override
      public boolean has(RunKey run) {
        return keys.contains(run);
      }
    };
  }

  @Override
  public void open() throws IOException, InterruptedException {
    search(List.of(runner.baseline()), Set.of(), 0);
  }

  @Override
  public boolean hasTaken(Candidate candidate, int step) {
    return trials.containsKey(keyOf(candidate, step));
  }

  @Override
  public void run(Map<Candidate, Integer> steps, int firstStep, long nanos)
      throws IOException, InterruptedException {
    Set<RunKey> wanted = new HashSet<>();
    steps.forEach(
        (candidate, count) ->
            IntStream.range(firstStep, firstStep + count)
                .forEach(step -> wanted.add(keyOf(candidate, step))));
    search(runner.contenders(steps.keySet()), wanted, nanos);
  }

  private void search(List<Contender> contenders, Set<RunKey> wanted, long nanos)
      throws IOException, InterruptedException {
    int seeds = wanted.stream().mapToInt(RunKey::seed).max().orElse(1);
    Analysis analysis =
        runner.search(
            List.of(batch.narrowedTo(contenders, split.training(), seeds)),
            List.of(),
            only(wanted),
            nanos);
    stored = Optional.of(analysis);
    trials.clear();
    analysis.solvers().stream()
        .flatMap(solver -> solver.trials().stream())
        .forEach(trial -> trials.put(trial.best().key(), trial));
  }

  @Override
  public List<Measurements> measure(List<StageRun> stageRuns) {
    Analysis analysis = stored.orElseThrow();
    Set<RunKey> counted = new HashSet<>();
    stageRuns.forEach(
        stageRun -> stageRun.forEach((candidate, step) -> counted.add(keyOf(candidate, step))));
    List<SolverResults> solvers =
        analysis.solvers().stream()
            .map(solver -> solver.only(trial -> counted.contains(trial.best().key())))
            .filter(solver -> !solver.trials().isEmpty())
            .toList();
    List<Trial> all = solvers.stream().flatMap(solver -> solver.trials().stream()).toList();
    if (all.stream().map(trial -> trial.result().status()).allMatch(FAULTS::contains)) {
      throw new InputException(
          "every run of the race has failed; the first is %s: %s"
              .formatted(all.get(0).result().status(), all.get(0).result().message()));
    }
    Measure found =
        all.stream().anyMatch(Trial::hasAnswer)
            ? measure.foundIn(analysis.folders())
            : Measure.RELATIVE;
    return new Criteria(found, solvers, analysis.references().among(solvers))
        .levels().stream().map(level -> measure(level, stageRuns, all)).toList();
  }

  private Measurements measure(Criterion level, List<StageRun> stageRuns, List<Trial> all) {
    Measurements.Unit unit;
    Map<Integer, Double> bestByInstance = new HashMap<>();
    if (level.scale() == Criterion.Scale.PERCENT) {
      unit = level.followsScores() ? Measurements.Unit.RELATIVE : Measurements.Unit.SHARE;
    } else {
      unit =
          level.scale().isLogarithmic() ? Measurements.Unit.LOG_COST : Measurements.Unit.DISTANCE;
      all.forEach(
          trial ->
              bestByInstance.merge(
                  trial.instanceId(), level.merits().applyAsDouble(trial), Math::max));
    }
    // A share of failures has merits from -100 to 0.
    double offset = unit == Measurements.Unit.SHARE && level.sense() == Sense.MIN ? -100 : 0;
    ToDoubleBiFunction<Candidate, Integer> merit =
        (candidate, step) -> {
          Trial trial = requireNonNull(trials.get(keyOf(candidate, step)));
          return level.merits().applyAsDouble(trial)
              - bestByInstance.getOrDefault(trial.instanceId(), offset);
        };
    return new Measurements(
        offset == 0 ? level.title() : "runs without " + level.name(),
        unit,
        stageRuns.stream().map(stageRun -> stageRun.map(merit)).toList());
  }

  @Override
  public Optional<Confirmation> confirm(Candidate winner, int usualSteps, int maxSteps, long nanos)
      throws IOException, InterruptedException {
    int count = split.confirming().size();
    int seeds =
        Math.max(
            count <= SignFlipTest.TOO_FEW ? SEEDS_FOR_A_TEST : 1,
            Math.min(Split.MAX_CONFIRMING_SEEDS, usualSteps / count));
    int steps = Math.min(maxSteps, count * seeds);
    if (steps == 0) {
      return Optional.empty();
    }
    List<Contender> both = List.of(runner.baseline(), runner.contenders(List.of(winner)).get(0));
    Batch confirming =
        batch.narrowedTo(
            both,
            split.confirming().subList(0, Math.min(steps, count)),
            Math.max(1, steps / count));
    Analysis analysis =
        runner.confirm(winner, List.of(confirming), List.of(), WantedRuns.ALL, nanos);
    boolean isAnswered =
        analysis.solvers().stream()
            .anyMatch(solver -> solver.trials().stream().anyMatch(Trial::hasAnswer));
    return Comparison.of(
            isAnswered ? analysis.rankedBy(measure) : analysis, Optional.of(TunedSolver.BASELINE))
        .stream()
        .filter(comparison -> comparison.results().get(0).pair().instanceCount() > 0)
        .findFirst()
        .map(this::confirmation);
  }

  private Confirmation confirmation(Comparison comparison) {
    PairedResult result = comparison.results().get(0);
    // Being a little slower may be noise. Being behind on any other level is a loss.
    boolean isNoise =
        result.first().level().scale() == Criterion.Scale.TRIMMED_TIME
            && result.conclusion() == Conclusion.UNDECIDED;
    return new Confirmation(
        split.firstTrainingSeed() > 1 ? "seeds" : "instances",
        new ComparisonTable(comparison, Map.of()).titled().text(),
        result.conclusion(),
        result.first().sign() < 0 && !isNoise);
  }
}
