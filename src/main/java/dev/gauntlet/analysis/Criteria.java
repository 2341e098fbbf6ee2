package dev.gauntlet.analysis;

import dev.gauntlet.analysis.Criterion.Scale;
import dev.gauntlet.api.Sense;
import dev.gauntlet.capability.Capabilities;
import dev.gauntlet.results.CostColumn;
import dev.gauntlet.results.RunRow;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The one definition of "better": the levels by which some solvers are ordered. The ranking, {@code
 * compare}, the gate, {@code history}, {@code tune} and the page all use this class.
 *
 * <p>By default the levels are contest points, if there are any; the relative score; the closeness
 * of answers whose relative score is 0; false claims; and effort. On every level a failure has no
 * more merit than any answer, so failing never helps a solver.
 */
public final class Criteria {
  /** Times are counted as at least this long, because shorter ones are mostly noise. */
  private static final double MIN_MS = 0.001;

  /** A failure is counted as costing this many times the limit, as in PAR-2. */
  private static final double FAILURE_FACTOR = 2;

  private final Measure measure;
  private final List<SolverResults> solvers;
  private final References references;
  private final List<Criterion> levels = new ArrayList<>();
  private final Criterion chosen;
  private final Map<CostColumn, Criterion> efforts = new ConcurrentHashMap<>();

  /** Makes the levels for some solvers of one domain. */
  public Criteria(Measure measure, List<SolverResults> solvers, References references) {
    this.measure = measure;
    this.solvers = solvers;
    this.references = references;
    if (measure.isDefault()
        && solvers.stream().anyMatch(solver -> !solver.contestStandings().isEmpty())) {
      levels.add(points());
    }
    chosen =
        switch (measure.name()) {
          case "relative" -> relative();
          case "total", "score" -> total();
          case "solved" ->
              new Criterion(
                  "solved",
                  "share solved",
                  Scale.PERCENT,
                  Sense.MAX,
                  false,
                  trial -> trial.isSolved() ? 100 : 0);
          case TimeToSolution.NAME ->
              new Criterion(
                  TimeToSolution.NAME,
                  "time to solution",
                  Scale.RESTART_TIME,
                  Sense.MIN,
                  false,
                  TimeToSolution.merits(solvers, references));
          default -> column();
        };
    levels.add(chosen);
    if (!measure.name().equals(Measure.RELATIVE.name())) {
      levels.add(relative());
    }
    if (trials().anyMatch(this::isAnswerWorthZero)) {
      levels.add(closeness());
    }
    if (trials().anyMatch(trial -> trial.grade() == Grade.REFUTED_UNSOLVABLE)) {
      levels.add(
          new Criterion(
              "false claims",
              "share of false claims",
              Scale.PERCENT,
              Sense.MIN,
              false,
              trial -> trial.grade() == Grade.REFUTED_UNSOLVABLE ? -100 : 0));
    }
    if (!chosen.scale().isLogarithmic()) {
      effort().ifPresent(levels::add);
    }
  }

  /** The levels for two of the solvers, whose targets count only if they are the same. */
  public Criteria forPair(SolverResults one, SolverResults other) {
    return references.hasMixedTargets()
        ? new Criteria(measure, solvers, references.withTargetsOf(Stream.of(one, other)))
        : this;
  }

  public References references() {
    return references;
  }

  public Measure measure() {
    return measure;
  }

  /** The levels, with the most important first. */
  public List<Criterion> levels() {
    return Collections.unmodifiableList(levels);
  }

  /** The level of the measure itself. Only contest points or failures can come before it. */
  public Criterion chosen() {
    return chosen;
  }

  /** The criterion of wall time, whether or not it is a level. */
  public Criterion wallTime() {
    return efforts.computeIfAbsent(
        CostColumn.WALL_MS,
        any -> cost("time", "wall_ms", Scale.TRIMMED_TIME, RunRow::timeLimitMs));
  }

  /**
   * The criterion of CPU time, which stands in for wall time on a busy machine. A run counts with
   * at most its wall time, so that using more cores is no loss.
   */
  public Criterion cpuTime() {
    return efforts.computeIfAbsent(
        CostColumn.CPU_MS,
        column ->
            cost(
                column.heading(),
                "CPU time",
                trial -> Math.min(trial.cost().cpuMs(), trial.cost().wallMs()),
                Scale.TRIMMED_TIME,
                RunRow::timeLimitMs));
  }

  /** The criterion of nodes, whether or not it is a level. */
  public Criterion nodes() {
    return efforts.computeIfAbsent(
        CostColumn.NODES, any -> cost("nodes", "nodes", Scale.COUNT, RunRow::nodeLimit));
  }

  /**
   * Orders solvers on some instances that all of them have run. Returns groups of solvers that tie
   * on every level, the best group first. Within a group the solvers keep the order given.
   */
  public List<List<SolverResults>> order(List<SolverResults> tied, int[] instanceIds) {
    return order(tied, instanceIds, 0);
  }

  private List<List<SolverResults>> order(List<SolverResults> tied, int[] instanceIds, int level) {
    if (tied.size() < 2 || level == levels.size()) {
      return List.of(tied);
    }
    double[] merits =
        tied.stream().mapToDouble(solver -> levels.get(level).merit(solver, instanceIds)).toArray();
    List<Integer> bestFirst =
        IntStream.range(0, merits.length)
            .boxed()
            .sorted(Comparator.comparingDouble(index -> -merits[index]))
            .toList();
    List<List<SolverResults>> groups = new ArrayList<>();
    for (int first = 0, end = 1; first < merits.length; first = end++) {
      while (end < merits.length
          && Criterion.difference(merits[bestFirst.get(first)], merits[bestFirst.get(end)]) == 0) {
        end++;
      }
      groups.addAll(
          order(
              bestFirst.subList(first, end).stream().sorted().map(tied::get).toList(),
              instanceIds,
              level + 1));
    }
    return groups;
  }

  private Stream<Trial> trials() {
    return solvers.stream().flatMap(solver -> solver.trials().stream());
  }

  /**
   * The level of contest points. The points are divided evenly among the instances whose answers
   * are handed in.
   */
  private static Criterion points() {
    Map<LoadedFolder.ContestResult, Double> shares =
        Collections.synchronizedMap(new IdentityHashMap<>());
    ToDoubleFunction<Trial> share =
        trial ->
            trial
                .folder()
                .contestResult(trial.folder().setOf(trial.instance()), trial.best().key().solver())
                .filter(result -> result.submitted().get(trial.instance().key().number()))
                .map(
                    result ->
                        shares.computeIfAbsent(
                            result,
                            any -> result.standing().points() / result.submitted().cardinality()))
                .orElse(0.0);
    return new Criterion("points", "contest points", Scale.SUM, Sense.MAX, false, share);
  }

  private Criterion relative() {
    return new Criterion(
        "relative", "relative score", Scale.PERCENT, Sense.MAX, true, references::relative);
  }

  /**
   * Adds a level that counts failures. This level comes before a measure that has no fair value for
   * a failure.
   */
  private void countFailuresFirst() {
    if (trials().anyMatch(references::isFailure)) {
      levels.add(
          new Criterion(
              "failures",
              "share of failures",
              Scale.PERCENT,
              Sense.MIN,
              false,
              trial -> references.isFailure(trial) ? -100 : 0));
    }
  }

  /**
   * The level of the sum of the scores. A failure adds 0 if no score is worse than 0. Otherwise
   * failures are counted first, on a level of their own.
   */
  private Criterion total() {
    ToDoubleFunction<Trial> gain =
        trial -> trial.instance().sense().shortfall(0, trial.result().score());
    if (trials().anyMatch(trial -> gain.applyAsDouble(trial) < 0)) {
      countFailuresFirst();
    }
    double[] largestLoss = references.largest(trial -> Math.max(0, -gain.applyAsDouble(trial)));
    Sense sense =
        trials().allMatch(trial -> trial.instance().sense() == Sense.MIN) ? Sense.MIN : Sense.MAX;
    return new Criterion(
        "total",
        "total score",
        Scale.SUM,
        sense,
        true,
        trial ->
            references.isFailure(trial)
                ? -orZero(largestLoss[trial.instanceId()])
                : orZero(gain.applyAsDouble(trial)));
  }

  private Criterion column() {
    String column = measure.column();
    if (measure.sense() == Sense.MIN && (column.equals("wall_ms") || column.equals("cpu_ms"))) {
      return cost(measure.name(), column, Scale.TIME, RunRow::timeLimitMs);
    }
    if (measure.sense() == Sense.MIN && column.equals("nodes")) {
      if (!hasNodeLimits()) {
        countFailuresFirst();
      }
      return cost(column, column, Scale.COUNT, RunRow::nodeLimit);
    }
    countFailuresFirst();
    return mean(column, measure.sense());
  }

  /**
   * The mean of a column or metric. A failure or a missing value counts as the worst value seen.
   */
  private Criterion mean(String column, Sense sense) {
    ToDoubleFunction<Trial> loss = trial -> sense.shortfall(trial.value(column), 0);
    double[] largestLoss = references.largest(loss);
    return new Criterion(
        column,
        column,
        Scale.MEAN,
        sense,
        false,
        trial -> {
          double own = loss.applyAsDouble(trial);
          return references.isFailure(trial) || Double.isNaN(own)
              ? -orZero(largestLoss[trial.instanceId()])
              : -own;
        });
  }

  private Criterion cost(String name, String column, Scale scale, ToDoubleFunction<RunRow> limit) {
    return cost(name, name, trial -> trial.value(column), scale, limit);
  }

  /**
   * Makes a criterion that ranks by the geometric mean of a cost. A trial that failed, or whose
   * cost is missing, is charged twice the largest limit or measured cost of any trial on its
   * instance.
   */
  private Criterion cost(
      String name,
      String title,
      ToDoubleFunction<Trial> value,
      Scale scale,
      ToDoubleFunction<RunRow> limit) {
    double[] largest =
        references.largest(
            trial -> Math.max(orZero(trial.totalLimit(limit)), orZero(value.applyAsDouble(trial))));
    double least = scale.isTime() ? MIN_MS : 1;
    return new Criterion(
        name,
        title,
        scale,
        Sense.MIN,
        false,
        trial -> {
          double own = value.applyAsDouble(trial);
          boolean isCharged = references.isFailure(trial) || Double.isNaN(own);
          return -Math.log(
              isCharged
                  ? FAILURE_FACTOR * Math.max(least, largest[trial.instanceId()])
                  : Math.max(least, own));
        });
  }

  private boolean isAnswerWorthZero(Trial trial) {
    return trial.grade() == Grade.ANSWERED && references.relative(trial) == 0;
  }

  /**
   * Orders the answers whose relative score is 0, by their violations and then their score. Without
   * this level, the quicker of two such answers would win, however much worse it is.
   */
  private Criterion closeness() {
    ToDoubleFunction<Trial> shortfall =
        trial ->
            Math.max(
                0,
                trial
                    .instance()
                    .sense()
                    .shortfall(trial.result().score(), references.score(trial)));
    double[] largest = references.largest(shortfall);
    return new Criterion(
        "closeness",
        "closeness to the best answer",
        Scale.PERCENT,
        Sense.MAX,
        true,
        trial ->
            isAnswerWorthZero(trial)
                ? 100
                    / (1
                        + trial.result().violations()
                        + orZero(shortfall.applyAsDouble(trial) / largest[trial.instanceId()]) / 2)
                : 0);
  }

  /**
   * The level of effort: the domain's own effort metric if it has one, nodes under a node limit,
   * and otherwise time. Under a node limit, time is never used, so that the ranking is the same
   * every time.
   */
  private Optional<Criterion> effort() {
    Optional<String> metric =
        solvers
            .get(0)
            .folder()
            .capabilities(solvers.get(0).domain())
            .flatMap(Capabilities::effortMetric);
    if (metric.isPresent()) {
      return Optional.of(mean(metric.get(), Sense.MIN));
    }
    if (!hasNodeLimits()) {
      return Optional.of(wallTime());
    }
    boolean areNodesKnown =
        trials().noneMatch(trial -> trial.hasAnswer() && Double.isNaN(trial.cost().nodes()));
    return areNodesKnown ? Optional.of(nodes()) : Optional.empty();
  }

  public boolean hasTarget() {
    return trials().anyMatch(references::hasCommonTarget);
  }

  public boolean hasBestKnown() {
    return trials().anyMatch(trial -> !Double.isNaN(references.bestKnown(trial)));
  }

  private boolean hasNodeLimits() {
    return trials().noneMatch(trial -> Double.isNaN(trial.best().nodeLimit()));
  }

  private static double orZero(double value) {
    return Double.isNaN(value) ? 0 : value;
  }
}
