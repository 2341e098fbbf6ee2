package dev.gauntlet.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The command {@code tune}, mostly on programs that print their own score. */
class TuneTest {
  @TempDir Path folder;

  private Path out() {
    return folder.resolve("t");
  }

  private Path inputs(int count) throws IOException {
    for (int number = 1; number <= count; number++) {
      StoredBatch.save(folder.resolve("in/" + number + ".txt"), number + "\n");
    }
    return folder.resolve("in");
  }

  /** Tunes an awk expression, and returns the lines of the output. */
  private List<String> tune(int instances, String score, String flags) throws IOException {
    return Cli.ok(
            "tune --domain scored --problems %s --with %s --with scorer-folder=empty --program %s --no-report --out %s "
                + flags,
            inputs(instances),
            "scorer=sed s/^/Score=/ {output}",
            "p=awk '{ print " + score + " }'",
            out())
        .lines()
        .toList();
  }

  private static String last(List<String> lines) {
    return lines.get(lines.size() - 1);
  }

  private List<String> column(String part, String file, String name) throws IOException {
    try (Stream<Path> parts = Files.list(out())) {
      Path found =
          parts
              .filter(each -> each.getFileName().toString().startsWith(part))
              .findFirst()
              .orElseThrow();
      return Cli.rows(found.resolve(file)).stream().map(row -> row.get(name)).toList();
    }
  }

  @Test
  void aBudgetInRunsFindsTheOptimumAndMoreRunsOnlyAddToIt() throws IOException {
    String score = "$1 * (200 - ({a} - 7)^2 - 3 * ({b} - 2)^2 + 0 * {c})";
    String flags = "--param p:a=1..9,b=1..9 --param p:c=0.9991..0.9999 --start p:a=1,b=5 --runs ";
    List<String> first = tune(15, score, flags + 40);
    List<String> runs = column("race", "runs.csv", "run");
    assertThat(runs).hasSize(32);
    String rounds = Files.readString(out().resolve("rounds.csv"));
    assertThat(last(tune(15, score, flags + 40))).isEqualTo(last(first));
    assertThat(out().resolve("rounds.csv")).hasContent(rounds);
    assertThat(column("race", "runs.csv", "run")).isEqualTo(runs);

    List<String> longer = tune(15, score, flags + 80);

    assertThat(column("race", "runs.csv", "run"))
        .hasSize(64)
        .startsWith(runs.toArray(String[]::new));
    assertThat(longer).contains("The winner is confirmed:");
    assertThat(last(longer)).containsPattern("--param p:a=7 --param p:b=2 --param p:c=0.999[1-9]");
    assertThat(longer.stream().filter(line -> line.matches("[abc] .*")).map(line -> line.charAt(0)))
        .containsExactly('b', 'a', 'c');
    assertThat(column("confirmation", "runs.csv", "instance"))
        .isNotEmpty()
        .doesNotContainAnyElementsOf(column("race", "runs.csv", "instance"));
  }

  @Test
  void oneInstanceIsConfirmedOnOtherSeedsAndAWinnerThatLosesIsNotRecommended() throws IOException {
    List<String> lines =
        tune(
            1,
            "({x} == 5000 ? 9 : 1) + 0 * {seed}",
            "--param p:x=1..1001 --start p:x=5000 --candidates 2 --runs 30");

    assertThat(last(lines)).endsWith("p:x=5000");
    assertThat(column("confirmation", "runs.csv", "seed"))
        .isNotEmpty()
        .doesNotContainAnyElementsOf(column("race", "runs.csv", "seed"));
  }

  @Test
  void aBaselineThatDiffersOnlyInAFixedOptionIsTestedAndMayChange() throws IOException {
    String flags = "--param p:x=1|2,k=3 --runs 20 --start p:x=2,k=";

    assertThat(last(tune(10, "{x} * {k}", flags + 7))).contains("p:k=7");
    assertThat(last(tune(10, "{x} * {k}", flags + 1))).contains("p:k=3");
  }

  @Test
  void anExperimentFileGivesThePresentValuesAndIsBuiltOnce() throws IOException {
    inputs(10);
    Path file =
        Files.writeString(
            folder.resolve("e.toml"),
            """
            domain = "scored"
            problems = ["in"]
            build = "echo built >> builds"
            program = ["p=echo {tens}{ones}"]
            param = ["p:tens=4", "p:ones=5"]
            with = { scorer = "sed s/^/Score=/ {output}", sense = "min" }
            """);

    String printed = Cli.ok("tune %s --param p:ones=3|9 --total-time 1h --out %s", file, out());

    assertThat(printed)
        .containsPattern("ones +5 +3")
        .endsWith("--param p:tens=4 --param p:ones=3\n");
    assertThat(Files.readAllLines(folder.resolve("builds"))).hasSize(1);
    assertThat(out().resolve("charts/progress.png")).isNotEmptyFile();
    assertThat(Cli.rows(out().resolve("charts/options.csv")))
        .extracting(row -> row.get("option ones"))
        .containsOnly("3", "9");
  }

  @Test
  void theTotalTimeEndsARunThatWouldLastFarLonger() throws IOException {
    Path pids = folder.resolve("pids");
    assertThat(
            Cli.refused(
                "tune --problems slide/graded --program %s --param p:k=1|2 --time-limit 1h --total-time 1s --out %s",
                "p=sh -c 'echo $$ >> " + pids + "; exec sleep 600{k}'", out()))
        .contains("the budget ended before any run did");
    for (String pid : Files.exists(pids) ? Files.readAllLines(pids) : List.<String>of()) {
      ProcessHandle.of(Long.parseLong(pid))
          .ifPresent(process -> assertThat(process.onExit()).succeedsWithin(Duration.ofMinutes(1)));
    }
  }

  @Test
  void aSolverWithNoRangesIsTunedOverItsDeclarations() {
    Cli tuned =
        Cli.run(
            "tune --problems slide/graded --only 21-40 --solver beam --start beam:width=1 --node-limit 20k --runs 60 --jobs 1 --no-report --out %s",
            out());

    assertThat(tuned.err()).contains("width=1..");
    assertThat(tuned.out()).contains("The winner is confirmed:\n--solver beam:heuristic=");
  }

  @Test
  void gameSolversAreTunedByMatchesOnOpeningsThatTheConfirmationDoesNotUse() throws IOException {
    Path openings =
        Files.writeString(
            folder.resolve("openings.csv"), "moves\n44 33\n40 31\n00 01\n44 35\n88 66\n");
    Cli.ok(
        "tune --domain uttt --solver alpha-beta:depth=1|4 --start depth=2 --move-nodes 2k --openings %s --runs 30 --jobs 1 --no-report --out %s",
        openings, out());

    assertThat(Set.copyOf(column("confirmation", "games.csv", "opening")))
        .hasSize(2)
        .doesNotContainAnyElementsOf(column("race", "games.csv", "opening"));
  }

  @Test
  void whatCannotBeRacedIsRefusedBeforeAnyRun() {
    String tune = "tune --problems slide/graded --out %s --solver ";
    assertThat(Cli.refused(tune + "beam:width=-9|1", out())).contains("width");
    assertThat(Cli.refused(tune + "beam:width=1.0..9.0", out())).contains("whole number");
    assertThat(Cli.refused(tune + "beam --start beam:wdth=3", out())).contains("--start", "width");
    assertThat(Cli.refused(tune + "beam:width=1|9 --time-limit 1s|2s", out()))
        .contains("one limit");
    assertThat(
            Cli.refused("tune --problems slide/graded --program %s --param p:k=9..1", "p=echo {k}"))
        .contains("--param");
    assertThat(out()).doesNotExist();
  }

  @Test
  void aRaceInWhichAllCrashEndsWithTheCause() {
    assertThat(
            Cli.refused(
                "tune --problems slide/graded --program %s --param p:k=1|2 --jobs 1 --out %s",
                "p=false {k}", out()))
        .contains("every run of the race has failed", "exit code 1");
  }
}
