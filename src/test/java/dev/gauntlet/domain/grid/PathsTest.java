package dev.gauntlet.domain.grid;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.gauntlet.SharedData;
import dev.gauntlet.api.Budget;
import dev.gauntlet.api.HasSolvabilityCheck;
import dev.gauntlet.api.Options;
import dev.gauntlet.api.Outcome;
import dev.gauntlet.api.Problem;
import dev.gauntlet.api.ProblemSet;
import dev.gauntlet.api.Verdict;
import dev.gauntlet.api.grid.GridMap;
import dev.gauntlet.api.grid.GridQuery;
import dev.gauntlet.api.grid.Point;
import dev.gauntlet.cli.Cli;
import dev.gauntlet.domain.Trials;
import dev.gauntlet.domain.grid.hub.HubSearch;
import dev.gauntlet.domain.grid.search.ExpansionCounter;
import dev.gauntlet.domain.grid.search.GridGraph;
import dev.gauntlet.domain.grid.search.OpenListKind;
import dev.gauntlet.domain.grid.search.Pathfinder;
import dev.gauntlet.text.TextFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PathsTest {
  private final GridDomain domain = new GridDomain();

  private List<Problem<GridQuery>> read(String text, String options) {
    return domain
        .read(TextFile.of("f", text.replace('/', '\n')), Trials.options(options))
        .problems();
  }

  /** Relaxes every step until nothing changes. */
  private static double naive(GridQuery query) {
    GridMap map = query.map();
    Map<Point, Double> costs =
        new HashMap<>(map.isOpen(query.start()) ? Map.of(query.start(), 0.0) : Map.of());
    for (Map<Point, Double> before = Map.of(); !before.equals(costs); ) {
      before = Map.copyOf(costs);
      before.forEach(
          (at, cost) ->
              IntStream.range(0, 9)
                  .forEach(
                      step -> {
                        Point to = new Point(at.x() + step % 3 - 1, at.y() + step / 3 - 1);
                        if (map.isOpen(to)
                            && map.isOpen(to.x(), at.y())
                            && map.isOpen(at.x(), to.y())
                            && (query.diagonals() || step % 2 == 1)) {
                          costs.merge(
                              to, cost + Math.hypot(to.x() - at.x(), to.y() - at.y()), Math::min);
                        }
                      }));
    }
    return costs.getOrDefault(query.goal(), Double.NaN);
  }

  @Test
  void everySolverAgreesWithPlainRelaxationOnRandomMaps() {
    Random random = new Random(1);
    for (int round = 0; round < 600; round++) {
      int width = 1 + random.nextInt(16);
      int height = 1 + random.nextInt(16);
      double walls = 0.35 * random.nextDouble();
      BitSet open =
          IntStream.range(0, width * height)
              .filter(cell -> random.nextDouble() >= walls)
              .collect(BitSet::new, BitSet::set, BitSet::or);
      GridQuery query =
          new GridQuery(
              new GridMap(width, height, open),
              new Point(random.nextInt(width), random.nextInt(height)),
              new Point(random.nextInt(width), random.nextInt(height)),
              round % 3 > 0);
      double least = naive(query);
      assertThat(domain.solvability(query))
          .isEqualTo(
              Double.isNaN(least)
                  ? HasSolvabilityCheck.Solvability.UNSOLVABLE
                  : HasSolvabilityCheck.Solvability.SOLVABLE);

      for (String solver :
          ("dijkstra a-star a-star:open=heap a-star:open=list a-star:weight=2 bidirectional-a-star ida-star "
                  + (query.diagonals() ? "jps hub-labels" : "bfs bidirectional-bfs"))
              .split(" ", -1)) {
        Trials run = Trials.solve(domain, query, solver, Budget.UNLIMITED);
        if (Double.isNaN(least)) {
          assertThat(run.outcome.claim())
              .as(solver + " " + round)
              .isEqualTo(Outcome.Claim.UNSOLVABLE);
        } else {
          assertThat(run.score())
              .as(solver + " " + round)
              .isBetween(least - 1e-9, least * (solver.contains("weight") ? 2 : 1) + 1e-9);
        }
      }
    }
  }

  @Test
  void hubLabelsAgreeWithAStarBetweenAnyCellsAmongBlocksAndDiagonalWalls() {
    Random random = new Random(1);
    Pathfinder plain = new Pathfinder();
    for (int round = 0; round < 40; round++) {
      int side = 30;
      BitSet open = new BitSet();
      open.set(0, side * side);
      for (int wall = random.nextInt(14); wall >= 0; wall--) {
        int first = random.nextInt(side * side);
        int step = List.of(1, side, side + 1, side - 1, side + 2).get(random.nextInt(5));
        IntStream.range(0, 1 + random.nextInt(12))
            .forEach(index -> open.clear(first + index * step, first + index * step + 2));
      }
      GridMap map = new GridMap(side, side, open);
      HubSearch search = HubSearch.of(new GridGraph(map, true)).orElseThrow();
      int[] cells = open.stream().toArray();
      for (int count = 0; count < 250; count++) {
        List<Point> ends =
            random
                .ints(2, 0, cells.length)
                .mapToObj(index -> new Point(cells[index] % side, cells[index] / side))
                .toList();
        GridQuery query = new GridQuery(map, ends.get(0), ends.get(1), true);
        Optional<List<Point>> path =
            search
                .search(
                    query,
                    new ExpansionCounter(
                        new Budget(Budget.UNLIMITED, Budget.UNLIMITED), Optional.empty()))
                .answer();

        assertThat(path.isPresent())
            .isEqualTo(!plain.aStar(query, OpenListKind.BUCKETS).cells().isEmpty());
        path.ifPresent(
            found ->
                assertThat(((Verdict.Valid) domain.judge(query, domain.answerText(found))).score())
                    .isCloseTo(plain.length(query), within(1e-9)));
      }
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "dao/arena.map.scen",
        "dao/brc202d.map.scen",
        "street/Berlin_0_256.map.scen",
        "mapf/random-32-32-20-random-1.scen",
        "wc3maps512/icecrown.map.scen"
      })
  void theLengthsOfRealScenariosAreReproduced(String scenario) {
    List<Problem<GridQuery>> problems =
        domain.read(TextFile.at(SharedData.file("grid/" + scenario)), Options.DEFAULTS).problems();

    assertThat(problems.stream().filter(problem -> Double.isNaN(problem.bestKnown())))
        .hasSize(scenario.contains("icecrown") ? 1 : 0);
    for (String solver : List.of("a-star", "jps", "hub-labels")) {
      assertThat(problems)
          .filteredOn(problem -> !Double.isNaN(problem.bestKnown()))
          .allSatisfy(
              problem ->
                  assertThat(
                          Trials.solve(domain, problem.instance(), solver, Budget.UNLIMITED)
                              .score())
                      .isCloseTo(problem.bestKnown(), within(0.0051)));
    }
  }

  @Test
  void fourConnectedLengthsAddUpToTheKnownSum() {
    List<Problem<GridQuery>> problems =
        domain
            .read(
                TextFile.at(SharedData.file("grid/dao/den520d.map.scen")),
                Trials.options("moves=4"))
            .problems();

    assertThat(problems).allMatch(problem -> Double.isNaN(problem.bestKnown()));
    assertThat(
            problems.stream()
                .mapToDouble(
                    problem ->
                        Trials.solve(
                                domain, problem.instance(), "bidirectional-bfs", Budget.UNLIMITED)
                            .score())
                .sum())
        .isEqualTo(184_794);
  }

  @Test
  void aScenarioThatDisagreesWithItsMapGetsAWarningAndNoReferenceScores() {
    ProblemSet<GridQuery> set =
        domain.read(
            TextFile.at(SharedData.file("grid/mismatched/losttemple.map.scen")), Options.DEFAULTS);

    assertThat(set.warnings())
        .singleElement()
        .asString()
        .contains("the scenario disagrees with its map");
    assertThat(set.problems()).allMatch(problem -> Double.isNaN(problem.bestKnown()));
  }

  @Test
  void bfsPrefersRightThenDownAndAPathMayBeOneCell() {
    assertThat(
            Trials.solve(domain, read("S../.../..G", "").get(0).instance(), "bfs", 99)
                .outcome
                .answer())
        .contains("0,0 2,0 2,2");
    assertThat(
            Trials.solve(domain, read("0 1/0 0", "queries=1").get(0).instance(), "bfs", 99).score())
        .isBetween(0.0, 2.0);
    assertThat(
            Trials.solve(domain, read("../../1,1 1,1", "").get(0).instance(), "bfs", 99)
                .outcome
                .answer())
        .contains("1,1");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      0,0 1,1 2,1  | cuts a corner
      0,0 2,0 2,1  | 1,0 is blocked
      0,0 2,1      | not a straight or diagonal line
      0,1 2,1      | not at the start
      0,0 0,1      | not at the goal
      0,0 0,9 2,1  | off the map
      """)
  void theJudgeSaysWhatIsWrong(String answer, String reason) {
    assertThat(domain.judge(read("S#./..G", "moves=8").get(0).instance(), answer))
        .isInstanceOfSatisfying(
            Verdict.Invalid.class, invalid -> assertThat(invalid.reason()).contains(reason));
  }

  @Test
  void aFolderKeepsItsMapPaintsItsSearchesAndRefusesAnUnsuitedSolver(@TempDir Path folder)
      throws IOException {
    Path map =
        Files.writeString(
            folder.resolve("a.map"), "type octile\nheight 2\nwidth 3\nmap\n...\n...\n");
    Path scenario =
        Files.writeString(folder.resolve("a.scen"), "version 1\n0 maps/a.map 3 2 0 0 2 1 2.41\n");
    Path out = folder.resolve("out");
    assertThat(Cli.refused("run --domain grid --problems %s --solver bfs", scenario))
        .contains("bfs needs --with moves=4");

    assertThat(Cli.run("show --domain grid --problems %s", folder).err()).isEmpty();
    assertThat(Cli.ok("run --domain grid --problems %s --solver jps --out %s", scenario, out))
        .doesNotContain("WARNING");
    assertThat(Cli.rows(out.resolve("summary.csv")).get(0)).containsEntry("at_best_known", "1");
    Files.delete(map);
    Cli.ok("show %s --png %s", out, folder.resolve("a.png"));
    assertThat(folder.resolve("a.png")).isNotEmptyFile();
  }
}
