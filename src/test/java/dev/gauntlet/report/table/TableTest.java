package dev.gauntlet.report.table;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gauntlet.SharedData;
import dev.gauntlet.cli.Cli;
import dev.gauntlet.report.Invented;
import dev.gauntlet.report.display.DisplayTable;
import dev.gauntlet.report.display.TableFormat;
import dev.gauntlet.report.display.TitledTables;
import dev.gauntlet.text.Numbers;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The command {@code table}, and the filters that it shares with other commands. */
class TableTest {
  @TempDir static Path shared;
  @TempDir Path folder;

  /**
   * Results on the numbers 2 to 13 with two seeds; 8 of them have one digit. "exact" scores 10 in 4
   * ms times the seed. "quick" scores 20 in 1 ms, but times out on 13. "trial:padding=5" scores 40.
   */
  private static Path results;

  @BeforeAll
  static void invent() throws IOException {
    results =
        Invented.write(
            shared,
            Invented.numbers(12),
            2,
            List.of("quick", "exact", "trial:padding=5"),
            (solver, number, seed) ->
                switch (solver) {
                  case 0 -> number == 12 ? Invented.Ending.TIMEOUT : Invented.Ending.scoring(20);
                  case 1 -> Invented.Ending.scoring(10).after(4 * seed);
                  default -> Invented.Ending.scoring(40).after(2.5);
                });
  }

  private List<Map<String, String>> csv(String flags) throws IOException {
    Path file = folder.resolve("table.csv");
    Cli.ok(("table %s --out %s " + flags).strip(), results, file);
    return Cli.rows(file);
  }

  private List<String> cells(String flags, String... names) throws IOException {
    return csv(flags).stream()
        .map(row -> Stream.of(names).map(row::get).collect(joining(" ")))
        .toList();
  }

  @Test
  void byRunIsOneFrameWithColumnsFeaturesMetricsAndOptions() throws IOException {
    List<Map<String, String>> rows = csv("--by run");
    List<Map<String, String>> stored = Cli.rows(results.resolve("runs.csv"));

    assertThat(rows)
        .extracting(row -> row.get("run"))
        .containsExactlyInAnyOrderElementsOf(stored.stream().map(row -> row.get("run")).toList());
    assertThat(rows.get(0).keySet()).containsAll(stored.get(0).keySet());
    assertThat(
            cells(
                "--by run --where instance=12 --where seed=2",
                "solver",
                "status",
                "score",
                "relative",
                "gap",
                "digits",
                "depth",
                "padding"))
        .containsExactly(
            "quick timeout  0  2 5 0",
            "exact ok 10 100 0 2 5 0",
            "trial:padding=5 ok 40 25 300 2 15 5");
  }

  @Test
  void bySolverFollowsTheRanking() throws IOException {
    assertThat(cells("", "rank", "solver", "solved", "runs", "failed"))
        .containsExactly("1 exact 24 24 0", "2 quick 22 24 2", "3 trial:padding=5 24 24 0");
    assertThat(cells("--rank-by time", "solver")).startsWith("quick");
  }

  @Test
  void aScoreThatWouldLeaveOutFailuresIsEmpty() throws IOException {
    assertThat(
            cells(
                "--by digits --solver quick --columns score,min:score,relative",
                "digits",
                "score",
                "min_score",
                "relative"))
        .containsExactly("1 20 20 50", "2   37.5");
  }

  @Test
  void statisticsCombineTheRunsOfACell() throws IOException {
    assertThat(
            cells(
                "--by instance --solver exact --where instance=1 --columns wall_ms,median:time,max:time,sum:time,typical:nodes",
                "wall_ms",
                "median_wall_ms",
                "max_wall_ms",
                "sum_wall_ms",
                "typical_nodes"))
        .containsExactly("6 6 8 12 " + Numbers.significant(Math.sqrt(4000.0 * 8000), 12));
  }

  @Test
  void theWideLayoutHasAColumnForEachSolver() throws IOException {
    assertThat(
            cells(
                "--by digits --layout wide --columns relative",
                "digits",
                "quick:relative",
                "exact:relative"))
        .containsExactly("1 50 100", "2 37.5 100");
  }

  @Test
  void theBestValueIsBoldUnlessItIncludesFailures() {
    assertThat(
            Cli.ok("table %s --by digits --columns min:time --format markdown", results)
                .lines()
                .skip(2))
        .containsExactly("| 1 | **1.00** | 4.00 | 2.50 |", "| 2 | 1.00\\* | 4.00 | **2.50** |");
  }

  @ParameterizedTest
  @CsvSource({
    "instance=3..5,18",
    "instance=11..,12",
    "instance=..1|12,12",
    "digits=2,24",
    "status=TIMEOUT,2",
    "solved=false,2",
    "padding=5.0,24",
    "solver=*a*,48",
    "wall_ms=2.5..4,36"
  })
  void conditionsTakeValuesRangesAndWildcards(String condition, int runs) throws IOException {
    assertThat(csv("--by run --where " + condition)).hasSize(runs);
  }

  @Test
  void filtersChangeNoValueInAnyCommand() throws IOException {
    String filters = " --solver tri* --solver quick --where digits=1 --where seed=2";
    assertThat(cells(filters.strip(), "solver", "relative"))
        .containsExactly("quick 50", "trial:padding=5 25");

    Path compared =
        Files.writeString(
            folder.resolve("compared.csv"), Cli.ok("compare %s --format csv" + filters, results));
    assertThat(Cli.rows(compared).get(0))
        .containsEntry("relative_percent", "25")
        .containsEntry("baseline_relative_percent", "50")
        .containsEntry("losses", "8");

    Cli.ok("report %s --charts lead --out %s" + filters, results, folder.resolve("report"));
    assertThat(Cli.rows(folder.resolve("report/summary.csv")).get(0))
        .containsEntry("relative_percent", "50")
        .containsEntry("trials", "8")
        .containsEntry("not_run", "0");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "--columns nodez; Did you mean 'nodes'",
        "--columns average:nodes; unknown statistic",
        "--columns median:status; not a number",
        "--by status; among the columns",
        "--where status=ok; depends on how a run came out",
        "--where digits=7; digits goes from 1 to 2",
        "--where digits=2..1; ends before it begins",
        "--solver z*; unknown solver",
        "--decimals 99; from 0 to 15",
        "--format html; unknown format"
      })
  void aWrongFlagIsRefusedWithItsCause(String flags, String cause) {
    assertThat(Cli.refused("table %s " + flags, results)).contains(cause);
  }

  @Test
  void aTableNeverReplacesTheResults() {
    assertThat(Cli.refused("table %s --by run --out %s", results, results.resolve("runs.csv")))
        .contains("is an input");
  }

  @Test
  void latexAlignsDecimalsAndCompilesWithAnyLabel() throws Exception {
    List<String> labels =
        List.of("[a]_b&c%d$e#f{g}h~i^j\\k", "*<|>\"--`", "焼きなまし法", "αβ é ð « ✓ 😀");
    DisplayTable table =
        new DisplayTable(
            List.of(
                new DisplayTable.Column("名前 %", false, labels),
                new DisplayTable.Column(
                    labels.get(0),
                    true,
                    List.of("-1.25", "10", "3.5*", "-"),
                    labels.get(2),
                    Set.of(0),
                    Optional.empty())));
    String latex =
        TableFormat.LATEX.write(
            List.of(new TitledTables("one\n\\two", List.of(table), List.of(), List.of())),
            note -> {});
    assertThat(latex)
        .contains(
            "\\toprule", "\\textbf{$-$1.25}", "10\\phantom{.00}", "3.5\\rlap{$^*$}\\phantom{0}");

    SharedData.requireProgram("pdflatex");
    Files.writeString(
        folder.resolve("paper.tex"),
        "\\documentclass{article}\\usepackage{booktabs}\\begin{document}\n"
            + latex
            + Cli.ok("compare %s --format latex", results)
            + Cli.ok("table %s --by digits --format latex", results)
            + "\\end{document}\n");
    Process tex =
        new ProcessBuilder("pdflatex", "-draftmode", "-interaction=nonstopmode", "paper.tex")
            .directory(folder.toFile())
            .redirectErrorStream(true)
            .start();
    String log = new String(tex.getInputStream().readAllBytes(), StandardCharsets.ISO_8859_1);
    assertThat(tex.waitFor()).as(log).isZero();
  }
}
