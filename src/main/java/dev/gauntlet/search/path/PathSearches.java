package dev.gauntlet.search.path;

import dev.gauntlet.api.AlgorithmFamily;
import dev.gauntlet.api.InputException;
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
import java.util.stream.IntStream;

/**
 * Builds the general solvers that every {@link SearchDomain} gets.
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
          .withDefault(1.0)
          .withTuningRange(1.0, 10.0);
  private static final Parameter<Integer> WIDTH =
      Parameter.integer("width", 1, 100_000_000, "The states expanded in each layer.")
          .withDefault(1000)
          .withTuningRange(1, 100_000);

  private static final Parameter<Integer> DEPTH =
      Parameter.integer("depth", 1, 1000, "The moves to look ahead before each move.")
          .withDefault(12)
          .withTuningRange(1, 30);
  private static final Parameter<Double> HOT =
      Parameter.decimal(
              "hot", 0.01, 1e6, "The first temperature of an anneal, in units of the estimate.")
          .withDefault(1.0)
          .withTuningRange(0.1, 100.0);
  private static final Parameter<Double> COLD =
      Parameter.decimal("cold", 0.01, 1e6, "The last temperature of an anneal.")
          .withDefault(0.3)
          .withTuningRange(0.01, 10.0);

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
    searches.addUnidirectional();
    domain
        .reversal()
        .ifPresentOrElse(searches::addBidirectional, searches::addBidirectionalWithoutGoal);
    searches.addWalks();
    return searches.solvers;
  }

  private void addUnidirectional() {
    addBlind(
        "bfs",
        AlgorithmFamily.BFS,
        "Breadth-first search. Shortest answer; stores every state.",
        (start, instance, run, maxDepth, statistics) ->
            BreadthFirstSearch.search(start, maxDepth, statistics));
    addBlind(
        "iddfs",
        AlgorithmFamily.IDA_STAR,
        "Iterative deepening with no heuristic. Shortest answer; stores one path.",
        (start, instance, run, maxDepth, statistics) ->
            new IdaStar(new BlindSpace(start), maxDepth, statistics).search());
    addInformed(
        "hill-climb",
        AlgorithmFamily.GREEDY,
        "Depth-first search, best estimate first. Answers may be very long.",
        (start, instance, run, maxDepth, statistics) ->
            HillClimb.search(start, maxDepth, statistics));
    addInformed(
        "ida-star",
        AlgorithmFamily.IDA_STAR,
        "Iterative deepening that prunes by the estimate. Shortest answer; stores one path.",
        (start, instance, run, maxDepth, statistics) ->
            new IdaStar(start, maxDepth, statistics).search());
    addInformed(
        "a-star",
        AlgorithmFamily.A_STAR,
        "Best-first search on depth plus estimate. Shortest answer at weight 1; stores every state.",
        (start, instance, run, maxDepth, statistics) ->
            AStar.search(start, run.options().get(WEIGHT), maxDepth, statistics),
        WEIGHT);
    addInformed(
        "beam",
        AlgorithmFamily.BEAM,
        "Breadth-first search on the best few states of each layer. Quick, with no guarantee.",
        (start, instance, run, maxDepth, statistics) ->
            BeamSearch.search(start, run.options().get(WIDTH), maxDepth, statistics),
        WIDTH);
  }

  private void addBidirectional(UnaryOperator<I> reversal) {
    addBlind(
        "bidirectional-bfs",
        AlgorithmFamily.BIDIRECTIONAL,
        "Breadth-first search from both ends. Shortest answer; stores every state.",
        (start, instance, run, maxDepth, statistics) -> {
          StateSpace goal = domain.space(reversal.apply(instance));
          return new BidirectionalBfs(start, goal, maxDepth, statistics).search();
        });
    addInformed(
        "bidirectional-a-star",
        AlgorithmFamily.BIDIRECTIONAL,
        "A* from both ends, meeting in the middle. Shortest answer; stores every state.",
        (start, instance, run, maxDepth, statistics) -> {
          StateSpace goal = heuristics.chosen(run.options()).space(reversal.apply(instance));
          return new BidirectionalAStar(start, goal, maxDepth, statistics).search();
        });
  }

  private void addBidirectionalWithoutGoal() {
    solvers.add(
        new SearchSolver<>(
            PathRules.of(domain),
            "bidirectional-bfs",
            AlgorithmFamily.BIDIRECTIONAL,
            "Breadth-first search from both ends, once hill climbing has found a goal state. Shortest answer if there is only one; needs inverse moves.",
            List.of()) {
          @Override
          public void check(I instance, Options options) {
            StateSpace space = domain.space(instance);
            if (IntStream.range(0, space.moveCount())
                .anyMatch(move -> space.inverse(move) == StateSpace.NO_MOVE)) {
              throw new InputException(
                  "bidirectional-bfs needs a StateSpace whose method inverse(move) reverses every move");
            }
          }

          @Override
          protected Outcome<int[]> search(
              I instance, Run run, int maxDepth, SearchStatistics statistics) {
            return BidirectionalBfs.searchWithoutGoal(
                () -> domain.space(instance), maxDepth, statistics);
          }
        });
  }

  /** Adds the searches that walk from state to state, and promise no length. */
  private void addWalks() {
    addInformed(
        "minimin",
        AlgorithmFamily.MINIMAX,
        "Looks a fixed depth ahead before each move, as minimax does. Answers may be long; stores its walk.",
        (start, instance, run, maxDepth, statistics) ->
            new Minimin(start, run.options().get(DEPTH), statistics).search(maxDepth),
        DEPTH);
    solvers.add(
        new InformedSolver<>(
            domain,
            heuristics,
            "annealing",
            AlgorithmFamily.ANNEALING,
            "Simulated annealing over states, with the estimate as the energy. Anytime, with no guarantee.",
            HOT,
            COLD) {
          @Override
          public void check(I instance, Options options) {
            if (options.get(COLD) > options.get(HOT)) {
              throw new InputException("cold must not be above hot");
            }
          }

          @Override
          protected Outcome<int[]> searchFrom(
              StateSpace start, I instance, Run run, int maxDepth, SearchStatistics statistics) {
            return new SimulatedAnnealing(
                    start,
                    run.options().get(HOT),
                    run.options().get(COLD),
                    maxDepth,
                    statistics,
                    run)
                .search();
          }
        });
  }

  private void addBlind(String name, AlgorithmFamily family, String description, Search<I> search) {
    solvers.add(
        new SearchSolver<>(PathRules.of(domain), name, family, description, List.of()) {
          @Override
          protected Outcome<int[]> search(
              I instance, Run run, int maxDepth, SearchStatistics statistics) {
            return search.run(domain.space(instance), instance, run, maxDepth, statistics);
          }
        });
  }

  private void addInformed(
      String name,
      AlgorithmFamily family,
      String description,
      Search<I> search,
      Parameter<?>... parameters) {
    solvers.add(
        new InformedSolver<>(domain, heuristics, name, family, description, parameters) {
          @Override
          protected Outcome<int[]> searchFrom(
              StateSpace start, I instance, Run run, int maxDepth, SearchStatistics statistics) {
            return search.run(start, instance, run, maxDepth, statistics);
          }
        });
  }

  private interface Search<I> {
    Outcome<int[]> run(
        StateSpace start, I instance, Run run, int maxDepth, SearchStatistics statistics);
  }
}
