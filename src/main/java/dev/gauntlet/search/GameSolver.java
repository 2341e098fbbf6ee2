package dev.gauntlet.search;

import dev.gauntlet.api.GameDomain;
import dev.gauntlet.api.Outcome;
import dev.gauntlet.api.Parameter;
import dev.gauntlet.api.Run;
import dev.gauntlet.api.Solver;
import java.util.List;

/**
 * A game search as a solver.
 *
 * @param <I> the instance type
 * @param <A> the answer type
 */
public abstract class GameSolver<I, A> implements Solver<I, A> {
  private final GameDomain<I, A> domain;
  private final String name;
  private final String description;
  private final List<Parameter<?>> parameters;

  /** Declares the solver. */
  protected GameSolver(
      GameDomain<I, A> domain, String name, String description, List<Parameter<?>> parameters) {
    this.domain = domain;
    this.name = name;
    this.description = description;
    this.parameters = parameters;
  }

  /** Finds a move. */
  protected abstract Choice choose(I position, Run run);

  @Override
  public final String domain() {
    return domain.name();
  }

  @Override
  public final String name() {
    return name;
  }

  @Override
  public final String description() {
    return description;
  }

  @Override
  public final List<Parameter<?>> parameters() {
    return parameters;
  }

  @Override
  public final Outcome<A> solve(I position, Run run) {
    Choice choice = choose(position, run);
    run.metric("depth", choice.depth());
    run.metric("proved", choice.proved().isPresent() ? 1 : 0);
    choice
        .proved()
        .ifPresentOrElse(
            value -> run.metric("proved_value", value),
            () -> run.metric("evaluation", choice.score()));
    A answer = domain.answer(choice.move(), choice.proved());
    return choice.proved().isPresent() ? Outcome.optimal(answer) : Outcome.of(answer);
  }
}
