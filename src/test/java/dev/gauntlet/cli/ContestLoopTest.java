package dev.gauntlet.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.contentOf;

import dev.gauntlet.divisor.Plans;
import dev.gauntlet.experiment.Experiment;
import dev.gauntlet.plugin.Registry;
import dev.gauntlet.results.folder.FolderLock;
import dev.gauntlet.runner.Runner;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Two versions of a program that print their input, changed in some way, as their score. */
class ContestLoopTest {
  private static final String SCORER =
      "echo \"<svg>$(cat $1)</svg>\" > vis.svg; echo Score = $(cat $1)";

  @TempDir Path folder;
  private Path first;
  private Path second;

  @BeforeEach
  void runTwoVersions() throws IOException {
    for (int number : new int[] {0, 1, 7}) {
      StoredBatch.save(folder.resolve("in/000" + number + ".txt"), (10 * number + 40) + "\n");
    }
    Files.writeString(folder.resolve("score.sh"), SCORER);
    Files.writeString(
        folder.resolve("e.toml"),
        """
        domain = "scored"
        problems = ["in"]
        program = ["mine=sh solve.sh"]
        with = { scorer = "sh score.sh {output}", features = "n" }
        """);
    first = run("001-e", "read n\necho $n\n");
    second =
        run(
            "002-e",
            "read n\necho tried $n >&2\n[ $n = 40 ] && exit 3\necho $((n == 110 ? 55 : n + 1))\n");
  }

  private Path run(String name, String program) throws IOException {
    Files.writeString(folder.resolve("solve.sh"), program);
    Path out = folder.resolve("results").resolve(name);
    Cli.ok("run %s --no-report --out %s", folder.resolve("e.toml"), out);
    return out;
  }

  private List<String> cases(Path results, String flags) throws IOException {
    Path table =
        Files.writeString(
            folder.resolve("cases.csv"),
            Cli.ok(("cases %s --format csv " + flags).strip(), results));
    return Cli.rows(table).stream()
        .map(
            row ->
                Stream.of("name", "status", "score", "relative")
                    .map(row::get)
                    .collect(Collectors.joining(" ")))
        .toList();
  }

  @Test
  void casesAreMeasuredAgainstAllVersionsAndShownAsFilesWithoutRunningAnything()
      throws IOException {
    Files.delete(folder.resolve("score.sh"));

    assertThat(cases(second, "--worst 2")).containsExactly("0000 crashed  0", "0007 ok 55 50");
    assertThat(cases(second, "--failed")).containsExactly("0000 crashed  0");
    assertThat(cases(second, "--where n=50..100")).containsExactly("0001 ok 51 100");

    Path shown = folder.resolve("case");
    Cli.ok("show %s --only 0007 --out %s", second, shown);
    assertThat(
            Stream.of("input.txt", "output.txt", "stderr.txt", "vis.svg")
                .map(name -> contentOf(shown.resolve(name).toFile())))
        .containsExactly("110\n", "55\n", "tried 110\n", "<svg>55</svg>\n");
    Cli.ok("show %s --out %s", second, shown);
    assertThat(shown.resolve("stderr.txt")).hasContent("tried 40");
    assertThat(shown.resolve("vis.svg")).doesNotExist();

    assertThat(Cli.ok("source %s", first)).isEqualTo("read n\necho $n\n");
    assertThat(Cli.ok("diff %s %s", first, second))
        .contains("@@ -1,2 +1,4 @@\n read n\n-echo $n\n+echo tried");
  }

  @Test
  void aMendedScorerRescoresTheAnswersAndTheFolderThenResumes() throws IOException {
    List<String> before = Files.readAllLines(second.resolve("runs.csv"));
    Files.writeString(folder.resolve("score.sh"), "echo Usage: score FILE");
    assertThat(Cli.refused("rescore %s", second)).contains("nothing was changed", "Usage");
    assertThat(Files.readAllLines(second.resolve("runs.csv"))).isEqualTo(before);

    Files.writeString(
        folder.resolve("score.sh"),
        "[ $(cat $1) = 51 ] && echo wrong && exit; echo new > vis.svg; echo Score = $(cat $1)000000000.5");
    assertThat(Cli.ok("rescore %s %s --with sense=min", first, second))
        .contains("001-e: 3 scores changed", "002-e: 2 scores changed");

    assertThat(cases(second, ""))
        .containsExactly("0000 crashed  0", "0001 invalid  0", "0007 ok 55000000000.5 100");
    assertThat(Files.readAllLines(second.resolve("runs.csv.bak"))).isEqualTo(before);
    Cli.ok("show %s --only 0007 --out %s", second, folder.resolve("case"));
    assertThat(folder.resolve("case/vis.svg")).hasContent("new");
    assertThat(folder.resolve("case/stderr.txt")).hasContent("tried 110");
    assertThat(
            Cli.run(
                    "run %s --with sense=min --no-report --out %s",
                    folder.resolve("e.toml"), second)
                .err())
        .contains("3 already there");

    Files.writeString(folder.resolve("score.sh"), SCORER);
    Cli.ok("rescore %s --with sense=max", second);
    assertThat(Files.readAllLines(second.resolve("runs.csv"))).isEqualTo(before);
  }

  @Test
  void theScorerOfAFolderFromElsewhereIsRunOnlyIfTheUserGivesIt() throws IOException {
    Path copy = folder.resolve("copy");
    FileUtils.copyDirectory(first.toFile(), copy.toFile());

    assertThat(Cli.refused("rescore %s", copy)).contains("--with");
    assertThat(Cli.ok("rescore %s --with %s", copy, "scorer=sed s/^/Score=1/ {output}"))
        .contains("3 scores changed");
  }

  @Test
  void aFolderIsFoundByItsNumberAsTheLastAndAsTheBest() {
    FolderNames names = new FolderNames(folder.resolve("results"), new Registry(), note -> {});

    assertThat(Stream.of("1", "002", "last", "best").map(Path::of).map(names::toRead))
        .containsExactly(first, second, second, first);
    assertThatThrownBy(() -> names.toRead(Path.of("3")))
        .hasMessageContaining("no such results folder");
  }

  @Test
  void aTerminalGetsALineForEachCaseAndEachFailure() throws Exception {
    Experiment experiment =
        Plans.planner()
            .plan(
                folder.resolve("e.toml").toString(), Plans.flags("out " + folder.resolve("live")));
    StringWriter terminal = new StringWriter();
    try (FolderLock lock = FolderLock.of(experiment)) {
      new Runner(experiment, new PrintWriter(terminal), true).run(lock, "gauntlet run");
    }

    assertThat(terminal.toString())
        .containsPattern("0007 +55 +100.00% +[\\d.]+m?s")
        .containsPattern("0000 +crashed .*exit code 3");
  }

  @Test
  void scoresFromAnotherScorerAreNotTakenForAChangeOfTheSolver() throws IOException {
    Files.writeString(folder.resolve("score.sh"), "echo Score = $(($(cat $1) / 2))");
    Path third = run("003-e", "read n\necho $n\n");
    Path results = folder.resolve("results");

    Cli history = Cli.run("history %s --no-report", results);
    assertThat(history.out()).doesNotContain("in 003-e");
    assertThat(history.err()).contains("has changed in 003-e", "rescore");
    assertThat(cases(third, "--worst 1")).singleElement().asString().endsWith(" 100");
    assertThat(new FolderNames(results, new Registry(), note -> {}).toRead(Path.of("best")))
        .isEqualTo(third);

    Cli.ok("rescore %s %s", first, second);
    assertThat(Cli.ok("history %s --no-report", results)).contains("in 003-e: better");
  }
}
