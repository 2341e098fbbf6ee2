package dev.gauntlet.domain.qubo.solver;

import dev.gauntlet.api.AlgorithmFamily;
import dev.gauntlet.api.Budget;

/** The solver {@code best-first}: a {@link BestFirstSearch} of each connected component. */
public final class BestFirstSolver extends ComponentSolver {
  public BestFirstSolver() {
    super(
        "best-first",
        AlgorithmFamily.A_STAR,
        "Best-first branch and bound, which is A* over partial assignments; proves the optimum. Stores its frontier; for components of up to about 50 variables.");
  }

  @Override
  boolean minimise(ConnectedComponent component, BestState best, Budget budget) {
    return new BestFirstSearch(component, best, budget).minimise();
  }
}
