package dev.gauntlet.contract;

import static org.assertj.core.api.Assertions.catchThrowable;

import dev.gauntlet.api.Budget;
import dev.gauntlet.api.Options;
import dev.gauntlet.api.Outcome;
import dev.gauntlet.api.Run;
import dev.gauntlet.api.Solver;
import dev.gauntlet.api.StopCause;
import dev.gauntlet.capability.Capabilities;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;

/** A registered solver, at its default options, with the samples of its domain. */
record SolverSample<I, A>(Samples<I, A> samples, Solver<I, A> solver) {
  /** The observable result of one run. */
  record RunResult(
      Optional<String> answer,
      Outcome.Claim claim,
      OptionalDouble bound,
      long nodes,
      StopCause stopCause) {}

  SolverSample {
    samples.instances().stream()
        .flatMap(instance -> samples.domain().standIn(instance).stream())
        .distinct()
        .forEach(standIn -> solver.prepare(standIn, Options.DEFAULTS));
  }

  /** Returns the sample instances that the solver does not refuse. */
  List<I> instances() {
    return samples.instances().stream()
        .filter(instance -> catchThrowable(() -> solver.check(instance, Options.DEFAULTS)) == null)
        .toList();
  }

  RunResult run(I instance) {
    return run(instance, new Budget(Budget.UNLIMITED, Samples.NODES));
  }

  RunResult run(I instance, Budget budget) {
    Outcome<String> outcome =
        solver
            .solve(
                Capabilities.of(samples.domain()).forSolver(instance),
                Run.of(Options.DEFAULTS, budget, 1))
            .map(samples.domain()::answerText);
    return new RunResult(
        outcome.answer(), outcome.claim(), outcome.bound(), budget.nodes(), budget.stopCause());
  }

  @Override
  public String toString() {
    return samples + " " + solver.name();
  }
}
