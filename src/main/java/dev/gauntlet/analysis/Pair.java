package dev.gauntlet.analysis;

import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.toCollection;

import dev.gauntlet.api.Sense;
import dev.gauntlet.results.InstanceRow;
import dev.gauntlet.stats.Significance;
import dev.gauntlet.stats.TestResult;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.TreeSet;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/**
 * One unit of a comparison, an instance or a part of one, with the seeds of both solvers.
 *
 * @param name what to call it
 * @param instance its instance
 * @param measure what it goes by
 * @param ours the seeds of the solver
 * @param theirs those of the baseline
 * @param reference the best value known for it, or NaN
 */
public record Pair(
    String name,
    InstanceRow instance,
    Measure measure,
    Sample ours,
    Sample theirs,
    double reference) {
  /** These put any change in failures above any in violations, and that above any in the value. */
  private static final double FAILURE = 1e200;

  private static final double VIOLATION = 1e100;

  /** By how much the solver is better, on a scale that is good only for ranking. */
  public double advantage() {
    if (ours.failures() != theirs.failures()) {
      return FAILURE * rounded(theirs.failures() - ours.failures());
    }
    if (ours.violations() != theirs.violations()) {
      return VIOLATION * rounded(theirs.violations() - ours.violations());
    }
    double mine = ours.mean();
    double other = theirs.mean();
    if (Double.isNaN(mine) != Double.isNaN(other) && measure.isScore()) {
      return Double.isNaN(mine) ? -FAILURE : FAILURE; // An answer outranks a mere bound.
    }
    Sense sense = sense();
    if (Double.isNaN(mine + other) || (sense.reaches(mine, other) && sense.reaches(other, mine))) {
      return 0;
    }
    return rounded(
        measure.isCost()
            ? sense.shortfall(Math.log(other + 1e-3), Math.log(mine + 1e-3))
            : sense.shortfall(other, mine));
  }

  /**
   * Drops the last bits, in which equal differences of means such as 2/3 - 1/3 and 1 - 2/3 vary.
   */
  private static double rounded(double difference) {
    int shift = 32 - Math.getExponent(difference);
    return Math.scalb(Math.rint(Math.scalb(difference, shift)), -shift);
  }

  /** The solver's mean less the baseline's, or NaN. */
  public double difference() {
    return ours.mean() - theirs.mean();
  }

  public Sense sense() {
    return measure.sense(instance);
  }

  /** What a hit must reach: the reference, or failing that the best that either has. */
  public double target() {
    if (!Double.isNaN(reference)) {
      return reference;
    }
    return Sample.of(Stream.concat(ours.seeds().stream(), theirs.seeds().stream()).toList())
        .best(sense());
  }

  /** The test across its seeds. */
  TestResult acrossSeeds() {
    Comparator<Sample.Seed> worseFirst =
        comparing((Sample.Seed each) -> !each.failed())
            .thenComparingDouble(each -> -each.violations())
            .thenComparingDouble(this::merit);
    List<Sample.Seed> order =
        List.copyOf(
            Stream.concat(ours.seeds().stream(), theirs.seeds().stream())
                .collect(toCollection(() -> new TreeSet<>(worseFirst))));
    ToDoubleFunction<Sample.Seed> rank = each -> Collections.binarySearch(order, each, worseFirst);
    return Significance.mannWhitney(
        ours.seeds().stream().mapToDouble(rank).toArray(),
        theirs.seeds().stream().mapToDouble(rank).toArray());
  }

  private double merit(Sample.Seed seed) {
    return Double.isNaN(seed.value())
        ? Double.NEGATIVE_INFINITY
        : sense().shortfall(0, seed.value());
  }
}
