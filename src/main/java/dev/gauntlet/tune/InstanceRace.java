package dev.gauntlet.tune;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;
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
import dev.gauntlet.experiment.Experiment;
import dev.gauntlet.problems.Instance;
import dev.gauntlet.results.Result;
import dev.gauntlet.results.Status;
import dev.gauntlet.settings.Setting;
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
 * Races on a seeded share of the instances; when those run out, on further seeds. Candidates are
 * ranked by the batch's {@link Criteria}.
 */
final class InstanceRace implements Race {
  private static final int CONFIRMING_SEEDS = 10;
  private static final Set<Status> FAULTS =
      Set.of(Status.CRASHED, Status.INVALID, Status.JUDGE_FAILED);

  private final TuningRunner stage;
  private final Measure measure;
  private final int jobs;
  private final List<Integer> training;
  private final List<Integer> untouched;
  private Map<String, SolverResults> entrants = Map.of();

  /** Plans the whole field, so that a value that a solver refuses is found before any run. */
  InstanceRace(
      TuningRunner stage,
      List<SearchSpace.Candidate> field,
      Measure measure,
      double trainingShare) {
    this.stage = stage;
    this.measure = measure;
    Experiment experiment = stage.planner().plan(stage.with(field, TuningRunner.RACE, Map.of()));
    jobs = experiment.jobs();
    List<Integer> places =
        experiment.batches().get(0).instances().stream().map(Instance::place).distinct().toList();
    if (places.size() < 2) {
      throw new InputException(
          "tuning needs two instances or more in a set, so that one is left to confirm on; give a folder of them");
    }
    List<Integer> order =
        SearchSpace.shuffled(places.size(), new Random(1)).stream().map(places::get).toList();
    int divide = SearchSpace.trainingPart(places.size(), trainingShare);
    training = order.subList(0, divide);
    untouched = order.subList(divide, order.size());
  }

  @Override
  public int jobs() {
    return jobs;
  }

  @Override
  public String describe(int steps) {
    int seeds = seeds(training, steps);
    return Numbers.counted(steps / seeds, "instance")
        + (seeds > 1 ? " with " + seeds + " seeds" : "");
  }

  @Override
  public int length() {
    return training.size();
  }

  @Override
  public int fitted(int steps) {
    return Math.min(steps, seeds(training, steps) * training.size());
  }

  private static int seeds(List<Integer> places, int steps) {
    return Math.max(1, steps / places.size());
  }

  private Analysis run(
      List<SearchSpace.Candidate> candidates, String part, List<Integer> places, int steps)
      throws IOException, InterruptedException {
    String only = places.stream().limit(steps).map(String::valueOf).collect(joining(","));
    Map<Setting, String> values =
        Map.of(Setting.ONLY, only, Setting.SEEDS, Integer.toString(seeds(places, steps)));
    return stage.run(stage.planner().plan(stage.with(candidates, part, values)));
  }

  @Override
  public List<SearchSpace.Candidate> race(List<SearchSpace.Candidate> candidates, int steps)
      throws IOException, InterruptedException {
    Analysis study = run(candidates, TuningRunner.RACE, training, steps);
    entrants =
        study.rankings().stream()
            .flatMap(ranking -> ranking.section().solvers().stream())
            .collect(toMap(SolverResults::label, each -> each, SolverResults::plus));
    List<SolverResults> field = candidates.stream().map(each -> within(each, steps)).toList();
    if (field.size() > 1) {
      requireASoundRun(field);
    }
    boolean isAnswered =
        field.stream().anyMatch(each -> each.trials().stream().anyMatch(Trial::hasAnswer));
    // A resumed race must decide as it did before, so later rounds do not count in the references.
    Criteria criteria =
        new Criteria(
            isAnswered ? measure.foundIn(study.folders()) : Measure.RELATIVE,
            field,
            study.references().among(field));
    return criteria
        .order(
            field,
            field
                .get(0)
                .instanceIds()
                .filter(id -> field.stream().allMatch(each -> each.hasRun(id)))
                .toArray())
        .stream()
        .flatMap(List::stream)
        .map(solver -> candidates.get(field.indexOf(solver)))
        .toList();
  }

  /** A race among faults would crown the quickest to fail. */
  private static void requireASoundRun(List<SolverResults> field) {
    List<Result> results =
        field.stream().flatMap(each -> each.trials().stream()).map(Trial::result).toList();
    if (!results.isEmpty() && results.stream().map(Result::status).allMatch(FAULTS::contains)) {
      throw new InputException(
          "every run of the race has failed; the first is %s: %s"
              .formatted(results.get(0).status(), results.get(0).message()));
    }
  }

  /** A resumed race must decide each round on the runs that it had then. */
  private SolverResults within(SearchSpace.Candidate candidate, int steps) {
    Set<Integer> places = training.stream().limit(steps).collect(toSet());
    return requireNonNull(entrants.get(candidate.label()))
        .only(
            trial ->
                places.contains(trial.instance().key().place())
                    && trial.best().key().seed() <= seeds(training, steps));
  }

  private static double wallMs(SolverResults entrant) {
    return entrant.trials().stream()
        .mapToDouble(trial -> trial.cost().wallMs())
        .filter(Double::isFinite)
        .sum();
  }

  @Override
  public double spentMs(List<SearchSpace.Candidate> candidates, int steps) {
    return candidates.stream().mapToDouble(each -> wallMs(within(each, steps))).sum();
  }

  /** Too few instances can give a verdict only across seeds. */
  @Override
  public Confirmation confirm(SearchSpace.Candidate winner, int steps)
      throws IOException, InterruptedException {
    SearchSpace.Candidate usual = stage.space().usual();
    int most = untouched.size() * (untouched.size() <= SignFlipTest.TOO_FEW ? CONFIRMING_SEEDS : 1);
    Analysis study =
        run(
            List.of(usual, winner),
            TuningRunner.confirmationOf(winner),
            untouched,
            Math.min(steps, most));
    Analysis measured =
        Analysis.ofFolders(
            List.of(study.folders().get(0).folder()),
            stage.registry(),
            List.of(),
            Optional.of(measure));
    Comparison comparison = Comparison.of(measured, Optional.of(usual.label())).get(0);
    PairedResult result = comparison.results().get(0);
    // Being a little slower may be noise. Being behind on any other level is a loss.
    boolean isNoise =
        result.first().level().scale() == Criterion.Scale.TRIMMED_TIME
            && result.conclusion() == Conclusion.UNDECIDED;
    return stage.confirmation(
        winner,
        measured,
        Optional.of(comparison),
        result.conclusion(),
        result.first().sign() < 0 && !isNoise);
  }
}
