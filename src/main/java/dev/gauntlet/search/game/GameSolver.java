package dev.gauntlet.search.game;

import dev.gauntlet.api.AlgorithmFamily;
import dev.gauntlet.api.BasicSolver;
import dev.gauntlet.api.GameDomain;
import dev.gauntlet.api.Outcome;
import dev.gauntlet.api.Parameter;
import dev.gauntlet.api.Run;
import java.util.List;

/**
 * A solver that runs a game search. It records the search's metrics, and claims an optimal answer
 * if the search has proved the position's value.
 *
 * @param <I> the instance type
 * @param <A> the answer type
 */
public abstract class GameSolver<I, A> extends BasicSolver<I, A> {
  private final GameDomain<I, A> domain;

  /** Declares the solver. */
  protected GameSolver(
      GameDomain<I, A> domain,
      String name,
      AlgorithmFamily family,
      String description,
      List<Parameter<?>> parameters) {
    super(domain.name(), name, family, description, parameters.toArray(Parameter<?>[]::new));
    this.domain = domain;
  }

  /** Finds a move. */
  protected abstract MoveChoice choose(I position, Run run);

  @Override
  public final Outcome<A> solve(I position, Run run) {
    MoveChoice choice = choose(position, run);
    run.metric("depth", choice.depth());
    run.metric("value_proven", choice.proved().isPresent() ? 1 : 0);
    choice
        .proved()
        .ifPresentOrElse(
            value -> run.metric("value", value), () -> run.metric("evaluation", choice.score()));
    A answer = domain.answer(choice.move(), choice.proved());
    return choice.proved().isPresent() ? Outcome.optimal(answer) : Outcome.of(answer);
  }
}
