package dev.gauntlet.api.grid;

import dev.gauntlet.api.Heuristic;
import dev.gauntlet.api.StateSpace;

/**
 * A heuristic of the domain {@code grid}, which estimates the cost from a cell to the goal.
 * Override {@link #isAdmissible()} if the estimate is never too high.
 *
 * <p>A* also takes any other {@link Heuristic} of the domain. It then asks for the {@link
 * Heuristic#space} of a query from each cell, which is slower and gives only whole numbers.
 */
public interface GridHeuristic extends Heuristic<GridQuery> {
  /** An estimate of the cost from a cell to the goal of one query. */
  @FunctionalInterface
  interface Estimator {
    /** Returns the estimate for an open cell: zero or more, where a straight step costs 1. */
    double estimate(int x, int y);
  }

  /** Returns the estimator for a query. It is called once in each run. */
  Estimator estimator(GridQuery query);

  /**
   * Whether no estimate is too high in this query. Override it if that depends on whether diagonal
   * steps are allowed.
   */
  default boolean isAdmissible(GridQuery query) {
    return isAdmissible();
  }

  @Override
  default String domain() {
    return "grid";
  }

  /** Always throws, because every move of a state space costs 1 and a diagonal step does not. */
  @Override
  default StateSpace space(GridQuery query) {
    throw new UnsupportedOperationException(
        "a grid heuristic has an estimator, and no state space");
  }
}
