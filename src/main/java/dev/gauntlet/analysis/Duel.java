package dev.gauntlet.analysis;

import static java.util.Comparator.comparingDouble;
import static java.util.Objects.requireNonNull;

import dev.gauntlet.api.Verdict;
import dev.gauntlet.results.Cost;
import dev.gauntlet.results.InstanceRow;
import dev.gauntlet.stats.Estimate;
import dev.gauntlet.stats.SignedRank;
import dev.gauntlet.stats.Significance;
import dev.gauntlet.stats.TestResult;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * One solver against the baseline, on the instances that both have run. Instances pair by content.
 * Of each unit only numbers are kept, since there may be millions.
 */
public final class Duel {
  /** With no more units than this, only tests across seeds can give a verdict. */
  public static final int TOO_FEW = SignedRank.TOO_FEW;

  private static final int MOST_INSTANCES_SPLIT = 50;
  private static final int MOST_TESTED_ACROSS_SEEDS = 100;
  private static final int FEWEST_SEEDS = 4;

  private final SolverResults solver;
  private final SolverResults baseline;
  private final Measure measure;
  private final BestSeen best;
  private final int[] shared;
  private final IntFunction<Pair> units;
  private final double[] advantages;
  private final double[] differences;
  private final boolean hasFailures;
  private final List<TestResult> acrossSeeds;

  /** Pairs those of some contents that the solver has run. The baseline has run them all. */
  Duel(
      SolverResults solver,
      SolverResults baseline,
      Measure measure,
      BestSeen best,
      int[] contents) {
    this.solver = solver;
    this.baseline = baseline;
    this.measure = measure;
    this.best = best;
    shared = IntStream.of(contents).filter(content -> !solver.on(content).isEmpty()).toArray();
    boolean splits = measure.isScore() && shared.length <= MOST_INSTANCES_SPLIT;
    List<Pair> parts =
        splits ? IntStream.of(shared).boxed().flatMap(this::parts).toList() : List.of();
    units = splits ? parts::get : unit -> whole(shared[unit]);
    advantages = new double[splits ? parts.size() : shared.length];
    differences = new double[advantages.length];
    double failures = 0;
    int seeds = Integer.MAX_VALUE;
    for (int unit = 0; unit < size(); unit++) {
      Pair pair = pair(unit);
      advantages[unit] = pair.advantage();
      differences[unit] = pair.difference();
      failures += pair.ours().failures() + pair.theirs().failures();
      seeds = Math.min(seeds, Math.min(pair.ours().size(), pair.theirs().size()));
    }
    hasFailures = failures > 0;
    acrossSeeds =
        size() > MOST_TESTED_ACROSS_SEEDS || seeds < FEWEST_SEEDS
            ? List.of()
            : TestResult.corrected(
                IntStream.range(0, size()).mapToObj(units).map(Pair::acrossSeeds).toList());
  }

  private Pair whole(int content) {
    List<Trial> ours = solver.on(content);
    InstanceRow instance = ours.get(0).instance();
    return new Pair(
        instance.name(),
        instance,
        measure,
        measure.sample(solver, ours, best),
        measure.sample(baseline, baseline.on(content), best),
        measure.isScore() ? best.reference(ours.get(0), instance.bestKnown()) : Double.NaN);
  }

  /** The parts of an instance if all answers have them, and else the whole. */
  private Stream<Pair> parts(int content) {
    Map<String, List<Verdict.Valid>> ours = parts(solver, content);
    Map<String, List<Verdict.Valid>> theirs = ours.isEmpty() ? Map.of() : parts(baseline, content);
    InstanceRow instance = solver.on(content).get(0).instance();
    return theirs.isEmpty()
        ? Stream.of(whole(content))
        : theirs.entrySet().stream()
            .map(
                part ->
                    new Pair(
                        part.getKey(),
                        instance,
                        measure,
                        measure.sample(requireNonNull(ours.get(part.getKey()))),
                        measure.sample(part.getValue()),
                        Double.NaN));
  }

  private static Map<String, List<Verdict.Valid>> parts(SolverResults entrant, int content) {
    Map<String, List<Verdict.Valid>> parts = new LinkedHashMap<>();
    if (entrant.on(content).stream().allMatch(Trial::solved)) {
      for (Trial trial : entrant.on(content)) {
        entrant
            .parts(trial)
            .forEach(
                (name, part) -> parts.computeIfAbsent(name, key -> new ArrayList<>()).add(part));
      }
    }
    return parts;
  }

  public SolverResults solver() {
    return solver;
  }

  public SolverResults baseline() {
    return baseline;
  }

  /** The instances that both have run. */
  public int instances() {
    return shared.length;
  }

  /** The number of units. */
  public int size() {
    return advantages.length;
  }

  /** A unit, by its place from 0. */
  public Pair pair(int unit) {
    return units.apply(unit);
  }

  /** So many of the units that differ, those that differ most first. */
  public List<Pair> movers(int most) {
    return IntStream.range(0, size())
        .filter(unit -> advantages[unit] != 0)
        .boxed()
        .sorted(comparingDouble(unit -> -Math.abs(advantages[unit])))
        .limit(most)
        .map(this::pair)
        .toList();
  }

  /** The units that the solver wins (1), ties (0) or loses (-1). */
  public long count(int sign) {
    return DoubleStream.of(advantages).filter(each -> Math.signum(each) == sign).count();
  }

  /** With few units and many seeds, a test for each unit, with Holm's correction; else none. */
  public List<TestResult> acrossSeeds() {
    return acrossSeeds;
  }

  /** Whether there are too few units for the signed-rank test, but tests across their seeds. */
  public boolean restsOnSeeds() {
    return size() <= TOO_FEW && !acrossSeeds.isEmpty();
  }

  /** The units that the tests across seeds call better (1) or worse (-1). */
  long countAcrossSeeds(int verdict) {
    return acrossSeeds.stream().filter(test -> test.verdict() == verdict).count();
  }

  /**
   * The signed-rank test; or the strongest across seeds, with no direction if another opposes it.
   */
  TestResult test() {
    if (!restsOnSeeds()) {
      return SignedRank.of(advantages);
    }
    TestResult strongest = Collections.min(acrossSeeds, comparingDouble(TestResult::p));
    return countAcrossSeeds(1) > 0 && countAcrossSeeds(-1) > 0
        ? new TestResult(strongest.p(), 0)
        : strongest;
  }

  /** The shared instances that one of the two solves, as a mean over its seeds. */
  public double solved(SolverResults side) {
    return IntStream.of(shared).mapToDouble(content -> shareSolved(side, content)).sum();
  }

  private static double shareSolved(SolverResults side, int content) {
    return NanStatistics.mean(side.on(content), trial -> trial.solved() ? 1 : 0);
  }

  /** The p-value for the instances that one solves more often than the other. */
  double solvedP() {
    double[] gains =
        IntStream.of(shared)
            .mapToDouble(content -> shareSolved(solver, content) - shareSolved(baseline, content))
            .toArray();
    return Significance.mcNemar(
        (int) DoubleStream.of(gains).filter(gain -> gain > 0).count(),
        (int) DoubleStream.of(gains).filter(gain -> gain < 0).count());
  }

  /** The solver's value less the baseline's, over the units where both have one. */
  public Estimate difference() {
    return Estimate.ofMean(DoubleStream.of(differences));
  }

  /** The units where both have a value. */
  public long common() {
    return DoubleStream.of(differences).filter(Double::isFinite).count();
  }

  /** Whether the difference and the ratios leave out any trial. */
  public boolean isPartial() {
    return hasFailures || common() < size();
  }

  /** The solver's cost over the baseline's, on the instances that both solve. */
  public Estimate ratio(ToDoubleFunction<Cost> cost) {
    ToDoubleFunction<Trial> spent =
        trial -> trial.solved() ? cost.applyAsDouble(trial.cost()) : Double.NaN;
    return Estimate.ofRatios(
        IntStream.of(shared)
            .mapToDouble(
                content ->
                    NanStatistics.mean(solver.on(content), spent)
                        / NanStatistics.mean(baseline.on(content), spent)));
  }
}
