package dev.gauntlet.domain.qubo.solver;

import java.math.BigDecimal;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/**
 * The best state of a component that an exact search has seen. States whose values are closer than
 * the {@link RoundingError} are compared exactly, and among tied states the fewest broken
 * constraints win.
 */
final class BestState {
  private final ConnectedComponent component;
  private final boolean[] assignment;

  /**
   * Values this close count as tied, so that the broken constraints decide. It is 0 without
   * constraints.
   */
  private final double tieTolerance;

  private final double roundingError;

  /** The weights for exact comparisons. The array is empty if no such comparison is needed. */
  private final BigDecimal[] decimals;

  private final double tolerance;
  private double bestValue = Double.POSITIVE_INFINITY;
  private long bestState;
  private int bestViolations;

  /** Starts with no state. The component's part of {@code assignment} is overwritten. */
  BestState(ConnectedComponent component, boolean[] assignment) {
    this.component = component;
    this.assignment = assignment;
    tieTolerance =
        component.hasConstraints()
            ? 1e-14
                * Stream.of(component.weights())
                    .flatMapToDouble(DoubleStream::of)
                    .map(Math::abs)
                    .sum()
            : 0;
    double[] originalWeights = component.originalWeights();
    roundingError = RoundingError.bound(originalWeights);
    decimals = roundingError > 0 ? RoundingError.decimals(originalWeights) : new BigDecimal[0];
    tolerance = tieTolerance + roundingError;
  }

  double value() {
    return bestValue;
  }

  /** A state that is worse than the best one by more than this cannot replace it. */
  double tolerance() {
    return tolerance;
  }

  /** Keeps a state if it is the best so far. */
  void consider(double value, long state) {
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

  /** Writes the best state into the component's part of the assignment. */
  void assign() {
    component.assign(bestState, assignment);
  }

  private BigDecimal exactValue(long state) {
    component.assign(state, assignment);
    return component.exactValue(decimals, assignment);
  }
}
