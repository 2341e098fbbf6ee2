package dev.gauntlet.report.family;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gauntlet.api.AlgorithmFamily;
import dev.gauntlet.api.Display;
import dev.gauntlet.api.Domain;
import dev.gauntlet.api.Experiments;
import dev.gauntlet.api.Solver;
import dev.gauntlet.capability.Capabilities;
import dev.gauntlet.cli.Cli;
import dev.gauntlet.plugin.Registry;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs the six families on a few boards, and checks the comparison against {@code runs.csv}. */
class FamilyComparisonTest {
  @TempDir static Path folder;

  private static Path results;

  @BeforeAll
  static void run() throws IOException {
    results = folder.resolve("out");
    Path experiment =
        Files.writeString(
            folder.resolve("families.toml"),
            """
        node-limit = "2k"
        only = "1-20"
        [[batch]]
        problems = ["slide/graded"]
        solver = ["bfs", "bidirectional-bfs", "iddfs", "ida-star", "a-star", "minimin", "annealing"]
        [[batch]]
        problems = ["qubo/graded"]
        solver = ["best-first"]
        """);
    Experiments.run(results, experiment.toString());
  }

  private static List<Map<String, String>> rows(String file, String domain) throws IOException {
    return Cli.rows(results.resolve(file)).stream()
        .filter(row -> row.get("domain").equals(domain))
        .toList();
  }

  @Test
  void eachFamilyIsRepresentedByItsBestSolver() throws IOException {
    assertThat(rows("charts/algorithms.csv", "slide"))
        .extracting(row -> row.get("family") + " " + row.get("solver"))
        .containsExactly(
            "BFS bfs",
            "bidirectional bidirectional-bfs",
            "IDA* ida-star",
            "A* a-star",
            "minimax minimin",
            "annealing annealing");
  }

  @Test
  void theShareSolvedAndTheNodesAreThoseOfTheRuns() throws IOException {
    for (Map<String, String> row : rows("charts/algorithms.csv", "slide")) {
      List<Map<String, String>> runs =
          rows("runs.csv", "slide").stream()
              .filter(run -> run.get("solver").equals(row.get("solver")))
              .toList();
      long solved = runs.stream().filter(run -> run.get("status").equals("ok")).count();
      double[] nodes =
          runs.stream().mapToDouble(run -> Double.parseDouble(run.get("nodes"))).sorted().toArray();

      assertThat(Double.parseDouble(row.get("solved_percent")))
          .isEqualTo(100.0 * (double) solved / 20);
      assertThat(Double.parseDouble(row.get("median_nodes"))).isEqualTo(nodes[9]);
      assertThat(Double.parseDouble(row.get("contest_points"))).isEqualTo((double) solved / 100);
      assertThat(row.get("limit")).isEqualTo("2k nodes");
    }
  }

  @Test
  void anEmptyCellSaysWhetherTheFamilyDoesNotApplyOrWasNotRun() throws IOException {
    assertThat(rows("charts/algorithms.csv", "qubo"))
        .extracting(
            row ->
                row.get("solver").isEmpty()
                    ? row.get("note").equals(FamilyGrid.NOT_RUN) ? "not run" : "reason"
                    : "solver")
        .containsExactly("reason", "reason", "reason", "solver", "reason", "not run");
  }

  @Test
  void aGroupThatASolverMostlyFailsHasNoMedian() throws IOException {
    assertThat(Cli.rows(results.resolve("charts/algorithms-difficulty.csv")))
        .anyMatch(row -> row.get("nodes").isEmpty())
        .allMatch(
            row ->
                row.get("nodes").isEmpty() == Double.parseDouble(row.get("solved_percent")) < 50);
  }

  @Test
  void theChartIsWrittenInEveryFormat() {
    assertThat(Stream.of("png", "svg", "pdf"))
        .allSatisfy(
            ending -> assertThat(results.resolve("charts/algorithms." + ending)).isNotEmptyFile());
  }

  @Test
  void everyBuiltInDomainHasASolverOrAReasonForEachClassicFamily() {
    Registry registry = new Registry();
    for (String name : List.of("slide", "grid", "uttt", "qubo", "wordle")) {
      Domain<?, ?> domain = registry.domain(name);
      Stream<AlgorithmFamily> present =
          registry.solvers(domain).stream()
              .map(Solver::family)
              .filter(AlgorithmFamily.CLASSIC::contains)
              .distinct();
      Stream<AlgorithmFamily> missing =
          Capabilities.of(domain).displays().stream()
              .filter(Display.MissingFamily.class::isInstance)
              .map(display -> ((Display.MissingFamily) display).family());

      assertThat(Stream.concat(present, missing))
          .as(name)
          .containsExactlyInAnyOrderElementsOf(AlgorithmFamily.CLASSIC);
    }
  }
}
