package dev.gauntlet.analysis;

import dev.gauntlet.api.Contest;
import dev.gauntlet.api.Sense;
import dev.gauntlet.experiment.Status;
import dev.gauntlet.results.Cost;
import dev.gauntlet.stats.Estimate;
import java.util.DoubleSummaryStatistics;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One solver's row of a ranking: its totals and means. Each trial counts once, by its best run. */
public final class Summary {
  private final Section section;
  private final SolverResults solver;
  private final OptionalInt rank;
  private final int[] instanceIds;
  private final Map<Grade, Long> grades = new EnumMap<>(Grade.class);
  private final Map<Status, Long> counts = new EnumMap<>(Status.class);
  private final List<Contest.Standing> standings;
  private final Sum scores = new Sum();
  private final Sum violations = new Sum();

  private final Sum gaps = new Sum();

  private final Sum countedMs = new Sum();
  private Cost totalCost = Cost.UNKNOWN;
  private long solved;
  private long proven;
  private long best;
  private long hits;
  private @Nullable Estimate timeToSolution;

  /** A sum of the values that are known. If none is known, its total and its mean are NaN. */
  private static final class Sum {
    private final DoubleSummaryStatistics known = new DoubleSummaryStatistics();

    void add(double value) {
      if (Double.isFinite(value)) {
        known.accept(value);
      }
    }

    double total() {
      return known.getCount() == 0 ? Double.NaN : known.getSum();
    }

    double mean() {
      return total() / (double) known.getCount();
    }
  }

  Summary(Section section, SolverResults solver, OptionalInt rank, int[] instanceIds) {
    this.section = section;
    this.solver = solver;
    this.rank = rank;
    this.instanceIds = instanceIds;
    standings = solver.contestStandings();
    solver.trials().forEach(this::add);
  }

  private void add(Trial trial) {
    counts.merge(trial.result().status(), 1L, Long::sum);
    grades.merge(trial.grade(), 1L, Long::sum);
    solved += trial.isSolved() ? 1 : 0;
    Cost cost = trial.cost();
    totalCost = totalCost.plus(cost);
    countedMs.add(Double.isNaN(cost.nodes()) ? Double.NaN : cost.wallMs());

    if (trial.hasAnswer()) {
      addAnswer(trial);
    }
  }

  private void addAnswer(Trial trial) {
    Sense sense = trial.instance().sense();
    double score = trial.result().score();
    double bestKnown = section.references().bestKnown(trial);
    boolean isUnbeaten =
        !ResultWarnings.clearlyBeats(section.references().bestResult(trial), trial.result(), sense);
    best += isUnbeaten && trial.grade() != Grade.WRONG_ANSWER ? 1 : 0;
    proven += isUnbeaten && trial.isProven() ? 1 : 0;
    hits += trial.isFeasible() && sense.reaches(score, bestKnown) ? 1 : 0;
    scores.add(score);
    violations.add(trial.result().violations());
    gaps.add(Gap.percent(score, bestKnown, sense));
  }

  public SolverResults solver() {
    return solver;
  }

  public String label() {
    return solver.label();
  }

  /** The rank from 1, which solvers share if they tie on every level. */
  public OptionalInt rank() {
    return rank;
  }

  /**
   * The solver's value on a level of the ranking, for the instances on which the solver is ranked.
   */
  public double value(Criterion level) {
    return level.value(solver, instanceIds);
  }

  /**
   * The solver's mean relative score in percent, for the instances on which the solver is ranked.
   */
  public double relative() {
    return NanStatistics.mean(
        IntStream.of(instanceIds)
            .mapToDouble(id -> NanStatistics.mean(solver.on(id), section.references()::relative)));
  }

  /** The number of trials that are {@linkplain Trial#isSolved solved}. */
  public long solved() {
    return solved;
  }

  public long count(Grade grade) {
    return grades.getOrDefault(grade, 0L);
  }

  /** Whether every trial has an answer, so that a mean of the answers leaves nothing out. */
  public boolean isAllAnswered() {
    return count(Status.OK) + count(Grade.CONFIRMED_UNSOLVABLE) == solver.trials().size();
  }

  /**
   * The number of trials that the solver would have if it had been run on every instance with all
   * its seeds.
   */
  public long expected() {
    return (long) section.instances().size() * solver.seeds();
  }

  /** The number of trials whose best run has this status. */
  public long count(Status status) {
    return counts.getOrDefault(status, 0L);
  }

  public long notRun() {
    return expected() - solver.trials().size();
  }

  /** The number of answers that the solver claims are optimal, and that no other answer beats. */
  public long proven() {
    return proven;
  }

  /** The number of the solver's answers that no run in the folders beats. */
  public long best() {
    return best;
  }

  /**
   * The number of answers that reach the best-known score, or NaN if the section has no best-known
   * scores.
   */
  public double hits() {
    return section.hasBestKnown() ? (double) hits : Double.NaN;
  }

  /**
   * The share of trials that reach the target or, if there is no target, the best-known score. The
   * result is NaN if there is neither.
   */
  public double successRate() {
    return (section.hasTarget() ? (double) solved : hits()) / (double) expected();
  }

  /** The mean gap between the solver's answers and the best-known scores, in percent. */
  public double meanGap() {
    return gaps.mean();
  }

  /**
   * The {@link TimeToSolution} of the median instance, in milliseconds; NaN if it is not finite.
   */
  public double medianTimeToSolution() {
    return timeToSolution().value();
  }

  /** The {@link #medianTimeToSolution} with its 95% interval. */
  public Estimate timeToSolution() {
    if (timeToSolution == null) {
      timeToSolution = TimeToSolution.median(solver);
    }
    return timeToSolution;
  }

  /** The mean of a metric over the trials that have it. */
  public double mean(String metric) {
    return NanStatistics.mean(solver.trials(), trial -> trial.value(metric));
  }

  public double totalScore() {
    return scores.total();
  }

  /**
   * The mean score of the solver's answers. Failures are left out, so this mean must not be used to
   * compare solvers.
   */
  public double meanAnswerScore() {
    return scores.mean();
  }

  public double violations() {
    return violations.total();
  }

  /**
   * The total cost of all runs, including failed runs. The memory is the highest peak of any run.
   */
  public Cost cost() {
    return totalCost;
  }

  /** The nodes per second, over the trials whose nodes are known. */
  public double nodesPerSecond() {
    return countedMs.total() > 0
        ? Math.rint(1000 * totalCost.nodes() / countedMs.total())
        : Double.NaN;
  }

  /** What the solver's exported answers would earn, for each set that is a contest. */
  public List<Contest.Standing> standings() {
    return standings;
  }

  public double points() {
    return NanStatistics.sum(standings.stream().mapToDouble(Contest.Standing::points));
  }
}
