package dev.gauntlet.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;

import dev.gauntlet.SharedData;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Comparing, tuning, and the page in a browser. */
class CompareTest {
  private static final String NASTY = "<img src:x onerror:alert(1)></script>";

  @TempDir static Path folder;

  @BeforeAll
  static void run() {
    Cli.ok(
        "run --problems slide/graded --only 1-40 --solver bfs --solver a-star --solver beam:width=1|100 --program %s --node-limit 5k --out %s",
        NASTY + "=true", folder.resolve("a"));
  }

  @Test
  void failuresRankLastAndALossFailsTheGate() {
    Cli gate =
        Cli.run("compare %s --baseline a-star --by size --fail-on-regression", folder.resolve("a"));

    assertThat(gate.code()).isEqualTo(1);
    assertThat(gate.out())
        .containsPattern("all +bfs +worse +0/")
        .contains("(virtual best)", "that both solve", "moved most under bfs", "size=3x3");
    assertThat(Cli.ok("compare %s --baseline bfs --metric nodes --format csv", folder.resolve("a")))
        .contains("slide,all,a-star,bfs,nodes,better,");
    assertThat(Cli.ok("compare %s --baseline bfs --format latex", folder.resolve("a")))
        .contains("\\begin{tabular}", "\\textless{}img");
    assertThat(Cli.refused("compare %s --baseline bfs --metric nods", folder.resolve("a")))
        .contains("no run has a column or metric");
  }

  @Test
  void foldersPairByContentAndDifferencesGetAWarning() throws IOException {
    List<String> boards =
        new ArrayList<>(Files.readAllLines(Path.of("problems/slide/graded.txt")).subList(2, 5));
    Collections.reverse(boards);
    Cli.ok(
        "run --domain slide --problems %s --solver bfs --out %s",
        Files.write(folder.resolve("three.txt"), boards), folder.resolve("b"));

    assertThat(Cli.ok("compare %s %s --baseline bfs", folder.resolve("a"), folder.resolve("b")))
        .containsPattern("bfs \\(b\\) +cannot tell yet \\(too few instances\\) +0/3/0")
        .contains("the limits differ", "the data differs");
  }

  @Test
  void wordlePairsBySecret() {
    Cli.ok(
        "run --problems wordle/small --solver entropy --solver random --out %s",
        folder.resolve("w"));

    Matcher counts =
        Pattern.compile("(\\d+)/(\\d+)/(\\d+)")
            .matcher(Cli.ok("compare %s --baseline random", folder.resolve("w")));
    assertThat(counts.find()).isTrue();
    assertThat(IntStream.of(1, 2, 3).map(group -> Integer.parseInt(counts.group(group))).sum())
        .isEqualTo(58);
  }

  @Test
  void tuningFindsTheWideBeamAndResumesToTheSameWinner() throws IOException {
    String tune =
        "tune --problems slide/graded --only 21-50 --solver beam:width=1|2|300 --node-limit 100k --out %s";
    assertThat(Cli.ok(tune, folder.resolve("t")).lines())
        .last()
        .isEqualTo("--solver beam:width=300");
    Function<Path, Set<String>> instances =
        file ->
            assertDoesNotThrow(() -> Cli.rows(file)).stream()
                .map(row -> row.get("instance"))
                .collect(toSet());
    assertThat(instances.apply(folder.resolve("t/confirmation/runs.csv")))
        .isNotEmpty()
        .doesNotContainAnyElementsOf(instances.apply(folder.resolve("t/race/runs.csv")));

    String rows = Files.readString(folder.resolve("t/race/runs.csv"));
    assertThat(Cli.ok(tune, folder.resolve("t"))).endsWith("--solver beam:width=300\n");
    assertThat(folder.resolve("t/race/runs.csv")).hasContent(rows);
  }

  @Test
  void aReportCanBeCutToOneSolverThatSolvedNothing() {
    assertThat(folder.resolve("a/charts"))
        .isDirectoryContaining("glob:**sweep-width.csv")
        .isDirectoryContaining("glob:**heat-map.png")
        .isDirectoryContaining("glob:**paired.svg");

    assertThat(
            Cli.ok(
                "report %s --solver %s --title Mine --size 600x400 --out %s",
                folder.resolve("a"), NASTY, folder.resolve("none")))
        .contains("0/40")
        .doesNotContain("bfs");
    assertThat(folder.resolve("none/report.html")).content(UTF_8).contains("<title>Mine</title>");
  }

  /** The page's own policy turns any request into an error on the console. */
  @Test
  void thePageSortsFiltersAndOpensARowInABrowser() throws Exception {
    SharedData.requireProgram("chromium");
    Path page =
        Files.writeString(
            folder.resolve("driven.html"),
            Files.readString(folder.resolve("a/report.html"))
                .replace(
                    "</body>",
                    """
        <script>
          const seen = [];
          const type = text => { const box = document.getElementById('filter'); box.value = text; box.dispatchEvent(new Event('input')); };
          const column = index => [...document.querySelectorAll('#runs tr.run')].map(row => row.cells[index].textContent);
          type('a-star ok');
          seen.push([...new Set(column(2))].join());
          const score = document.querySelectorAll('#runs th')[5];
          score.click(); score.click();
          seen.push(column(5).every((value, index, all) => index == 0 || +all[index - 1] >= +value));
          document.querySelector('#runs tr.run').click();
          seen.push(/^Answer: [LRUD]+/.test(document.querySelector('.detail').textContent));
          type('onerror');
          seen.push(column(2).length, document.querySelectorAll('td img').length);
          document.title = 'SEEN ' + seen.join(' ');
        </script></body>"""));
    Process browser =
        new ProcessBuilder(
                "chromium",
                "--headless",
                "--no-sandbox",
                "--disable-gpu",
                "--disable-background-networking",
                "--host-resolver-rules=MAP * ~NOTFOUND",
                "--enable-logging=stderr",
                "--user-data-dir=" + folder.resolve("profile"),
                "--dump-dom",
                page.toUri().toString())
            .redirectError(folder.resolve("console").toFile())
            .start();

    assertThat(browser.inputReader(UTF_8).lines().filter(line -> line.contains("<title>")).toList())
        .first()
        .asString()
        .contains("SEEN a-star true true 40 0");
    assertThat(browser.waitFor()).isZero();
    assertThat(folder.resolve("console")).content(ISO_8859_1).doesNotContain(":CONSOLE");
  }
}
