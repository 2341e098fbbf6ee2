package dev.gauntlet.analysis.compare;

import dev.gauntlet.analysis.Criteria;
import dev.gauntlet.analysis.Criterion;
import dev.gauntlet.analysis.NanStatistics;
import dev.gauntlet.analysis.Trial;
import dev.gauntlet.api.Sense;
import dev.gauntlet.results.InstanceRow;
import dev.gauntlet.stats.Significance;
import dev.gauntlet.stats.TestResult;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.apache.commons.statistics.descriptive.StandardDeviation;

/**
 * The seeds of a solver and of the baseline on one instance.
 *
 * @param instance the instance
 * @param ours the solver's seeds
 * @param theirs the baseline's seeds
 * @param advantage the solver's merit minus the baseline's, on the measure
 */
public record InstancePair(InstanceRow instance, Seeds ours, Seeds theirs, double advantage) {
  private static final int MAX_TESTED_ACROSS_SEEDS = 100;

  /** One solver's trials on the instance, with their values in the measure's column. */
  public record Seeds(List<Trial> trials, Criteria criteria) {
    public long failures() {
      return trials.stream().filter(criteria.references()::isFailure).count();
    }

    public double meanViolations() {
      return NanStatistics.mean(
          trials, trial -> trial.hasAnswer() ? trial.result().violations() : 0);
    }

    private DoubleStream values(Predicate<Trial> kept) {
      return trials.stream()
          .filter(kept)
          .mapToDouble(trial -> trial.value(criteria.measure().column()))
          .filter(Double::isFinite);
    }

    /** The mean value of the trials that have an answer, or NaN. */
    public double mean() {
      return NanStatistics.mean(values(Trial::hasAnswer));
    }

    /**
     * The sample standard deviation of the values of the trials that have an answer, or NaN if
     * there are fewer than two such trials.
     */
    public double deviation() {
      double[] values = values(Trial::hasAnswer).toArray();
      return values.length < 2 ? Double.NaN : StandardDeviation.of(values).getAsDouble();
    }

    private Sense sense() {
      return criteria.measure().columnSense(trials.get(0).instance());
    }

    /** The best value of the trials that have no violations, or NaN. */
    public double best() {
      return (sense() == Sense.MIN
              ? values(Trial::isFeasible).min()
              : values(Trial::isFeasible).max())
          .orElse(Double.NaN);
    }

    /** The number of trials that reach the target, or the reference score if there is no target. */
    public long hits() {
      return trials.stream()
          .filter(trial -> trial.isSolved() && criteria.references().relative(trial) == 100)
          .count();
    }

    private double[] merits() {
      return trials.stream().mapToDouble(criteria.chosen().merits()).toArray();
    }
  }

  private static InstancePair of(SolverPair pair, int id) {
    return new InstancePair(
        pair.solver().on(id).get(0).instance(),
        new Seeds(pair.solver().on(id), pair.criteria()),
        new Seeds(pair.baseline().on(id), pair.criteria()),
        advantage(pair, id));
  }

  private static double advantage(SolverPair pair, int id) {
    Criterion measure = pair.criteria().chosen();
    return Criterion.difference(
        measure.merit(pair.solver().on(id)), measure.merit(pair.baseline().on(id)));
  }

  /** The instances on which the measure differs most, at most {@code count} of them. */
  public static List<InstancePair> largestChanges(SolverPair pair, int count) {
    record Change(int id, double size) {}
    return pair.instanceIds()
        .mapToObj(id -> new Change(id, Math.abs(advantage(pair, id))))
        .filter(change -> change.size > 0)
        .sorted(Comparator.comparingDouble(change -> -change.size))
        .limit(count)
        .map(change -> of(pair, change.id))
        .toList();
  }

  /** An instance with the Mann-Whitney test across its seeds, after Holm's correction. */
  public record Tested(InstancePair pair, TestResult test) {}

  /** Tests each instance across its seeds, if the instances are few and the seeds many. */
  public static List<Tested> acrossSeeds(SolverPair pair) {
    if (pair.instanceCount() > MAX_TESTED_ACROSS_SEEDS || !pair.hasSeeds()) {
      return List.of();
    }
    List<InstancePair> pairs = pair.instanceIds().mapToObj(id -> of(pair, id)).toList();
    List<TestResult> tests =
        TestResult.corrected(
            pairs.stream()
                .map(each -> Significance.mannWhitney(each.ours.merits(), each.theirs.merits()))
                .toList());
    return IntStream.range(0, pairs.size())
        .mapToObj(index -> new Tested(pairs.get(index), tests.get(index)))
        .toList();
  }
}
