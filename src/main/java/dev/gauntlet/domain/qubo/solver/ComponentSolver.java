package dev.gauntlet.domain.qubo.solver;

import dev.gauntlet.api.AlgorithmFamily;
import dev.gauntlet.api.Budget;
import dev.gauntlet.api.Outcome;
import dev.gauntlet.api.Run;
import dev.gauntlet.api.qubo.Qubo;
import dev.gauntlet.domain.qubo.QuboJudge;
import java.util.List;

/**
 * The base class of the exact solvers, which prove the optimum of each connected component
 * separately.
 */
abstract class ComponentSolver extends QuboSolver {
  /** The state of a component is one long. */
  private static final int MAX_VARIABLES = 62;

  ComponentSolver(String name, AlgorithmFamily family, String description) {
    super(name, family, description);
  }

  /**
   * Shows {@code best} every state that may be the best. Returns false if the budget ends first.
   */
  abstract boolean minimise(ConnectedComponent component, BestState best, Budget budget);

  @Override
  public final Outcome<boolean[]> solve(Qubo qubo, Run run) {
    List<ConnectedComponent> components = ConnectedComponent.of(qubo);
    int largest = components.stream().mapToInt(ConnectedComponent::size).max().orElse(0);
    if (largest > MAX_VARIABLES) {
      return Outcome.<boolean[]>none()
          .withMessage("a component of " + largest + " variables is too large for an exact search");
    }
    boolean[] assignment = new boolean[qubo.size()];
    for (ConnectedComponent component : components) {
      BestState best = new BestState(component, assignment);
      if (!minimise(component, best, run.budget())) {
        return Outcome.none();
      }
      best.assign();
    }
    double optimum = QuboJudge.value(qubo, assignment);
    run.improved(optimum);
    return QuboJudge.brokenConstraints(qubo, assignment).isEmpty()
        ? Outcome.optimal(assignment)
        : Outcome.of(assignment)
            .withBound(optimum)
            .withMessage("every optimum breaks a constraint, so a multiplier is too small");
  }
}
