package dev.gauntlet.domain.qubo.solver;

import dev.gauntlet.api.AlgorithmFamily;
import dev.gauntlet.api.Outcome;
import dev.gauntlet.api.Run;
import dev.gauntlet.api.qubo.Qubo;

/** Greedy descent from a random state to a local minimum. */
public final class GreedySolver extends QuboSolver {
  public GreedySolver() {
    super(
        "greedy",
        AlgorithmFamily.GREEDY,
        "From a random state, makes every flip that gains until none does.");
  }

  @Override
  public Outcome<boolean[]> solve(Qubo qubo, Run run) {
    return new Incumbent(qubo, run).outcome();
  }
}
