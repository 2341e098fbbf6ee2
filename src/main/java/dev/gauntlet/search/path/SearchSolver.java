package dev.gauntlet.search.path;

import dev.gauntlet.api.AlgorithmFamily;
import dev.gauntlet.api.BasicSolver;
import dev.gauntlet.api.Outcome;
import dev.gauntlet.api.Parameter;
import dev.gauntlet.api.Run;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The base class of the solvers that search for a path. It adds the option {@code max-depth}, the
 * domain's quick proof of unsolvability, and the metrics.
 *
 * @param <I> the instance type
 * @param <A> the answer type
 */
public abstract class SearchSolver<I, A> extends BasicSolver<I, A> {
  private static final Parameter<Integer> MAX_DEPTH =
      Parameter.integer(
              "max-depth", 0, SearchStatistics.MAX_DEPTH, "The most moves that an answer may have.")
          .withDefault(SearchStatistics.MAX_DEPTH)
          .withoutTuning();

  private final PathRules<I, A> rules;

  /** Describes the solver. {@code max-depth} is added to its parameters. */
  protected SearchSolver(
      PathRules<I, A> rules,
      String name,
      AlgorithmFamily family,
      String description,
      List<Parameter<?>> parameters) {
    super(
        rules.domain(),
        name,
        family,
        description,
        Stream.concat(parameters.stream(), Stream.of(MAX_DEPTH)).toArray(Parameter<?>[]::new));
    this.rules = rules;
  }

  /** Looks for a path of at most {@code maxDepth} moves. */
  protected abstract Outcome<int[]> search(
      I instance, Run run, int maxDepth, SearchStatistics statistics);

  @Override
  public final Outcome<A> solve(I instance, Run run) {
    Optional<String> proof = rules.whyUnsolvable().apply(instance);
    if (proof.isPresent()) {
      return Outcome.unsolvable(proof.get());
    }
    SearchStatistics statistics = new SearchStatistics(run.budget());
    try {
      return search(instance, run, run.options().get(MAX_DEPTH), statistics)
          .map(moves -> rules.answer().apply(instance, moves));
    } finally {
      statistics.report(run);
    }
  }
}
