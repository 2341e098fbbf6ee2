package dev.gauntlet.analysis.compare;

import dev.gauntlet.analysis.Criteria;
import dev.gauntlet.analysis.Criterion;
import dev.gauntlet.analysis.NanStatistics;
import dev.gauntlet.analysis.SolverResults;
import dev.gauntlet.analysis.Trial;
import dev.gauntlet.api.StopCause;
import dev.gauntlet.results.CostColumn;
import dev.gauntlet.stats.Estimate;
import dev.gauntlet.stats.PermutationTest;
import dev.gauntlet.stats.SignFlipTest;
import dev.gauntlet.stats.Significance;
import dev.gauntlet.stats.TestResult;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A solver and the baseline that it is compared with, on the instances that both have run. */
public final class SolverPair {
  /** A run that takes this share of its time limit may have stopped by its own clock. */
  private static final double SHARE_OF_LIMIT_WHEN_TIMED = 0.8;

  private final SolverResults solver;
  private final SolverResults baseline;
  private final Criteria criteria;
  private final int[] instanceIds;
  private final Optional<Tolerance> tolerance;

  /** Pairs two solvers. Only those of the given instances that both solvers have run are used. */
  public SolverPair(
      SolverResults solver, SolverResults baseline, Criteria criteria, IntStream candidates) {
    this(solver, baseline, criteria, candidates, Optional.empty());
  }

  SolverPair(
      SolverResults solver,
      SolverResults baseline,
      Criteria criteria,
      IntStream candidates,
      Optional<Tolerance> tolerance) {
    this.tolerance = tolerance;
    this.solver = solver;
    this.baseline = baseline;
    this.criteria = criteria;
    instanceIds = candidates.filter(id -> solver.hasRun(id) && baseline.hasRun(id)).toArray();
  }

  public SolverResults solver() {
    return solver;
  }

  public SolverResults baseline() {
    return baseline;
  }

  public Criteria criteria() {
    return criteria;
  }

  Optional<Tolerance> tolerance() {
    return tolerance;
  }

  public Timing timing() {
    return new Timing(this);
  }

  /** Returns this pair with the roles of solver and baseline exchanged. */
  SolverPair reversed() {
    return new SolverPair(baseline, solver, criteria, instanceIds(), tolerance);
  }

  /** Returns this pair on the instances where neither solver fails or runs up to its time limit. */
  SolverPair finished() {
    return on(
        instanceIds()
            .filter(
                id ->
                    solver.on(id).stream().allMatch(this::isFinished)
                        && baseline.on(id).stream().allMatch(this::isFinished)));
  }

  /** Returns this pair on its {@link LongestInstances}. */
  SolverPair longest() {
    Set<Integer> longest =
        LongestInstances.of(Stream.concat(trials(solver), trials(baseline)), timing().clock());
    return on(instanceIds().filter(longest::contains));
  }

  private SolverPair on(IntStream ids) {
    return new SolverPair(solver, baseline, criteria, ids, tolerance);
  }

  /** Whether a trial neither fails nor runs up to its time limit. */
  boolean isFinished(Trial trial) {
    return !criteria.references().isFailure(trial)
        && !dependsOnTheClock(trial)
        && !(trial.cost().wallMs() > SHARE_OF_LIMIT_WHEN_TIMED * trial.best().timeLimitMs());
  }

  static boolean dependsOnTheClock(Trial trial) {
    return trial.runs().size() > 1
        || trial.result().stoppedBy().equals(Optional.of(StopCause.TIME));
  }

  /**
   * The levels that a verdict may rest on: those of the ranking, and CPU time where it may stand in
   * for wall time.
   */
  List<Criterion> levels() {
    boolean hasWallTime =
        criteria.levels().stream()
            .anyMatch(
                level ->
                    level.scale().isTime() && Set.of("time", "wall_ms").contains(level.name()));
    return hasWallTime
        ? Stream.concat(criteria.levels().stream(), timing().cpuTime().stream()).toList()
        : criteria.levels();
  }

  /** The trials of one of the two solvers on the instances of the pair. */
  Stream<Trial> trials(SolverResults side) {
    return instanceIds().mapToObj(side::on).flatMap(List::stream);
  }

  /** Whether all trials that do not fail have a value in a column. */
  boolean hasValues(CostColumn column) {
    return Stream.concat(trials(solver), trials(baseline))
        .allMatch(
            trial ->
                criteria.references().isFailure(trial) || !Double.isNaN(trial.cost().get(column)));
  }

  /** The mean over the instances of the solver's value minus the baseline's value. */
  double meanGain(ToDoubleFunction<Trial> value) {
    return NanStatistics.mean(
        instanceIds()
            .mapToDouble(
                id ->
                    NanStatistics.mean(solver.on(id), value)
                        - NanStatistics.mean(baseline.on(id), value)));
  }

  /** The sum of a cost over the instances, each with the geometric mean over its seeds. */
  double total(SolverResults side, Criterion cost) {
    return instanceIds().mapToDouble(id -> Math.exp(-cost.merit(side.on(id)))).sum();
  }

  /** Whether neither the instances nor the seeds are enough for a test. */
  boolean hasTooFewUnits() {
    return instanceIds.length <= SignFlipTest.TOO_FEW && !hasSeeds();
  }

  IntStream instanceIds() {
    return IntStream.of(instanceIds);
  }

  public int instanceCount() {
    return instanceIds.length;
  }

  /**
   * The solver's merit minus the baseline's merit on one level. This difference decides their order
   * in a ranking.
   */
  double lead(Criterion level) {
    return instanceIds.length == 0
        ? 0
        : Criterion.difference(
            level.merit(solver, instanceIds), level.merit(baseline, instanceIds));
  }

  /**
   * The solver's merit minus the baseline's merit on each instance. The mean of these differences
   * is the {@link #lead}.
   */
  double[] differences(Criterion level) {
    double[] ours = level.instanceMerits(solver, instanceIds);
    double[] theirs = level.instanceMerits(baseline, instanceIds);
    return IntStream.range(0, ours.length)
        .mapToDouble(index -> Criterion.difference(ours[index], theirs[index]))
        .toArray();
  }

  /** Whether both solvers have enough seeds on every instance for a test across seeds. */
  boolean hasSeeds() {
    return instanceIds()
        .allMatch(
            id ->
                Math.min(solver.on(id).size(), baseline.on(id).size())
                    >= PermutationTest.MIN_SEEDS);
  }

  /** Whether there are too few instances for a test, but enough seeds. */
  boolean areSeedsTheUnits() {
    return instanceIds.length > 0 && instanceIds.length <= SignFlipTest.TOO_FEW && hasSeeds();
  }

  /** The number of instances that the given solver solves, as a mean over its seeds. */
  public double solved(SolverResults side) {
    return instanceIds().mapToDouble(id -> shareSolved(side, id)).sum();
  }

  private static double shareSolved(SolverResults side, int id) {
    return NanStatistics.mean(side.on(id), trial -> trial.isSolved() ? 1 : 0);
  }

  /**
   * McNemar's test on the instances that one solver solves more often than the other. If the seeds
   * are the units of the test, a permutation test on the seeds is used instead.
   */
  TestResult solvedTest() {
    if (areSeedsTheUnits()) {
      int sign = (int) Math.signum(solved(solver) - solved(baseline));
      BiFunction<SolverResults, Integer, double[]> solved =
          (side, id) ->
              side.on(id).stream().mapToDouble(trial -> trial.isSolved() ? sign : 0).toArray();
      double p =
          PermutationTest.pAboveZero(
              instanceIds()
                  .mapToObj(
                      id ->
                          new PermutationTest.Stratum(
                              solved.apply(solver, id), solved.apply(baseline, id)))
                  .toList());
      return new TestResult(Math.min(1, 2 * p), sign);
    }
    double[] gains =
        instanceIds()
            .mapToDouble(id -> shareSolved(solver, id) - shareSolved(baseline, id))
            .toArray();
    int more = (int) DoubleStream.of(gains).filter(gain -> gain > 0).count();
    int fewer = (int) DoubleStream.of(gains).filter(gain -> gain < 0).count();
    return new TestResult(Significance.mcNemar(more, fewer), Integer.signum(more - fewer));
  }

  /** Whether either of the two has a failure. */
  public boolean hasFailures() {
    return instanceIds()
        .anyMatch(
            id ->
                solver.on(id).stream().anyMatch(criteria.references()::isFailure)
                    || baseline.on(id).stream().anyMatch(criteria.references()::isFailure));
  }

  /**
   * The solver's value minus the baseline's value in the measure's column, where both have a value.
   */
  public double[] columnDifferences() {
    String column = criteria.measure().column();
    return instanceIds()
        .mapToDouble(id -> mean(solver, id, column) - mean(baseline, id, column))
        .filter(Double::isFinite)
        .toArray();
  }

  /**
   * The geometric mean of the solver's value divided by the baseline's value, on the instances that
   * both solve.
   */
  public Estimate ratio(String column) {
    return Estimate.ofRatios(
        instanceIds().mapToDouble(id -> mean(solver, id, column) / mean(baseline, id, column)));
  }

  /** The mean of a column over the seeds that do not fail. */
  private double mean(SolverResults side, int id, String column) {
    return NanStatistics.mean(
        side.on(id),
        trial -> criteria.references().isFailure(trial) ? Double.NaN : trial.value(column));
  }
}
