package dev.gauntlet.search.path;

import dev.gauntlet.api.AlgorithmFamily;
import dev.gauntlet.api.Heuristic;
import dev.gauntlet.api.Options;
import dev.gauntlet.api.Outcome;
import dev.gauntlet.api.Parameter;
import dev.gauntlet.api.Run;
import dev.gauntlet.api.SearchDomain;
import dev.gauntlet.api.StateSpace;
import java.util.stream.Stream;

/**
 * A search that uses a heuristic. The searches are written for an admissible heuristic, so this
 * class removes their claims and bounds unless the chosen heuristic says that it is admissible.
 *
 * @param <I> the instance type
 * @param <A> the answer type
 */
public abstract class InformedSolver<I, A> extends SearchSolver<I, A> {
  private final HeuristicChoice<I> heuristics;

  /** Describes the solver. The options of the heuristics are added to its parameters. */
  protected InformedSolver(
      SearchDomain<I, A> domain,
      HeuristicChoice<I> heuristics,
      String name,
      AlgorithmFamily family,
      String description,
      Parameter<?>... parameters) {
    super(
        PathRules.of(domain),
        name,
        family,
        description,
        Stream.concat(heuristics.parameters().stream(), Stream.of(parameters)).toList());
    this.heuristics = heuristics;
  }

  /** The heuristics that this solver offers. */
  public final HeuristicChoice<I> heuristics() {
    return heuristics;
  }

  /** Looks for a path of at most {@code maxDepth} moves from the start state of the instance. */
  protected abstract Outcome<int[]> searchFrom(
      StateSpace start, I instance, Run run, int maxDepth, SearchStatistics statistics);

  @Override
  public final void prepare(I standIn, Options options) {
    heuristics.chosen(options).prepare(standIn);
  }

  @Override
  protected final Outcome<int[]> search(
      I instance, Run run, int maxDepth, SearchStatistics statistics) {
    Heuristic<I> heuristic = heuristics.chosen(run.options());
    StateSpace start = heuristic.space(instance);
    int startEstimate = start.estimate();
    Outcome<int[]> outcome = searchFrom(start, instance, run, maxDepth, statistics);
    if (!heuristic.isAdmissible()) {
      return Outcomes.withoutAdmissibility(outcome);
    }
    return outcome
        .answer()
        .filter(path -> path.length < startEstimate)
        .map(Outcomes::overestimated)
        .orElse(outcome);
  }
}
