package dev.gauntlet.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.gauntlet.SharedData;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The commands, from flags to files, on slide puzzles. */
class CommandsTest {
  /** The boards take 2 moves (RR), 2 moves (DD), and none of any length. */
  private static final String BOARDS = "9 9 9 9\n3\n3,3,123456078\n3,3,120453786\n3,3,213456780\n";

  @TempDir Path folder;
  private Path boards;
  private Path out;

  @BeforeEach
  void saveBoards() throws IOException {
    boards = Files.writeString(folder.resolve("boards.txt"), BOARDS);
    out = folder.resolve("out");
  }

  private String run(String flags) {
    return Cli.ok("run --domain slide --problems %s --out %s " + flags, boards, out);
  }

  @Test
  void aRunLeavesItsRowsSummaryChartsAndPage() throws IOException {
    run("--solver bfs --solver <b>=ida-star");

    assertThat(Cli.rows(out.resolve("summary.csv")))
        .allSatisfy(
            row -> assertThat(row).containsEntry("solved", "3").containsEntry("points", "0.02"))
        .extracting(
            row -> row.get("ok"), row -> row.get("unsolvable"), row -> row.get("total_score"))
        .containsExactly(tuple("2", "1", "4"), tuple("2", "1", "4"));
    assertThat(out.resolve("charts/slide-solved-by-nodes.png")).isNotEmptyFile();
    assertThat(out.resolve("charts/slide-solved-by-nodes.svg")).isNotEmptyFile();
    assertThat(out.resolve("report.html")).content(UTF_8).contains("&lt;b&gt;");

    String summary = Files.readString(out.resolve("summary.csv"));
    Cli.ok("report %s --out %s", out, folder.resolve("again"));
    assertThat(folder.resolve("again/summary.csv")).hasContent(summary);
  }

  @Test
  void exportedAnswersPassTheCheckAndCanBeShown() throws IOException {
    run("--solver bfs");
    String answers = Cli.ok("export %s", out);

    assertThat(answers).isEqualTo("RR\nDD\n\n");
    Path file = Files.writeString(folder.resolve("answers.txt"), answers);
    assertThat(Cli.ok("check --domain slide --problems %s --answers %s", boards, file))
        .contains("2 valid, 0 invalid, 1 of 3 unanswered", "0.02 points");
    assertThat(Cli.ok("show %s --only 2", out)).contains("bfs: ok", "moves: 2");
  }

  @Test
  void anExportKeepsWithinTheBudgetsAndSaysSo() throws IOException {
    Files.writeString(boards, BOARDS.replace("9 9 9 9", "9 1 9 9"));
    run("--solver bfs");

    Cli export = Cli.run("export %s", out);
    assertThat(export.out()).isEqualTo("\nDD\n\n");
    assertThat(export.err()).contains("left out: 1", "0.01 points");
  }

  @Test
  void aWrongAnswerFailsTheCheck() throws IOException {
    Path file = Files.writeString(folder.resolve("answers.txt"), "RR\nDL\n");

    Cli check = Cli.run("check --domain slide --problems %s --answers %s", boards, file);
    assertThat(check.code()).isEqualTo(1);
    assertThat(check.out()).contains("answers.txt:2: invalid for instance 2");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "3,3,123456078|3,3,123456077|3",
        "3,3,120453786|3,3,1204537|4",
        "3,3,120453786|7,3,120453786|4"
      })
  void aBadBoardIsRefusedWithItsLineBeforeAnythingRuns(String good, String bad, int line)
      throws IOException {
    Files.writeString(boards, BOARDS.replace(good, bad));

    assertThat(Cli.refused("run --domain slide --problems %s --solver bfs --out %s", boards, out))
        .contains("boards.txt:" + line + ": ");
    assertThat(out).doesNotExist();
  }

  @Test
  void anUnknownNameGetsTheNearest() {
    assertThat(Cli.refused("run --problems slide/graded --solver a-star:wieght=2"))
        .contains("Did you mean 'weight'?");
  }

  @ParameterizedTest
  @ValueSource(strings = {"run", "check", "export", "report", "list", "generate", "show"})
  void helpHasAnExample(String command) {
    assertThat(Cli.ok(command + " --help")).contains("Example:", "  gauntlet " + command);
  }

  @Test
  void theClassicsGiveTheSameRowsAtAnyJobsAndTheOptimalOnesAgree() throws IOException {
    List<List<Map<String, String>>> byJobs = new ArrayList<>();
    for (int jobs = 1; jobs <= 2; jobs++) {
      Path results = folder.resolve("jobs" + jobs);
      Cli.ok(
          "run slide-classics --problems %s --only 1-120 --where size=3x3|3x4|4x3 --node-limit 50k --no-report --jobs %s --out %s"
              + (jobs == 1 ? " --solver hill-climb --solver a-star" : ""),
          SharedData.file("slide/devquiz2011-problems.txt"),
          jobs,
          results);
      List<Map<String, String>> rows = Cli.rows(results.resolve("runs.csv"));
      rows.forEach(
          row -> row.keySet().removeAll(Set.of("wall_ms", "cpu_ms", "setup_ms", "peak_mb")));
      byJobs.add(rows);
    }

    assertThat(byJobs.get(0)).isNotEmpty().isSubsetOf(byJobs.get(1));
    assertThat(
            byJobs.get(1).stream()
                .filter(row -> row.get("proven").equals("true"))
                .collect(
                    groupingBy(
                        row -> row.get("instance"), mapping(row -> row.get("score"), toSet()))))
        .isNotEmpty()
        .allSatisfy((instance, lengths) -> assertThat(lengths).hasSize(1));
  }
}
