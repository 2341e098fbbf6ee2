package dev.gauntlet.tune;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import dev.gauntlet.analysis.Duel;
import dev.gauntlet.analysis.Entrant;
import dev.gauntlet.analysis.Measure;
import dev.gauntlet.analysis.Study;
import dev.gauntlet.analysis.Trial;
import dev.gauntlet.api.InputException;
import dev.gauntlet.experiment.Batch;
import dev.gauntlet.experiment.Instance;
import dev.gauntlet.experiment.Key;
import dev.gauntlet.results.Cost;
import java.io.IOException;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;

/**
 * Races on a seeded share of the instances; when those run out, on further seeds. Candidates rank
 * by their wins over each other.
 */
final class InstanceTrack implements Track {
  private final Stage stage;
  private final Measure measure;
  private final List<Integer> training;
  private final List<Integer> untouched;

  private List<Entrant> entrants = List.of();

  InstanceTrack(Stage stage, Measure measure, double trainingShare) {
    this.stage = stage;
    this.measure = measure;
    Batch batch =
        stage
            .planner()
            .plan(stage.with(List.of(stage.space().usual()), Stage.RACE, Map.of()))
            .batches()
            .get(0);
    List<Integer> places = batch.instances().stream().map(Instance::place).distinct().toList();
    if (places.size() < 2) {
      throw new InputException(
          "tuning needs two instances or more in a set, so that one is left to confirm on; give a folder of them");
    }
    List<Integer> order =
        Space.shuffled(places.size(), new Random(1)).stream().map(places::get).toList();
    int divide =
        (int) Math.max(1, Math.min(places.size() - 1, Math.round(trainingShare * places.size())));
    training = order.subList(0, divide);
    untouched = order.subList(divide, order.size());
  }

  private Study run(List<Space.Candidate> candidates, String part, List<Integer> places, int steps)
      throws IOException, InterruptedException {
    String only = places.stream().limit(steps).map(String::valueOf).collect(joining(","));
    return stage.run(
        stage
            .planner()
            .plan(
                stage.with(
                    candidates,
                    part,
                    Map.of(
                        Key.ONLY,
                        only,
                        Key.SEEDS,
                        Integer.toString(Math.max(1, steps / places.size()))))));
  }

  @Override
  public List<Space.Candidate> race(List<Space.Candidate> candidates, int steps)
      throws IOException, InterruptedException {
    entrants = run(candidates, Stage.RACE, training, steps).rankings().get(0).section().entrants();
    Map<Space.Candidate, Entrant> own =
        candidates.stream().collect(toMap(each -> each, each -> within(each, steps)));
    Map<Space.Candidate, Long> net =
        candidates.stream()
            .collect(
                toMap(
                    each -> each,
                    each ->
                        own.values().stream()
                            .map(
                                rival ->
                                    new Duel(
                                        requireNonNull(own.get(each)), rival, measure, any -> true))
                            .mapToLong(duel -> duel.count(1) - duel.count(-1))
                            .sum()));
    return candidates.stream()
        .sorted(
            Comparator.<Space.Candidate>comparingLong(each -> -requireNonNull(net.get(each)))
                .thenComparingDouble(each -> spentMs(List.of(each), steps)))
        .toList();
  }

  /** A resumed race must decide each round on the runs that it had then. */
  private Entrant within(Space.Candidate candidate, int steps) {
    Entrant all =
        entrants.stream()
            .filter(entrant -> entrant.label().equals(candidate.label()))
            .findFirst()
            .orElseThrow();
    Set<Integer> places = training.stream().limit(steps).collect(toSet());
    List<Trial> trials =
        all.trials().stream()
            .filter(
                trial ->
                    places.contains(trial.instance().key().place())
                        && trial.best().key().seed() <= Math.max(1, steps / training.size()))
            .toList();
    return new Entrant(all.label(), all.solver(), all.archive(), all.sets(), trials);
  }

  @Override
  public double spentMs(List<Space.Candidate> candidates, int steps) {
    return candidates.stream()
        .flatMap(each -> within(each, steps).trials().stream())
        .mapToDouble(trial -> trial.total(Cost::wallMs))
        .filter(Double::isFinite)
        .sum();
  }

  @Override
  public void confirm(Space.Candidate winner, int steps) throws IOException, InterruptedException {
    run(
        List.of(stage.space().usual(), winner),
        Stage.CONFIRMATION,
        untouched,
        Math.min(
            steps,
            Math.max(
                untouched.size(), untouched.size() <= Duel.TOO_FEW ? 10 * untouched.size() : 0)));
  }
}
