package dev.gauntlet.analysis;

import static java.util.Comparator.comparingDouble;
import static java.util.Objects.requireNonNull;

import dev.gauntlet.results.Cost;
import dev.gauntlet.results.InstanceRow;
import dev.gauntlet.stats.Estimate;
import dev.gauntlet.stats.SignedRank;
import dev.gauntlet.stats.Significance;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * One solver against the baseline, on the instances that both have run. Instances pair by content.
 */
public final class Duel {
  /** With no more units than this, no signed-rank test can reach the level. */
  public static final int TOO_FEW = 5;

  private static final int MOST_INSTANCES_SPLIT = 50;
  private static final int MOST_TESTED_ACROSS_SEEDS = 100;
  private static final int FEWEST_SEEDS = 4;

  private final Entrant solver;
  private final Entrant baseline;
  private final List<Meeting> meetings = new ArrayList<>();
  private final List<Pair> pairs = new ArrayList<>();
  private final int unpaired;

  private record Meeting(List<Trial> ours, List<Trial> theirs) {}

  /** Pairs those instances that pass a test. */
  public Duel(Entrant solver, Entrant baseline, Measure measure, Predicate<InstanceRow> included) {
    this.solver = solver;
    this.baseline = baseline;
    Map<String, List<Trial>> ours = solver.byInstance(included);
    Map<String, List<Trial>> theirs = baseline.byInstance(included);
    ours.forEach(
        (content, trials) ->
            Optional.ofNullable(theirs.get(content))
                .ifPresent(others -> meetings.add(new Meeting(trials, others))));
    unpaired = ours.size() + theirs.size() - 2 * meetings.size();
    boolean splits = measure.appliesToParts() && meetings.size() <= MOST_INSTANCES_SPLIT;
    for (Meeting meeting : meetings) {
      InstanceRow instance = meeting.ours.get(0).instance();
      Map<String, List<Measure.Observation>> ourParts =
          splits ? parts(solver, meeting.ours, measure) : Map.of();
      Map<String, List<Measure.Observation>> theirParts =
          ourParts.isEmpty() ? Map.of() : parts(baseline, meeting.theirs, measure);
      theirParts.forEach(
          (name, seeds) ->
              pairs.add(
                  new Pair(name, instance, measure, requireNonNull(ourParts.get(name)), seeds)));
      if (theirParts.isEmpty()) {
        pairs.add(
            new Pair(
                instance.name(),
                instance,
                measure,
                meeting.ours.stream().map(trial -> measure.observe(solver, trial)).toList(),
                meeting.theirs.stream().map(trial -> measure.observe(baseline, trial)).toList()));
      }
    }
  }

  private static Map<String, List<Measure.Observation>> parts(
      Entrant entrant, List<Trial> seeds, Measure measure) {
    Map<String, List<Measure.Observation>> parts = new LinkedHashMap<>();
    if (seeds.stream().allMatch(Trial::solved)) {
      seeds.forEach(
          trial ->
              entrant
                  .parts(trial)
                  .forEach(
                      (name, part) ->
                          parts
                              .computeIfAbsent(name, key -> new ArrayList<>())
                              .add(measure.observe(part))));
    }
    return parts;
  }

  public Entrant solver() {
    return solver;
  }

  public Entrant baseline() {
    return baseline;
  }

  public List<Pair> pairs() {
    return pairs;
  }

  /** The instances that only one of the two has run. */
  public int unpaired() {
    return unpaired;
  }

  /** The units that the solver wins (1), ties (0) or loses (-1). */
  public long count(int sign) {
    return pairs.stream().filter(pair -> Math.signum(pair.advantage()) == sign).count();
  }

  /**
   * The signed-rank test; or if there are too few units for that, what their tests across seeds
   * agree on.
   */
  public SignedRank test() {
    List<SignedRank> significant =
        pairs.size() > TOO_FEW
            ? List.of()
            : acrossSeeds().stream().filter(test -> test.p() < Significance.LEVEL).toList();
    return significant.stream().map(SignedRank::direction).distinct().count() == 1
        ? Collections.min(significant, comparingDouble(SignedRank::p))
        : SignedRank.of(pairs.stream().mapToDouble(Pair::advantage).toArray());
  }

  /** With few units and many seeds, a test for each unit, with Holm's correction; else none. */
  public List<SignedRank> acrossSeeds() {
    if (pairs.size() > MOST_TESTED_ACROSS_SEEDS
        || pairs.stream().anyMatch(pair -> pair.seeds() < FEWEST_SEEDS)) {
      return List.of();
    }
    List<SignedRank> tests = pairs.stream().map(Pair::acrossSeeds).toList();
    double[] adjusted = Significance.holm(tests.stream().mapToDouble(SignedRank::p).toArray());
    return IntStream.range(0, tests.size())
        .mapToObj(index -> new SignedRank(adjusted[index], tests.get(index).direction()))
        .toList();
  }

  /** The p-value for the instances that one solves more often than the other. */
  public double solvedP() {
    ToDoubleFunction<List<Trial>> share =
        seeds -> seeds.stream().mapToInt(trial -> trial.solved() ? 1 : 0).average().orElse(0);
    double[] gains =
        meetings.stream()
            .mapToDouble(
                meeting -> share.applyAsDouble(meeting.ours) - share.applyAsDouble(meeting.theirs))
            .toArray();
    return Significance.mcNemar(
        (int) DoubleStream.of(gains).filter(gain -> gain > 0).count(),
        (int) DoubleStream.of(gains).filter(gain -> gain < 0).count());
  }

  /** The solver's value less the baseline's, over the units where both have one. */
  public Estimate difference() {
    return Estimate.ofMean(pairs.stream().mapToDouble(pair -> pair.ourMean() - pair.theirMean()));
  }

  /** The units where both have a value. */
  public long common() {
    return pairs.stream().filter(pair -> !Double.isNaN(pair.ourMean() - pair.theirMean())).count();
  }

  /** The solver's cost over the baseline's, on the instances that both solve. */
  public Estimate ratio(ToDoubleFunction<Cost> cost) {
    ToDoubleFunction<List<Trial>> mean =
        seeds ->
            Known.mean(
                seeds.stream().filter(Trial::solved).mapToDouble(trial -> trial.total(cost)));
    return Estimate.ofRatios(
        meetings.stream()
            .mapToDouble(
                meeting -> mean.applyAsDouble(meeting.ours) / mean.applyAsDouble(meeting.theirs)));
  }
}
