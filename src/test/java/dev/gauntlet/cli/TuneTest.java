package dev.gauntlet.cli;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The command {@code tune}, with real workers and so with the smallest fields. */
class TuneTest {
  @TempDir Path folder;

  private Set<String> column(String file, String name) throws IOException {
    return Cli.rows(folder.resolve(file)).stream()
        .map(row -> row.get(name))
        .collect(Collectors.toSet());
  }

  @Test
  void theWinnerIsConfirmedOnOtherInstancesAndAResumeRunsNothing() throws IOException {
    Path numbers =
        Files.writeString(
            folder.resolve("numbers.txt"),
            IntStream.range(10, 20).mapToObj(each -> 12 * each + "\n").collect(joining()));
    Path builds = folder.resolve("builds");
    String tune =
        "tune --domain divisor --problems %s --solver trial:order=random|rising --jobs 1 --total-time 1h --build %s --out %s";
    Object[] values = {numbers, "echo built>>\"" + builds + "\"", folder.resolve("t")};
    assertThat(Cli.ok(tune, values).lines()).last().isEqualTo("--solver trial:order=rising");
    assertThat(Files.readAllLines(builds)).hasSize(1);
    assertThat(column("t/confirmation-c2/runs.csv", "instance"))
        .hasSize(4)
        .doesNotContainAnyElementsOf(column("t/race/runs.csv", "instance"));
    String rows = Files.readString(folder.resolve("t/race/runs.csv"));
    assertThat(Cli.ok(tune, values).lines()).last().isEqualTo("--solver trial:order=rising");
    assertThat(folder.resolve("t/race/runs.csv")).hasContent(rows);
  }

  /** The default is the middle of the range, and neither candidate reaches it. */
  @Test
  void aWinnerThatLosesToTheDefaultIsNotRecommendedEvenWithNoVerdict() throws IOException {
    Path in = Files.createDirectory(folder.resolve("in"));
    for (int number = 1; number <= 12; number++) {
      Files.writeString(in.resolve(number + ".txt"), number + "\n");
    }
    String printed =
        Cli.ok(
            "tune --domain scored --problems %s --with %s --program %s --param p:x=1..1001 --candidates 2 --total-time 1h --out %s",
            in,
            "scorer=awk '{ print \"Score =\", $1 == 501 ? 9 : 1 }' {output}",
            "p=echo {x}",
            folder.resolve("t"));
    assertThat(printed.lines()).last().asString().endsWith("p:x=501");
  }

  @Test
  void aSettingThatSolvesNothingDoesNotWin() {
    String tune =
        "tune --problems slide/graded --only 21-30 --solver ida-star:max-depth=5|1000 --node-limit 10k --total-time 1h --jobs 1 --out %s";
    assertThat(Cli.ok(tune, folder.resolve("t")).lines())
        .last()
        .isEqualTo("--solver ida-star:max-depth=1000");
  }

  @Test
  void gameSolversAreTunedByMatchesOnOpeningsThatTheConfirmationDoesNotUse() throws IOException {
    Path openings =
        Files.writeString(
            folder.resolve("openings.csv"), "moves\n44 33\n40 31\n00 01\n44 35\n88 66\n");
    String tune =
        "tune --domain uttt --solver alpha-beta:depth=1|4 --move-nodes 2k --openings %s --total-time 1h --jobs 1 --out %s";
    Cli.ok(tune, openings, folder.resolve("t"));
    try (Stream<Path> parts = Files.list(folder.resolve("t"))) {
      Path confirmation =
          parts
              .filter(part -> part.getFileName().toString().startsWith("confirmation"))
              .findFirst()
              .orElseThrow();
      assertThat(column("t/" + confirmation.getFileName() + "/games.csv", "opening"))
          .hasSize(2)
          .doesNotContainAnyElementsOf(column("t/race/games.csv", "opening"));
    }
  }

  @Test
  void whatCannotBeRacedIsRefusedBeforeAnyRun() {
    String tune = "tune --problems slide/graded --out %s --solver ";
    assertThat(Cli.refused(tune + "beam:width=-9|1", folder.resolve("t"))).contains("width");
    assertThat(Cli.refused(tune + "beam:width=1|9 --time-limit 1s|2s", folder.resolve("t")))
        .contains("one limit");
    assertThat(folder.resolve("t")).doesNotExist();
  }

  @Test
  void aRaceInWhichAllCrashEndsWithTheCause() {
    assertThat(
            Cli.refused(
                "tune --problems slide/graded --program %s --param p:k=1|2 --jobs 1 --out %s",
                "p=false {k}", folder.resolve("t")))
        .contains("every run of the race has failed", "exit code 1");
  }
}
