package dev.gauntlet.search.path;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gauntlet.api.Budget;
import dev.gauntlet.api.Options;
import dev.gauntlet.api.Outcome;
import dev.gauntlet.api.Run;
import dev.gauntlet.api.Solver;
import dev.gauntlet.api.Verdict;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Tests the claims of the general searches on random graphs, with estimates of every quality. */
class ClaimsTest {
  private static final int GRAPHS = 300;

  private static GraphDomain.Query anyQuery(Random random) {
    return new GraphDomain.Query(
        random.nextInt(GraphDomain.VERTICES), random.nextInt(GraphDomain.VERTICES));
  }

  /** Admissible estimates that are not consistent, and that mark some dead ends. */
  private static IntUnaryOperator admissible(Random random) {
    return distance ->
        distance == GraphDomain.UNREACHABLE
            ? random.nextBoolean() ? Integer.MAX_VALUE : random.nextInt(5)
            : random.nextBoolean() ? distance : random.nextInt(distance + 1);
  }

  private static IntUnaryOperator arbitrary(Random random) {
    return distance -> random.nextInt(20) == 0 ? Integer.MAX_VALUE : random.nextInt(8);
  }

  private static Outcome<List<Integer>> solve(
      Solver<GraphDomain.Query, List<Integer>> solver,
      GraphDomain.Query query,
      long nodeLimit,
      Map<String, String> options) {
    return solver.solve(
        query, Run.of(new Options(options), new Budget(Budget.UNLIMITED, nodeLimit), 1));
  }

  @ParameterizedTest
  @EnumSource
  void everyClaimAndBoundIsTrue(GraphDomain.Declaration declaration) {
    Random random = new Random(1);
    for (int graph = 0; graph < GRAPHS; graph++) {
      GraphDomain domain =
          GraphDomain.random(
              random,
              declaration,
              declaration == GraphDomain.Declaration.UNDECLARED_HEURISTIC
                  ? arbitrary(random)
                  : admissible(random));
      GraphDomain.Query query = anyQuery(random);
      int distance = domain.distance(query);
      Map<String, String> options =
          Map.of(
              "weight", random.nextBoolean() ? "1" : "2.5",
              "width", Integer.toString(1 + random.nextInt(4)),
              "max-depth", random.nextBoolean() ? "1000000" : Integer.toString(random.nextInt(6)));
      long nodeLimit = random.nextBoolean() ? 300 : random.nextInt(20);
      for (Solver<GraphDomain.Query, List<Integer>> solver : PathSearches.of(domain)) {
        Outcome<List<Integer>> outcome = solve(solver, query, nodeLimit, options);
        String run = solver.name() + " on graph " + graph;
        assertThat(outcome.bound().orElse(0)).as(run).isLessThanOrEqualTo(distance);
        outcome
            .answer()
            .ifPresent(
                moves ->
                    assertThat(domain.judge(query, domain.answerText(moves)))
                        .as(run)
                        .isEqualTo(Verdict.valid(moves.size())));
        if (outcome.claim() == Outcome.Claim.OPTIMAL) {
          assertThat(outcome.answer().orElseThrow()).as(run).hasSize(distance);
        } else if (outcome.claim() == Outcome.Claim.UNSOLVABLE) {
          assertThat(distance).as(run).isEqualTo(GraphDomain.UNREACHABLE);
        }
      }
    }
  }

  @ParameterizedTest
  @EnumSource
  void exactSearchesProveTheirAnswerUnlessTheHeuristicIsUndeclared(
      GraphDomain.Declaration declaration) {
    Random random = new Random(2);
    boolean proves = declaration != GraphDomain.Declaration.UNDECLARED_HEURISTIC;
    for (int graph = 0; graph < GRAPHS; graph++) {
      GraphDomain domain = GraphDomain.random(random, declaration, admissible(random));
      GraphDomain.Query query = anyQuery(random);
      int distance = domain.distance(query);
      for (Solver<GraphDomain.Query, List<Integer>> solver : PathSearches.of(domain)) {
        if (solver.name().endsWith("a-star") && distance != GraphDomain.UNREACHABLE) {
          Outcome<List<Integer>> outcome = solve(solver, query, Budget.UNLIMITED, Map.of());
          assertThat(outcome.answer().orElseThrow()).as(solver.name()).hasSize(distance);
          assertThat(outcome.claim())
              .as(solver.name())
              .isEqualTo(proves ? Outcome.Claim.OPTIMAL : Outcome.Claim.NONE);
          assertThat(outcome.bound()).isEmpty();
        }
      }
    }
  }

  /** The estimates are arbitrary but finite, so only what a walk learns can lead it to the goal. */
  @Test
  void miniminAndAnnealingReachEveryGoalThatCanBeReached() {
    Random random = new Random(5);
    for (int graph = 0; graph < GRAPHS; graph++) {
      GraphDomain domain =
          GraphDomain.random(
              random, GraphDomain.Declaration.UNDECLARED_HEURISTIC, distance -> random.nextInt(3));
      GraphDomain.Query query = anyQuery(random);
      Map<String, String> options = Map.of("depth", Integer.toString(1 + random.nextInt(4)));
      assertThat(PathSearches.of(domain))
          .filteredOn(solver -> Set.of("minimin", "annealing").contains(solver.name()))
          .hasSize(2)
          .allSatisfy(
              solver ->
                  assertThat(solve(solver, query, 5000, options).answer().isPresent())
                      .as(solver.name())
                      .isEqualTo(domain.distance(query) != GraphDomain.UNREACHABLE));
    }
  }

  @Test
  void bidirectionalSearchWithoutAGivenGoalFindsTheDistance() {
    Random random = new Random(6);
    for (int graph = 0; graph < GRAPHS; graph++) {
      GraphDomain domain =
          GraphDomain.random(random, GraphDomain.Declaration.OWN_ESTIMATE, admissible(random));
      GraphDomain.Query query = anyQuery(random);
      Outcome<int[]> outcome =
          BidirectionalBfs.searchWithoutGoal(
              () -> domain.space(query),
              SearchStatistics.MAX_DEPTH,
              new SearchStatistics(new Budget(Budget.UNLIMITED, Budget.UNLIMITED)));
      assertThat(outcome.answer().map(path -> path.length).orElse(GraphDomain.UNREACHABLE))
          .isEqualTo(domain.distance(query));
    }
  }

  @Test
  void aPathShorterThanTheStartEstimateWithdrawsEveryClaim() {
    GraphDomain domain =
        GraphDomain.random(
            new Random(3),
            GraphDomain.Declaration.OWN_ESTIMATE,
            distance -> distance == 0 ? 0 : 50);
    GraphDomain.Query query = new GraphDomain.Query(0, 1);
    assertThat(PathSearches.of(domain))
        .filteredOn(InformedSolver.class::isInstance)
        .hasSize(7)
        .allSatisfy(
            solver -> {
              Outcome<List<Integer>> outcome = solve(solver, query, 100_000, Map.of());
              assertThat(outcome.answer()).isPresent();
              assertThat(outcome.bound()).isEmpty();
              assertThat(outcome.claim()).isEqualTo(Outcome.Claim.NONE);
            });
  }

  @Test
  void theCheckFindsExactlyTheEstimatesThatAreTooHigh() {
    Random random = new Random(4);
    for (int graph = 0; graph < GRAPHS; graph++) {
      GraphDomain domain =
          GraphDomain.random(
              random, GraphDomain.Declaration.UNDECLARED_HEURISTIC, admissible(random));
      GraphDomain.Query query = anyQuery(random);
      assertThat(newCheck(domain).check(query)).isEmpty();

      int vertex = random.nextInt(GraphDomain.VERTICES);
      int distance = domain.distance(new GraphDomain.Query(vertex, query.goal()));
      if (distance != GraphDomain.UNREACHABLE) {
        domain.estimates()[query.goal()][vertex] = distance + 1;
        HeuristicCheck.WrongEstimate wrong = newCheck(domain).check(query).orElseThrow();
        int origin = wrong.origin() == HeuristicCheck.Origin.START ? query.start() : query.goal();
        assertThat(wrong.distance()).isEqualTo(distance);
        assertThat(domain.judge(new GraphDomain.Query(origin, vertex), wrong.moves()))
            .isInstanceOf(Verdict.Valid.class);
        assertThat(newCheck(domain).check(query.swapped()))
            .as("the same estimate, which only a backward search would ask for")
            .isPresent();
      }
    }
  }

  private static HeuristicCheck<GraphDomain.Query, List<Integer>> newCheck(GraphDomain domain) {
    return new HeuristicCheck<>(domain, new HeuristicChoice<>(domain), Options.DEFAULTS, 1000);
  }
}
