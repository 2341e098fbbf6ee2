package dev.gauntlet.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gauntlet.cli.Cli;
import dev.gauntlet.report.Invented.Ending;
import dev.gauntlet.stats.Conclusion;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Reports on the odd shapes that results can have. */
class ReportTest {
  private static final List<String> TWO = List.of("old", "new");

  @TempDir Path folder;

  /** Returns the page without its pictures. Every chart with data must have been drawn. */
  private String report(int instances, List<String> labels, Invented.Story story)
      throws IOException {
    Path results = Invented.write(folder, Invented.numbers(instances), 1, labels, story);
    Cli ran = Cli.run("report %s --size 400x240", results);
    assertThat(ran.code()).as(ran.err()).isZero();
    assertThat(ran.err()).doesNotContain("could not be drawn");
    String page = Files.readString(results.resolve("report.html")).replaceAll("base64,[^\"]*", "");
    assertThat(ran.out() + page).doesNotContain("NaN", "Infinity");
    return page;
  }

  private List<String> charts() throws IOException {
    try (Stream<Path> files = Files.list(folder.resolve("out/charts"))) {
      return files
          .map(file -> file.getFileName().toString())
          .filter(name -> name.endsWith(".png"))
          .map(name -> name.replaceAll("^divisor-|\\.png$", ""))
          .toList();
    }
  }

  @Test
  void oneSolverGetsNoChartsThatCompare() throws IOException {
    assertThat(
            report(
                8, List.of("only"), (solver, number, seed) -> Ending.scoring(number).after(number)))
        .contains("only");
    assertThat(Cli.rows(folder.resolve("out/summary.csv")).get(0))
        .containsEntry("solved", "8")
        .containsEntry("rank", "1");
    assertThat(charts()).containsExactlyInAnyOrder("solved-by-time", "solved-by-nodes");
  }

  @Test
  void oneInstanceGetsBarsAndNoVerdict() throws IOException {
    assertThat(report(1, TWO, (solver, number, seed) -> Ending.scoring(solver).after(1 + solver)))
        .contains(Conclusion.UNDECIDED.toString());
    assertThat(charts()).containsExactlyInAnyOrder("ranking", "solved-by-time", "solved-by-nodes");
  }

  @Test
  void ofThirtySolversTheBestHaveColoursAndAllHaveData() throws IOException {
    List<String> labels =
        IntStream.rangeClosed(1, 30).mapToObj(each -> "trial:padding=" + each).toList();
    assertThat(
            report(
                8,
                labels,
                (solver, number, seed) ->
                    Ending.scoring(100 + number - solver).after(number + solver)))
        .contains("the best others are in colour");
    assertThat(charts()).contains("sweep-padding", "heat-map", "profile", "paired");
    assertThat(Cli.rows(folder.resolve("out/charts/divisor-profile.csv")))
        .extracting(row -> row.get("series"))
        .containsAll(labels);
    assertThat(Cli.rows(folder.resolve("out/summary.csv")).get(0))
        .containsEntry("solver", "trial:padding=30");
  }

  @Test
  void whenAllRunsFailThePageSaysHow() throws IOException {
    assertThat(report(8, TWO, (solver, number, seed) -> Ending.TIMEOUT)).contains("too slow");
    assertThat(Cli.rows(folder.resolve("out/summary.csv")))
        .allSatisfy(
            row -> assertThat(row).containsEntry("timeout", "8").containsEntry("rank", "1"));
    assertThat(folder.resolve("out/charts")).doesNotExist();
  }

  @Test
  void scoresOfZeroAreAllTheBest() throws IOException {
    report(8, TWO, (solver, number, seed) -> Ending.scoring(0).after(0));
    assertThat(Cli.rows(folder.resolve("out/summary.csv")))
        .allSatisfy(
            row ->
                assertThat(row)
                    .containsEntry("best", "8")
                    .containsEntry("relative_percent", "100"));
  }

  @Test
  void labelledSolversThatDifferInANumberGetASweepChart() throws IOException {
    report(
        2,
        List.of("trial", "trial:padding=5", "b=trial:padding=50"),
        (solver, number, seed) -> Ending.scoring(3 - solver));
    assertThat(Cli.rows(folder.resolve("out/charts/divisor-sweep-padding.csv")))
        .extracting(row -> row.get("padding"))
        .containsOnly("0", "5", "50");
  }

  @Test
  void aSolverMayBeLabelledWithADash() throws IOException {
    report(2, List.of("-"), (solver, number, seed) -> Ending.scoring(2));
    assertThat(Cli.rows(folder.resolve("out/summary.csv"))).hasSize(1);
  }

  @Test
  void aReportTakesSolversATitleAndASize() throws IOException {
    Path results = Invented.write(folder, "2", 1, TWO, (solver, number, seed) -> Ending.scoring(2));
    assertThat(Cli.ok("report %s --solver new --title Mine --size 300x200", results))
        .doesNotContain(" old ");
    assertThat(results.resolve("report.html")).content(UTF_8).contains("<title>Mine</title>");
    BufferedImage chart =
        ImageIO.read(results.resolve("charts/divisor-solved-by-time.png").toFile());
    assertThat(List.of(chart.getWidth(), chart.getHeight())).containsExactly(600, 400);
    assertThat(Cli.refused("report %s --size 300", results)).contains("a width and a height");
  }

  @Test
  void thePageNamesTheGamesThatAWordleStrategyLoses() throws IOException {
    Path words =
        Files.writeString(
            folder.resolve("words.txt"), "batch\ncatch\nhatch\nlatch\nmatch\npatch\nwatch\n");

    Cli.ok(
        "run --domain wordle --problems %s --solver parts --jobs 1 --out %s",
        words, folder.resolve("out"));

    assertThat(folder.resolve("out/report.html"))
        .content(UTF_8)
        .containsPattern("(\\watch) failed with 7 guesses: (\\watch,){6}\\1");
  }

  @Test
  void thePlayersOfAMatchHaveRowsInTheSummaryAndCanBePicked() throws IOException {
    Path results = folder.resolve("match");
    Cli.ok(
        "match --domain uttt --solver random --solver alpha-beta --move-nodes 500 --games 2 --jobs 1 --out %s",
        results);
    assertThat(Cli.rows(results.resolve("summary.csv")))
        .extracting(
            row ->
                String.join(
                    " ",
                    row.get("rank"),
                    row.get("solver"),
                    row.get("trials"),
                    row.get("wins"),
                    row.get("elo")))
        .containsExactly("1 alpha-beta 2 2 inf", "2 random 2 0 -inf");

    Cli.ok("report %s --solver random", results);
    assertThat(Cli.rows(results.resolve("summary.csv")))
        .singleElement()
        .satisfies(
            row -> assertThat(row).containsEntry("solver", "random").containsEntry("losses", "2"));
    assertThat(Cli.ok("table %s --format csv", results).lines()).hasSize(3);
  }
}
