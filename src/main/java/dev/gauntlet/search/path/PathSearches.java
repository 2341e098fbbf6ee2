package dev.gauntlet.search.path;

import dev.gauntlet.api.Options;
import dev.gauntlet.api.Outcome;
import dev.gauntlet.api.Parameter;
import dev.gauntlet.api.Run;
import dev.gauntlet.api.SearchDomain;
import dev.gauntlet.api.Solver;
import dev.gauntlet.api.StateSpace;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * The solvers that every {@link SearchDomain} gets.
 *
 * @param <I> the instance type
 * @param <A> the answer type
 */
public final class PathSearches<I, A> {
  private static final Parameter<Double> WEIGHT =
      Parameter.decimal(
              "weight",
              1,
              100,
              "Multiplies the estimate: faster, and at most this many times the shortest.")
          .withDefault(1.0);
  private static final Parameter<Integer> WIDTH =
      Parameter.integer("width", 1, 100_000_000, "The states expanded in each layer.")
          .withDefault(1000);

  private final SearchDomain<I, A> domain;
  private final HeuristicChoice<I> heuristics;
  private final List<Solver<I, A>> solvers = new ArrayList<>();

  private PathSearches(SearchDomain<I, A> domain) {
    this.domain = domain;
    heuristics = new HeuristicChoice<>(domain);
  }

  /** Makes new solvers for a domain. */
  public static <I, A> List<Solver<I, A>> of(SearchDomain<I, A> domain) {
    PathSearches<I, A> searches = new PathSearches<>(domain);
    searches.addOneWay();
    domain.reversal().ifPresent(searches::addBidirectional);
    return searches.solvers;
  }

  private void addOneWay() {
    addBlind(
        "bfs",
        "Breadth-first search. Shortest answer; stores every state.",
        (instance, options, maxDepth, statistics) ->
            BreadthFirstSearch.search(domain.space(instance), maxDepth, statistics));
    addBlind(
        "iddfs",
        "Iterative deepening with no heuristic. Shortest answer; stores one path.",
        (instance, options, maxDepth, statistics) ->
            new IdaStar(new BlindSpace(domain.space(instance)), maxDepth, statistics).search());
    addInformed(
        "hill-climb",
        "Depth-first search, best estimate first. Answers may be very long.",
        (instance, options, maxDepth, statistics) ->
            HillClimb.search(heuristics.space(instance, options), maxDepth, statistics));
    addInformed(
        "ida-star",
        "Iterative deepening that prunes by the estimate. Shortest answer; stores one path.",
        (instance, options, maxDepth, statistics) ->
            new IdaStar(heuristics.space(instance, options), maxDepth, statistics).search());
    addInformed(
        "a-star",
        "Best-first search on depth plus estimate. Shortest answer at weight 1; stores every state.",
        (instance, options, maxDepth, statistics) ->
            AStar.search(
                heuristics.space(instance, options), options.get(WEIGHT), maxDepth, statistics),
        WEIGHT);
    addInformed(
        "beam",
        "Breadth-first search on the best few states of each layer. Quick, with no guarantee.",
        (instance, options, maxDepth, statistics) ->
            BeamSearch.search(
                heuristics.space(instance, options), options.get(WIDTH), maxDepth, statistics),
        WIDTH);
  }

  private void addBidirectional(UnaryOperator<I> reversal) {
    addBlind(
        "bidirectional-bfs",
        "Breadth-first search from both ends. Shortest answer; stores every state.",
        (instance, options, maxDepth, statistics) ->
            new BidirectionalBfs(
                    domain.space(instance),
                    domain.space(reversal.apply(instance)),
                    maxDepth,
                    statistics)
                .search());
    addInformed(
        "bidirectional-a-star",
        "A* from both ends, meeting in the middle. Shortest answer; stores every state.",
        (instance, options, maxDepth, statistics) -> {
          StateSpace fromStart = heuristics.space(instance, options);
          StateSpace fromGoal = heuristics.space(reversal.apply(instance), options);
          return new BidirectionalAStar(fromStart, fromGoal, maxDepth, statistics).search();
        });
  }

  private void addBlind(String name, String description, Search<I> search) {
    solvers.add(new General(name, description, List.of(), search));
  }

  private void addInformed(
      String name, String description, Search<I> search, Parameter<?>... parameters) {
    solvers.add(
        new General(name, description, heuristics.parametersWith(parameters), search) {
          @Override
          public void prepare(I standIn, Options options) {
            heuristics.prepare(standIn, options);
          }
        });
  }

  private interface Search<I> {
    Outcome<int[]> run(I instance, Options options, int maxDepth, SearchStatistics statistics);
  }

  private class General extends SearchSolver<I, A> {
    private final Search<I> search;

    General(String name, String description, List<Parameter<?>> parameters, Search<I> search) {
      super(PathSearches.this.domain, name, description, parameters);
      this.search = search;
    }

    @Override
    protected Outcome<int[]> search(
        I instance, Run run, int maxDepth, SearchStatistics statistics) {
      return search.run(instance, run.options(), maxDepth, statistics);
    }
  }
}
