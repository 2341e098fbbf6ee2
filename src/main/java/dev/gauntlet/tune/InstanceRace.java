package dev.gauntlet.tune;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import dev.gauntlet.analysis.Analysis;
import dev.gauntlet.analysis.Criteria;
import dev.gauntlet.analysis.Criterion;
import dev.gauntlet.analysis.Measure;
import dev.gauntlet.analysis.SolverResults;
import dev.gauntlet.analysis.Trial;
import dev.gauntlet.analysis.compare.Comparison;
import dev.gauntlet.analysis.compare.PairedResult;
import dev.gauntlet.api.InputException;
import dev.gauntlet.experiment.Batch;
import dev.gauntlet.experiment.Status;
import dev.gauntlet.problems.Instance;
import dev.gauntlet.results.Result;
import dev.gauntlet.stats.Conclusion;
import dev.gauntlet.stats.SignFlipTest;
import dev.gauntlet.text.Numbers;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;

/**
 * A race on the training instances, which are a seeded share of all instances. When all training
 * instances have been used, the race continues with further seeds. Candidates are ranked by the
 * batch's {@link Criteria}.
 */
final class InstanceRace implements Race {
  /** With too few instances for a test, the confirmation uses up to this many seeds. */
  private static final int MAX_CONFIRMING_SEEDS = 10;

  private static final Set<Status> FAULTS =
      Set.of(Status.CRASHED, Status.INVALID, Status.JUDGE_FAILED);

  private final TuningRunner runner;
  private final Measure measure;
  private final Batch batch;
  private final List<Integer> trainingNumbers;
  private final List<Integer> confirmingNumbers;
  private Map<String, SolverResults> resultsByLabel = Map.of();

  InstanceRace(TuningRunner runner, Measure measure, double trainingShare) {
    this.runner = runner;
    this.measure = measure;
    batch = runner.plan().batches().get(0);
    List<Integer> numbers = batch.instances().stream().map(Instance::number).distinct().toList();
    if (numbers.size() < 2) {
      throw new InputException(
          "tuning needs two instances or more in a set, so that one is left to confirm on; give a folder of them");
    }
    List<Integer> order =
        SearchSpace.shuffled(numbers.size(), new Random(1)).stream().map(numbers::get).toList();
    int trainingCount = SearchSpace.trainingCount(numbers.size(), trainingShare);
    trainingNumbers = order.subList(0, trainingCount);
    confirmingNumbers = order.subList(trainingCount, order.size());
  }

  @Override
  public int jobs() {
    return runner.plan().jobs();
  }

  @Override
  public String describe(int steps) {
    int seeds = seeds(trainingNumbers, steps);
    return Numbers.counted(steps / seeds, "instance")
        + (seeds > 1 ? " with " + seeds + " seeds" : "");
  }

  @Override
  public int trainingSteps() {
    return trainingNumbers.size();
  }

  @Override
  public int roundDown(int steps) {
    return Math.min(steps, seeds(trainingNumbers, steps) * trainingNumbers.size());
  }

  private static int seeds(List<Integer> numbers, int steps) {
    return Math.max(1, steps / numbers.size());
  }

  /**
   * Makes the batch in which the given candidates take the given steps, on the instances with the
   * given numbers.
   */
  private List<Batch> batchOf(
      List<SearchSpace.Candidate> candidates, List<Integer> numbers, int steps) {
    Set<Integer> picked = numbers.stream().limit(steps).collect(toSet());
    List<Instance> instances =
        batch.instances().stream().filter(instance -> picked.contains(instance.number())).toList();
    return List.of(
        batch.narrowedTo(runner.contenders(candidates), instances, seeds(numbers, steps)));
  }

  @Override
  public List<SearchSpace.Candidate> race(List<SearchSpace.Candidate> candidates, int steps)
      throws IOException, InterruptedException {
    Analysis analysis =
        runner.run(
            batchOf(candidates, trainingNumbers, steps),
            List.of(),
            runner.raceFolder(),
            Optional.empty());
    resultsByLabel =
        analysis.rankings().stream()
            .flatMap(ranking -> ranking.section().solvers().stream())
            .collect(toMap(SolverResults::label, each -> each, SolverResults::plus));
    List<SolverResults> results = candidates.stream().map(each -> resultsOf(each, steps)).toList();
    if (results.size() > 1) {
      requireARunWithoutFault(results);
    }
    boolean isAnswered =
        results.stream().anyMatch(each -> each.trials().stream().anyMatch(Trial::hasAnswer));
    // A resumed race must decide as it did before, so later stages do not count in the references.
    Criteria criteria =
        new Criteria(
            isAnswered ? measure.foundIn(analysis.folders()) : Measure.RELATIVE,
            results,
            analysis.references().among(results));
    int[] common =
        results
            .get(0)
            .instanceIds()
            .filter(id -> results.stream().allMatch(each -> each.hasRun(id)))
            .toArray();
    return criteria.order(results, common).stream()
        .flatMap(List::stream)
        .map(solver -> candidates.get(results.indexOf(solver)))
        .toList();
  }

  /**
   * Stops a race in which every run crashes or is refused, because such a race has no meaningful
   * winner.
   */
  private static void requireARunWithoutFault(List<SolverResults> solvers) {
    List<Result> results =
        solvers.stream().flatMap(each -> each.trials().stream()).map(Trial::result).toList();
    if (!results.isEmpty() && results.stream().map(Result::status).allMatch(FAULTS::contains)) {
      throw new InputException(
          "every run of the race has failed; the first is %s: %s"
              .formatted(results.get(0).status(), results.get(0).message()));
    }
  }

  /**
   * The results of a candidate's first steps. Later steps, which the folder of a resumed race may
   * also hold, are left out.
   */
  private SolverResults resultsOf(SearchSpace.Candidate candidate, int steps) {
    Set<Integer> numbers = trainingNumbers.stream().limit(steps).collect(toSet());
    return requireNonNull(resultsByLabel.get(candidate.label()))
        .only(
            trial ->
                numbers.contains(trial.instance().key().number())
                    && trial.seed() <= seeds(trainingNumbers, steps));
  }

  @Override
  public double spentMs(List<SearchSpace.Candidate> candidates, int steps) {
    return candidates.stream()
        .flatMap(each -> resultsOf(each, steps).trials().stream())
        .mapToDouble(trial -> trial.cost().wallMs())
        .filter(Double::isFinite)
        .sum();
  }

  @Override
  public Confirmation confirm(SearchSpace.Candidate winner, int steps)
      throws IOException, InterruptedException {
    int maxSteps =
        confirmingNumbers.size()
            * (confirmingNumbers.size() <= SignFlipTest.TOO_FEW ? MAX_CONFIRMING_SEEDS : 1);
    List<Batch> batches =
        batchOf(List.of(runner.defaults(), winner), confirmingNumbers, Math.min(steps, maxSteps));
    Analysis analysis =
        runner.run(batches, List.of(), runner.confirmationFolder(winner), Optional.of(measure));
    Comparison comparison = Comparison.of(analysis, Optional.of(runner.defaults().label())).get(0);
    PairedResult result = comparison.results().get(0);
    // Being a little slower may be noise. Being behind on any other level is a loss.
    boolean isNoise =
        result.first().level().scale() == Criterion.Scale.TRIMMED_TIME
            && result.conclusion() == Conclusion.UNDECIDED;
    return runner.confirmation(
        winner,
        analysis,
        Optional.of(comparison),
        result.conclusion(),
        result.first().sign() < 0 && !isNoise);
  }
}
