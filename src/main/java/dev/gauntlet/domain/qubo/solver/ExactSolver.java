package dev.gauntlet.domain.qubo.solver;

import dev.gauntlet.api.AlgorithmFamily;
import dev.gauntlet.api.Outcome;
import dev.gauntlet.api.Run;
import dev.gauntlet.api.qubo.Qubo;
import dev.gauntlet.domain.qubo.QuboJudge;
import java.util.List;

/**
 * Exhaustive search. Each connected component is enumerated separately, so components of k
 * variables cost the sum of their 2^k states.
 */
public final class ExactSolver extends QuboSolver {
  public ExactSolver() {
    super(
        "exact",
        AlgorithmFamily.EXHAUSTIVE,
        "Tries every state of each connected component, in Gray code order; proves the optimum. For components of up to about 35 variables.");
  }

  @Override
  public Outcome<boolean[]> solve(Qubo qubo, Run run) {
    List<ConnectedComponent> components = ConnectedComponent.of(qubo);
    int largest = components.stream().mapToInt(ConnectedComponent::size).max().orElse(0);
    if (largest > GrayCodeSearch.MAX_VARIABLES) {
      return Outcome.<boolean[]>none()
          .withMessage("a component of " + largest + " variables is too large to enumerate");
    }
    boolean[] assignment = new boolean[qubo.size()];
    for (ConnectedComponent component : components) {
      if (!new GrayCodeSearch(component, assignment).minimise(run.budget())) {
        return Outcome.none();
      }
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
