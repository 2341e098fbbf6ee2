package dev.gauntlet.analysis;

import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.toCollection;

import dev.gauntlet.api.Sense;
import dev.gauntlet.results.InstanceRow;
import dev.gauntlet.stats.SignedRank;
import dev.gauntlet.stats.Significance;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.TreeSet;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/**
 * One unit of a comparison, an instance or a part of one, with the seeds of both solvers.
 *
 * @param name what to call it
 * @param instance its instance
 * @param measure what it goes by
 * @param ours the observations of the solver
 * @param theirs those of the baseline
 */
public record Pair(
    String name,
    InstanceRow instance,
    Measure measure,
    List<Measure.Observation> ours,
    List<Measure.Observation> theirs) {
  /** These put any change in failures above any in violations, and that above any in the value. */
  private static final double FAILURE = 1e200;

  private static final double VIOLATION = 1e100;

  /** By how much the solver is better, on a scale that is good only for ranking. */
  public double advantage() {
    double failures =
        mean(theirs, each -> each.failed() ? 1 : 0) - mean(ours, each -> each.failed() ? 1 : 0);
    double violations =
        mean(theirs, Measure.Observation::violations) - mean(ours, Measure.Observation::violations);
    if (failures != 0 || violations != 0) {
      return failures != 0 ? FAILURE * failures : VIOLATION * violations;
    }
    double mine = ourMean();
    double other = theirMean();
    if (Double.isNaN(mine) != Double.isNaN(other) && measure.appliesToParts()) {
      return Double.isNaN(mine)
          ? -FAILURE
          : FAILURE; // An answer outranks the claim that there is none.
    }
    Sense sense = measure.sense(instance);
    if (Double.isNaN(mine + other) || (sense.reaches(mine, other) && sense.reaches(other, mine))) {
      return 0;
    }
    return measure.isCost()
        ? sense.shortfall(Math.log(other + 1e-3), Math.log(mine + 1e-3))
        : sense.shortfall(other, mine);
  }

  /** The solver's mean over the seeds that have a value. */
  public double ourMean() {
    return mean(ours, Measure.Observation::value);
  }

  /** The baseline's. */
  public double theirMean() {
    return mean(theirs, Measure.Observation::value);
  }

  /** The values of the solver, or of the baseline. */
  public DoubleStream values(boolean ofBaseline) {
    return (ofBaseline ? theirs : ours)
        .stream().mapToDouble(Measure.Observation::value).filter(Double::isFinite);
  }

  public int seeds() {
    return Math.min(ours.size(), theirs.size());
  }

  public Sense sense() {
    return measure.sense(instance);
  }

  /** The test across its seeds. */
  SignedRank acrossSeeds() {
    Comparator<Measure.Observation> worseFirst =
        comparing((Measure.Observation each) -> !each.failed())
            .thenComparingDouble(each -> -each.violations())
            .thenComparingDouble(
                each -> Double.isNaN(each.value()) ? 0 : sense().shortfall(0, each.value()));
    List<Measure.Observation> order =
        Stream.concat(ours.stream(), theirs.stream())
            .collect(toCollection(() -> new TreeSet<>(worseFirst)))
            .stream()
            .toList();
    ToDoubleFunction<Measure.Observation> rank =
        each -> Collections.binarySearch(order, each, worseFirst);
    return Significance.mannWhitney(
        ours.stream().mapToDouble(rank).toArray(), theirs.stream().mapToDouble(rank).toArray());
  }

  private static double mean(
      List<Measure.Observation> seeds, ToDoubleFunction<Measure.Observation> figure) {
    double sum = 0;
    int known = 0;
    for (Measure.Observation seed : seeds) {
      double value = figure.applyAsDouble(seed);
      sum += Double.isNaN(value) ? 0 : value;
      known += Double.isNaN(value) ? 0 : 1;
    }
    return sum / known;
  }
}
