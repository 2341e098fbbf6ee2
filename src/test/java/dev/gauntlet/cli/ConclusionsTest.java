package dev.gauntlet.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gauntlet.analysis.Analysis;
import dev.gauntlet.analysis.Grade;
import dev.gauntlet.analysis.LoadedFolder;
import dev.gauntlet.analysis.Measure;
import dev.gauntlet.analysis.Ranking;
import dev.gauntlet.plugin.Registry;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Real batches whose winner is plain, from the command line to summary.csv and the gate. */
class ConclusionsTest {
  @TempDir Path folder;

  private List<Map<String, String>> run(String flags, Object... values) throws IOException {
    Cli.ok("run --out " + folder.resolve("out") + " " + flags, values);
    return summary();
  }

  private List<Map<String, String>> summary() throws IOException {
    return Cli.rows(folder.resolve("out/summary.csv"));
  }

  private static List<String> column(List<Map<String, String>> rows, String name) {
    return rows.stream().map(row -> row.get(name)).toList();
  }

  private Map<String, String> compare() throws IOException {
    return Cli.rows(
            Files.writeString(
                folder.resolve("compare.csv"),
                Cli.ok("compare %s --format csv", folder.resolve("out"))))
        .get(0);
  }

  /** Runs two programs on inputs that a scorer reads back as the score. */
  private List<Map<String, String>> runScored(
      List<String> inputs, String one, String other, String flags) throws IOException {
    Path in = Files.createDirectory(folder.resolve("in"));
    for (int index = 0; index < inputs.size(); index++) {
      Files.writeString(in.resolve(index + ".txt"), inputs.get(index) + "\n");
    }
    return run(
        "--domain scored --problems %s --with %s --program %s --program %s " + flags,
        in,
        "scorer=sed 's/^/Score = /' {output}",
        one,
        other);
  }

  @Test
  void onlyAMoveThatKeepsTheKnownValueSolvesAPosition() throws IOException {
    List<Map<String, String>> rows =
        run("--problems uttt/puzzles --solver random --solver alpha-beta --node-limit 2k");
    assertThat(column(rows, "solver")).containsExactly("alpha-beta", "random");
    assertThat(rows.get(1)).containsEntry("ok", "60");
    assertThat(Integer.parseInt(rows.get(1).get("solved"))).isLessThan(18);
  }

  @Test
  void exactSolversRankByNodesAndAGridConfirmsThatThereIsNoPath() throws IOException {
    Path map =
        Files.writeString(
            folder.resolve("walled.txt"), "........#.\n........#.\n........#.\n0,0 7,2\n0,1 9,1\n");
    List<Map<String, String>> rows =
        run("--domain grid --problems %s --solver bfs --solver a-star --node-limit 100k", map);
    assertThat(column(rows, "solver")).containsExactly("a-star", "bfs");
    assertThat(rows)
        .allSatisfy(
            row ->
                assertThat(row)
                    .containsEntry("unsolvable", "1")
                    .containsEntry("solved", "2")
                    .containsEntry("relative_percent", "100"));
  }

  @Test
  void oneHugeInstanceDecidesOnlyIfTheUserRanksByTheTotal() throws IOException {
    List<String> inputs =
        Stream.concat(
                IntStream.range(0, 19).mapToObj(each -> (100 + each) + " " + (50 + each)),
                Stream.of("1000000 1010000"))
            .toList();
    assertThat(
            column(
                runScored(inputs, "good=cut -d ' ' -f 1", "bad=cut -d ' ' -f 2", "--rank-by total"),
                "solver"))
        .containsExactly("bad", "good");
    assertThat(compare())
        .containsEntry("measure", "total")
        .containsEntry("verdict", "cannot tell yet");
    Cli.ok("report %s --rank-by relative", folder.resolve("out"));
    assertThat(column(summary(), "solver")).containsExactly("good", "bad");
    assertThat(
            Cli.run("compare %s --rank-by relative --fail-on-regression", folder.resolve("out"))
                .code())
        .isEqualTo(1);
  }

  @Test
  void aSmallGainDoesNotPayForIllegalAnswersOnATenth() throws IOException {
    List<String> inputs = IntStream.rangeClosed(1001, 1100).mapToObj(Integer::toString).toList();
    List<Map<String, String>> rows =
        runScored(
            inputs,
            "old=cat",
            "new=awk '{ print ($1 % 10 ? $1 + 10 : 0) }'",
            "--with invalid-score=0");
    assertThat(column(rows, "solver")).containsExactly("old", "new");
    assertThat(compare())
        .containsEntry("verdict", "worse")
        .containsEntry("wins", "90")
        .containsEntry("losses", "10");
    assertThat(Cli.run("compare %s --fail-on-regression", folder.resolve("out")).code())
        .isEqualTo(1);
  }

  @Test
  void claimsSolveNothing() throws IOException {
    List<Map<String, String>> rows =
        run(
            "--problems slide/graded --only 21-40 --program %s --solver ida-star:max-depth=5|1000 --node-limit 10k",
            "liar=sh -c 'echo unsolvable = true >&2'");
    assertThat(column(rows, "solver"))
        .containsExactly("ida-star:max-depth=1000", "ida-star:max-depth=5", "liar");
    assertThat(column(rows, "rank")).containsExactly("1", "2", "3");
    assertThat(column(rows, "measure")).containsOnly("points");
    Ranking byRelative =
        Analysis.of(
                List.of(folder.resolve("out")),
                new Registry(),
                Optional.of(Measure.parse("relative")))
            .rankings()
            .get(0);
    assertThat(byRelative.criteria().levels().get(0).name()).isEqualTo("relative");
    assertThat(rows.subList(1, 3))
        .allSatisfy(
            row ->
                assertThat(row)
                    .containsEntry("solved", "0")
                    .containsEntry("relative_percent", "0"));
    LoadedFolder loaded =
        Analysis.of(List.of(folder.resolve("out")), new Registry()).folders().get(0);
    assertThat(loaded.trials(loaded.folder().manifest().sets().get(0).source(), "liar"))
        .hasSize(20)
        .allMatch(trial -> trial.grade() == Grade.REFUTED_UNSOLVABLE);
  }

  @Test
  void aTargetIsCountedInTheSummaryAndInTheSuccessChart() throws IOException {
    Path model = Files.writeString(folder.resolve("ring.txt"), "4 4\n1 2 1\n2 3 1\n3 4 1\n4 1 1\n");
    List<Map<String, String>> rows =
        run(
            "--domain qubo --problems %s --program %s --program %s --target 2 --seeds 4",
            model, "hits=echo 1000", "misses=echo 0000");
    assertThat(column(rows, "success_rate")).containsExactly("1", "0");
    assertThat(Cli.rows(folder.resolve("out/charts/qubo-success-by-time.csv")))
        .hasSize(8)
        .allMatch(row -> row.get("success_ms").isEmpty() == row.get("series").equals("misses"));
  }
}
