package dev.gauntlet.domain.qubo.solver;

import dev.gauntlet.api.Budget;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Finds the best state of a component at two additions a state. The low variables' own terms are
 * tabulated. For each state of the high variables, the rest is linear in the low ones, and a Gray
 * code changes one of them at a time. Every block starts afresh, so rounding errors do not pile up.
 */
final class GrayCodeSearch {
  static final int MAX_VARIABLES = 62;
  private static final int MAX_LOW_VARIABLES = 11;

  private final ConnectedComponent component;
  private final boolean[] assignment;
  private final double[][] weights;
  private final int lowCount;
  private final double[] lowValues;

  /** Values this close tie, if there are constraints to break the tie. */
  private final double tolerance;

  private double bestValue = Double.POSITIVE_INFINITY;
  private long bestState;
  private int bestViolations;

  /** The answer goes into the component's part of {@code assignment}. */
  GrayCodeSearch(ConnectedComponent component, boolean[] assignment) {
    this.component = component;
    this.assignment = assignment;
    weights = component.weights();
    lowCount = Math.min(component.size(), MAX_LOW_VARIABLES);
    lowValues = IntStream.range(0, 1 << lowCount).mapToDouble(step -> value(gray(step))).toArray();
    tolerance =
        !component.hasConstraints()
            ? 0
            : 1e-14 * Stream.of(weights).flatMapToDouble(DoubleStream::of).map(Math::abs).sum();
  }

  /** Returns whether the budget lasted. */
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

  /** Of states that tie, the one that breaks the fewest constraints is kept. */
  private void consider(double value, long state) {
    boolean isBetter = value < bestValue - tolerance;
    if (isBetter || (bestViolations > 0 && value <= bestValue + tolerance)) {
      component.assign(state, assignment);
      int violations = component.violations(assignment);
      if (isBetter || violations < bestViolations) {
        bestValue = value;
        bestState = state;
        bestViolations = violations;
      }
    }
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

  /** The weights between one variable and those of a state, none of which is lower. */
  private double weightWith(long state, int variable) {
    double weightWith = 0;
    for (long rest = state; rest != 0; rest &= rest - 1) {
      weightWith += weights[Long.numberOfTrailingZeros(rest)][variable];
    }
    return weightWith;
  }
}
