package dev.gauntlet.domain.qubo.solver;

import dev.gauntlet.api.Budget;
import java.util.stream.IntStream;

/**
 * Enumerates all states of a component in Gray code order, at two additions per state.
 *
 * <p>The first few variables are the <i>low</i> ones, and the terms among them are tabulated. For a
 * fixed state of the other, <i>high</i> variables, the remaining terms are linear in the low ones,
 * and each Gray code step flips one low variable. The sums start afresh for each high state, which
 * bounds the {@link RoundingError}.
 */
final class GrayCodeSearch {

  private static final int MAX_LOW_VARIABLES = 11;

  private final ConnectedComponent component;
  private final BestState best;
  private final double[][] weights;
  private final int lowCount;
  private final double[] lowValues;

  GrayCodeSearch(ConnectedComponent component, BestState best) {
    this.component = component;
    this.best = best;
    weights = component.weights();
    lowCount = Math.min(component.size(), MAX_LOW_VARIABLES);
    lowValues = IntStream.range(0, 1 << lowCount).mapToDouble(step -> value(gray(step))).toArray();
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

    return true;
  }

  private void scan(long high, double[] steps) {
    double rest = value(high);
    best.consider(rest, high);
    for (int step = 1; step < lowValues.length; step++) {
      int flipped = Integer.numberOfTrailingZeros(step);
      rest += steps[flipped];
      steps[flipped] = -steps[flipped];
      if (rest + lowValues[step] <= best.value() + best.tolerance()) {
        best.consider(rest + lowValues[step], high | gray(step));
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
