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
record Entrant<I, A>(Samples<I, A> samples, Solver<I, A> solver) {
  /** All that a run shows of itself. */
  record Attempt(
      Optional<String> answer,
      Outcome.Claim claim,
      OptionalDouble bound,
      long nodes,
      StopCause stopCause) {}

  Entrant {
    samples.instances().stream()
        .flatMap(instance -> samples.domain().standIn(instance).stream())
        .distinct()
        .forEach(standIn -> solver.prepare(standIn, Options.DEFAULTS));
  }

  /** The samples that the solver does not refuse. */
  List<I> instances() {
    return samples.instances().stream()
        .filter(instance -> catchThrowable(() -> solver.check(instance, Options.DEFAULTS)) == null)
        .toList();
  }

  Attempt attempt(I instance) {
    return attempt(instance, new Budget(Budget.UNLIMITED, Samples.NODES));
  }

  Attempt attempt(I instance, Budget budget) {
    Run run = new SeededRun(Options.DEFAULTS, budget);
    Outcome<String> outcome =
        solver
            .solve(Capabilities.of(samples.domain()).forSolver(instance), run)
            .map(samples.domain()::answerText);
    return new Attempt(
        outcome.answer(), outcome.claim(), outcome.bound(), budget.nodes(), budget.stopCause());
  }

  @Override
  public String toString() {
    return samples + " " + solver.name();
  }
}
