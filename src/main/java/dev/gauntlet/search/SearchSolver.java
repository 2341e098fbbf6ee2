package dev.gauntlet.search;

import dev.gauntlet.api.Outcome;
import dev.gauntlet.api.Parameter;
import dev.gauntlet.api.Run;
import dev.gauntlet.api.SearchDomain;
import dev.gauntlet.api.Solver;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A search as a solver of one domain. It holds what all searches share: the option {@code
 * max-depth}, the domain's quick proof of unsolvability, and the metrics.
 *
 * @param <I> the instance type
 * @param <A> the answer type
 */
public abstract class SearchSolver<I, A> implements Solver<I, A> {
  private static final Parameter<Integer> MAX_DEPTH =
      Parameter.integer("max-depth", 0, Effort.DEEPEST, "The most moves that an answer may have.")
          .withDefault(Effort.DEEPEST);

  private final SearchDomain<I, A> domain;
  private final String name;
  private final String description;
  private final List<Parameter<?>> parameters;

  /** Describes the solver. {@code max-depth} is added to its parameters. */
  protected SearchSolver(
      SearchDomain<I, A> domain, String name, String description, List<Parameter<?>> parameters) {
    this.domain = domain;
    this.name = name;
    this.description = description;
    this.parameters = Stream.concat(parameters.stream(), Stream.of(MAX_DEPTH)).toList();
  }

  /** Looks for a path of at most {@code maxDepth} moves. */
  protected abstract Outcome<int[]> search(I instance, Run run, int maxDepth, Effort effort);

  @Override
  public final Outcome<A> solve(I instance, Run run) {
    Optional<String> proof = domain.whyUnsolvable(instance);
    if (proof.isPresent()) {
      return Outcome.unsolvable(proof.get());
    }
    Effort effort = new Effort(run.budget());
    try {
      return search(instance, run, run.options().get(MAX_DEPTH), effort)
          .map(moves -> domain.answer(instance, moves));
    } finally {
      effort.report(run);
    }
  }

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
}
