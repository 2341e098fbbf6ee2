package dev.gauntlet.domain.qubo.solver;

import dev.gauntlet.api.Budget;
import java.math.BigDecimal;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Enumerates all states of a component in Gray code order, at two additions per state.
 *
 * <p>The first few variables are the <i>low</i> ones, and the terms among them are tabulated. For a
 * fixed state of the other, <i>high</i> variables, the remaining terms are linear in the low ones,
 * and each Gray code step flips one low variable. The sums start afresh for each high state, which
 * bounds the {@link RoundingError}. States that are closer than that bound are compared exactly.
 */
final class GrayCodeSearch {
  static final int MAX_VARIABLES = 62;
  private static final int MAX_LOW_VARIABLES = 11;

  private final ConnectedComponent component;
  private final boolean[] assignment;
  private final double[][] weights;
  private final int lowCount;
  private final double[] lowValues;

  /**
   * Values this close count as tied, so that the broken constraints decide. It is 0 without
   * constraints.
   */
  private final double tieTolerance;

  private final double roundingError;

  /** The weights for exact comparisons. The array is empty if no such comparison is needed. */
  private final BigDecimal[] decimals;

  /** A state that is worse than the best one by more than this cannot replace it. */
  private final double tolerance;

  private double bestValue = Double.POSITIVE_INFINITY;
  private long bestState;
  private int bestViolations;

  /** Prepares a search that writes its answer into the component's part of {@code assignment}. */
  GrayCodeSearch(ConnectedComponent component, boolean[] assignment) {
    this.component = component;
    this.assignment = assignment;
    weights = component.weights();
    lowCount = Math.min(component.size(), MAX_LOW_VARIABLES);
    lowValues = IntStream.range(0, 1 << lowCount).mapToDouble(step -> value(gray(step))).toArray();
    tieTolerance =
        component.hasConstraints()
            ? 1e-14 * Stream.of(weights).flatMapToDouble(DoubleStream::of).map(Math::abs).sum()
            : 0;
    double[] originalWeights = component.originalWeights();
    roundingError = RoundingError.bound(originalWeights);
    decimals = roundingError > 0 ? RoundingError.decimals(originalWeights) : new BigDecimal[0];
    tolerance = tieTolerance + roundingError;
  }

  /** Finds the best state. Returns false if the budget ends first. */
  boolean minimise(Budget budget) {
    double[] steps = new double[lowCount];
    for (long high = 0; high < 1L << component.size(); high += 1L << lowCount) {
      if (!budget.spend(lowValues.length)) {
        return false;
      }
      for (int low = 0; low < lowCount; low++) {
        steps[low] = weightWith(high, low);
      }
      scan(high, steps);
    }
    component.assign(bestState, assignment);
    return true;
  }

  private void scan(long high, double[] steps) {
    double rest = value(high);
    consider(rest, high);
    for (int step = 1; step < lowValues.length; step++) {
      int flipped = Integer.numberOfTrailingZeros(step);
      rest += steps[flipped];
      steps[flipped] = -steps[flipped];
      if (rest + lowValues[step] <= bestValue + tolerance) {
        consider(rest + lowValues[step], high | gray(step));
      }
    }
  }

  /**
   * Keeps a state if it is the best so far. Among tied states, the fewest broken constraints win.
   */
  private void consider(double value, long state) {
    double gain = bestValue - value;
    if (roundingError > 0 && Math.abs(gain) <= tolerance) {
      gain = exactValue(bestState).subtract(exactValue(state)).doubleValue();
    }
    if (gain > 0 || (bestViolations > 0 && gain >= -tieTolerance)) {
      component.assign(state, assignment);
      int violations = component.violations(assignment);
      if (gain > tieTolerance
          || violations < bestViolations
          || (violations == bestViolations && gain > 0)) {
        bestValue = value;
        bestState = state;
        bestViolations = violations;
      }
    }
  }

  private BigDecimal exactValue(long state) {
    component.assign(state, assignment);
    return component.exactValue(decimals, assignment);
  }

  private static long gray(int step) {
    return step ^ (step >>> 1);
  }

  private double value(long state) {
    double value = 0;
    for (long rest = state; rest != 0; rest &= rest - 1) {
      value += weightWith(rest, Long.numberOfTrailingZeros(rest));
    }
    return value;
  }

  /**
   * Sums the weights between a variable and those that are 1 in a state. None of those may be
   * lower.
   */
  private double weightWith(long state, int variable) {
    double sum = 0;
    for (long rest = state; rest != 0; rest &= rest - 1) {
      sum += weights[Long.numberOfTrailingZeros(rest)][variable];
    }
    return sum;
  }
}
