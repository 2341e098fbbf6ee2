package dev.gauntlet.domain.grid;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import dev.gauntlet.api.Budget;
import dev.gauntlet.api.Outcome;
import dev.gauntlet.api.Problem;
import dev.gauntlet.api.Verdict;
import dev.gauntlet.api.grid.GridHeuristic;
import dev.gauntlet.api.grid.GridQuery;
import dev.gauntlet.api.grid.Point;
import dev.gauntlet.cli.Cli;
import dev.gauntlet.domain.Trials;
import dev.gauntlet.domain.grid.search.ExpansionCounter;
import dev.gauntlet.domain.grid.search.GridAStar;
import dev.gauntlet.domain.grid.search.GridGraph;
import dev.gauntlet.domain.grid.search.HeapOpenList;
import dev.gauntlet.domain.grid.search.Pathfinder;
import dev.gauntlet.domain.slide.heuristic.Estimator;
import dev.gauntlet.text.TextFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GridHeuristicTest {
  private final GridDomain domain = new GridDomain();

  private Trials solve(GridQuery query, String solver) {
    return Trials.solve(domain, query, solver, Budget.UNLIMITED);
  }

  private List<GridQuery> queries(int moves) {
    String text =
        new MapGenerator().generate(Trials.options("kind=random,width=24,height=24"), 40, 1);
    return domain
        .read(TextFile.of("made", text), Trials.options("moves=" + moves))
        .problems()
        .stream()
        .map(Problem::instance)
        .toList();
  }

  private record Custom(Function<GridQuery, Estimator> estimators) implements GridHeuristic {
    @Override
    public String name() {
      return "custom";
    }

    @Override
    public boolean isAdmissible() {
      return true;
    }

    @Override
    public Estimator estimator(GridQuery query) {
      return estimators.apply(query);
    }
  }

  private static Outcome<List<Point>> search(GridQuery query, GridHeuristic.Estimator estimator) {
    return new GridAStar(new HeapOpenList(), 1)
        .search(
            new GridGraph(query.map(), query.diagonals()),
            query,
            new Custom(any -> estimator),
            new ExpansionCounter(new Budget(Budget.UNLIMITED, Budget.UNLIMITED), Optional.empty()));
  }

  @ParameterizedTest
  @ValueSource(ints = {4, 8})
  void builtInHeuristicsProveTheOptimumExceptManhattanWithDiagonals(int moves) {
    for (GridQuery query : queries(moves)) {
      double least = solve(query, "dijkstra").score();
      for (String name : List.of("empty-map", "octile", "manhattan", "euclidean", "zero")) {
        Trials run = solve(query, "a-star:heuristic=" + name);
        if (moves == 8 && name.equals("manhattan")) {
          assertThat(run.outcome.claim()).isEqualTo(Outcome.Claim.NONE);
          assertThat(run.score()).isGreaterThan(least - 1e-9);
        } else {
          assertThat(run.outcome.claim()).as(name).isEqualTo(Outcome.Claim.OPTIMAL);
          assertThat(run.score()).as(name).isCloseTo(least, within(1e-9));
        }
      }
    }
  }

  @Test
  void aWeakerHeuristicExpandsMoreCells() {
    List<GridQuery> queries = queries(8);

    assertThat(
            Stream.of("octile", "euclidean", "zero")
                .map(
                    name ->
                        queries.stream()
                            .mapToLong(
                                query -> solve(query, "a-star:heuristic=" + name).budget().nodes())
                            .sum())
                .toList())
        .isSorted()
        .doesNotHaveDuplicates();
  }

  @ParameterizedTest
  @ValueSource(ints = {4, 8})
  void anAdmissibleHeuristicNeedNotBeConsistent(int moves) {
    Pathfinder exact = new Pathfinder();
    Random random = new Random(1);
    for (GridQuery query : queries(moves)) {
      Outcome<List<Point>> outcome =
          search(
              query,
              (x, y) ->
                  random.nextBoolean()
                      ? 0
                      : exact.length(
                          new GridQuery(
                              query.map(), new Point(x, y), query.goal(), query.diagonals())));

      assertThat(outcome.claim()).isEqualTo(Outcome.Claim.OPTIMAL);
      assertThat(
              ((Verdict.Valid)
                      domain.judge(query, domain.answerText(outcome.answer().orElseThrow())))
                  .score())
          .isCloseTo(exact.length(query), within(1e-9));
    }
  }

  @Test
  void anEstimateThatThePathRefutesProvesNothingAndANegativeOneIsAnError() {
    GridQuery query = queries(8).get(0);

    assertThat(search(query, (x, y) -> Double.POSITIVE_INFINITY).claim())
        .isEqualTo(Outcome.Claim.NONE);
    assertThatThrownBy(() -> search(query, (x, y) -> -1)).hasMessageContaining("0 or more");
    assertThatThrownBy(() -> search(query, (x, y) -> Double.NaN)).hasMessageContaining("NaN");
  }

  @Test
  void bucketsAreRefusedWithAnotherHeuristic() {
    assertThat(
            Cli.refused(
                "run --problems grid/rooms --solver a-star:heuristic=euclidean,open=buckets"))
        .contains("open=buckets needs");
  }

  @Test
  void plugInsAddHeuristicsAndOnlyAnAdmissibleOneProves(@TempDir Path folder) throws IOException {
    Path plain =
        Files.writeString(
            folder.resolve("GridH.java"),
            """
            import dev.gauntlet.api.*;
            import dev.gauntlet.api.grid.*;

            public class GridH implements Heuristic<GridQuery> {
              public String name() { return "euclid"; }
              public String domain() { return "grid"; }
              public StateSpace space(GridQuery query) {
                return new StateSpace() {
                  public int moveCount() { return 0; }
                  public boolean canMake(int move) { return false; }
                  public void make(int move) {}
                  public void undo(int move) {}
                  public boolean isGoal() { return query.start().equals(query.goal()); }
                  public int packedLength() { return 0; }
                  public void pack(long[] packed) {}
                  public void unpack(long[] packed) {}
                  public int estimate() {
                    return (int) Math.hypot(query.start().x() - query.goal().x(), query.start().y() - query.goal().y());
                  }
                };
              }
            }
            """);
    Path out = folder.resolve("out");

    Cli.ok(
        "run --plugin %s --plugin examples/Chebyshev.java --problems grid/rooms --only 88-90 --solver a-star:heuristic=euclid --solver a-star:heuristic=chebyshev --out %s",
        plain, out);

    assertThat(Cli.rows(out.resolve("summary.csv")))
        .extracting(row -> row.get("solver"), row -> row.get("solved"), row -> row.get("proven"))
        .containsExactlyInAnyOrder(
            tuple("a-star:heuristic=euclid", "3", "0"),
            tuple("a-star:heuristic=chebyshev", "3", "3"));
  }
}
