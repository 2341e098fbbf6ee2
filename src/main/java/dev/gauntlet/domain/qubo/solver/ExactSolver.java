package dev.gauntlet.domain.qubo.solver;

import dev.gauntlet.api.Outcome;
import dev.gauntlet.api.Run;
import dev.gauntlet.api.qubo.Qubo;
import dev.gauntlet.domain.qubo.Component;
import dev.gauntlet.domain.qubo.GrayCode;
import dev.gauntlet.domain.qubo.Objective;
import java.util.List;

/** Enumerates each connected component by itself, so the work is the sum of their 2^k, not 2^n. */
public final class ExactSolver extends QuboSolver {
  public ExactSolver() {
    super(
        "exact",
        "Tries every state of each connected component, in Gray code order; proves the optimum. For components of up to about 35 variables.");
  }

  @Override
  public Outcome<boolean[]> solve(Qubo qubo, Run run) {
    List<Component> components = Component.of(qubo);
    int largest = components.stream().mapToInt(Component::size).max().orElse(0);
    if (largest > GrayCode.MOST_VARIABLES) {
      return Outcome.<boolean[]>none()
          .withMessage("a component of " + largest + " variables is too large to enumerate");
    }
    boolean[] assignment = new boolean[qubo.size()];
    for (Component component : components) {
      if (!new GrayCode(component, assignment).minimise(run.budget())) {
        return Outcome.none();
      }
    }
    double optimum = Objective.value(qubo, assignment);
    run.improved(optimum);
    return Objective.broken(qubo, assignment).isEmpty()
        ? Outcome.optimal(assignment)
        : Outcome.of(assignment)
            .withBound(optimum)
            .withMessage("every optimum breaks a constraint, so a multiplier is too small");
  }
}
