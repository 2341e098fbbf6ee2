package dev.gauntlet.domain.qubo.solver;

import dev.gauntlet.api.AlgorithmFamily;
import dev.gauntlet.api.Budget;

/**
 * Exhaustive search. Each connected component is enumerated separately, so components of k
 * variables cost the sum of their 2^k states.
 */
public final class ExactSolver extends ComponentSolver {
  public ExactSolver() {
    super(
        "exact",
        AlgorithmFamily.EXHAUSTIVE,
        "Tries every state of each connected component, in Gray code order; proves the optimum. For components of up to about 35 variables.");
  }

  @Override
  boolean minimise(ConnectedComponent component, BestState best, Budget budget) {
    return new GrayCodeSearch(component, best).minimise(budget);
  }
}
