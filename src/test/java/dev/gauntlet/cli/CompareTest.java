package dev.gauntlet.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.gauntlet.analysis.History;
import dev.gauntlet.experiment.Status;
import dev.gauntlet.plugin.Registry;
import dev.gauntlet.report.Invented;
import dev.gauntlet.report.Invented.Ending;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The command {@code compare}, on made-up results whose truth is known. */
class CompareTest {
  private static final List<String> TWO = List.of("old", "new");

  @TempDir Path folder;

  private Path invent(int instances, int seeds, Invented.Story story) throws IOException {
    return Invented.write(folder, Invented.numbers(instances), seeds, TWO, story);
  }

  private List<Map<String, String>> csv(Path results, String flags) throws IOException {
    String text = Cli.ok("compare %s --baseline old --format csv" + flags, results);
    return Cli.rows(Files.writeString(folder.resolve("table.csv"), text));
  }

  @Test
  void failuresRankLastAndALossFailsTheGate() throws IOException {
    // The new solver is better wherever it answers, but fails on 24 of 30.
    Path results =
        invent(
            30,
            1,
            (solver, place, seed) ->
                solver == 1 && place > 6
                    ? Ending.TIMEOUT
                    : Ending.scoring(20 - 10 * solver).after(4 - 2 * solver));
    Cli gate = Cli.run("compare %s --baseline old --by parity --fail-on-regression", results);
    assertThat(gate.code()).isEqualTo(1);
    List<Map<String, String>> rows = csv(results, " --by parity");
    assertThat(rows)
        .extracting(each -> each.get("group") + " " + each.get("wins") + "/" + each.get("losses"))
        .containsExactly("all 6/24", "parity=even 3/12", "parity=odd 3/12");
    Map<String, String> row = rows.get(0);
    assertThat(row)
        .containsEntry("verdict", "worse")
        .containsEntry("lead", "-70")
        .containsEntry("common", "6")
        .containsEntry("solved", "6")
        .containsEntry("difference", "-10")
        .containsEntry("time_ratio", "0.5")
        .containsEntry("relative_percent", "20")
        .containsEntry("baseline_relative_percent", "90")
        .containsEntry("par2_ms", "160.4")
        .containsEntry("virtual_best_par2_ms", "3.6");
    assertThat(Double.parseDouble(row.get("p_solved"))).isCloseTo(Math.pow(2, -23), within(1e-15));
  }

  @Test
  void anyColumnOrMetricServesInAnyFormat() throws IOException {
    Path results =
        Invented.write(
            folder,
            Invented.numbers(8),
            1,
            List.of("old", "a_b|c"),
            (solver, place, seed) -> Ending.scoring(5).after(4 - 3 * solver));
    assertThat(csv(results, "").get(0))
        .containsEntry("verdict", "better")
        .containsEntry("level", "time")
        .containsEntry("lead", "4");
    assertThat(csv(results, " --metric nodes").get(0)).containsEntry("verdict", "better");
    assertThat(csv(results, " --metric depth").get(0)).containsEntry("verdict", "worse");
    assertThat(csv(results, " --metric depth --higher-is-better").get(0))
        .containsEntry("verdict", "better");
    assertThat(Cli.ok("compare %s --baseline old --format latex", results))
        .contains("\\begin{tabular}", "a\\_b\\textbar{}c");
    assertThat(Cli.ok("compare %s --baseline old --format markdown", results))
        .contains("| a\\_b\\|c |");
    assertThat(Cli.refused("compare %s --baseline old --metric dept", results))
        .contains("Did you mean 'depth'?");
  }

  @Test
  void aFalseClaimThatThereIsNoAnswerWinsNoRaceForTime() throws IOException {
    Ending claim = new Ending(Status.UNSOLVABLE, Double.NaN, Double.NaN, 0.1, "desk");
    Path results = invent(8, 1, (solver, place, seed) -> solver == 1 ? claim : Ending.scoring(5));
    assertThat(csv(results, " --metric wall_ms").get(0))
        .containsEntry("verdict", "worse")
        .containsEntry("par2_ms", "200");
  }

  @Test
  void foldersPairByContentAndDifferencesGetAWarning() throws IOException {
    Path first =
        Invented.write(
            folder.resolve("a"),
            "2,3,4,5",
            1,
            List.of("old"),
            (solver, place, seed) -> Ending.scoring(place + 1));
    Path second =
        Invented.write(
            folder.resolve("b"),
            "4,3,2",
            1,
            List.of("old"),
            (solver, place, seed) -> new Ending(Status.OK, 0, 5 - place, 1, "laptop"));
    Path manifest = second.resolve("manifest.json");
    Files.writeString(manifest, Files.readString(manifest).replace("100ms", "1s"));
    assertThat(
            Cli.ok(
                "compare %s %s --baseline old", first, Files.move(second, folder.resolve("today"))))
        .contains("the limits differ", "do not share 1 instance", "laptop for old (today)");
    assertThat(csv(first, " " + folder.resolve("today")).get(0))
        .containsEntry("solver", "old (today)")
        .containsEntry("ties", "3");
  }

  @Test
  void fewInstancesAreTestedAcrossTheirSeeds() throws IOException {
    Path results =
        invent(
            2,
            10,
            (solver, place, seed) ->
                Ending.scoring(100 + seed + (solver == 0 && place == 1 ? 20 : 0)));
    List<Map<String, String>> rows = csv(results, "");
    assertThat(rows)
        .extracting(row -> row.get("group") + " " + row.get("verdict"))
        .containsExactly("all better", "instance=1 better", "instance=2 cannot tell yet");
    assertThat(rows.get(1))
        .containsEntry("best", "101")
        .containsEntry("baseline_mean", "125.5")
        .containsEntry("hits", "1")
        .containsEntry("baseline_hits", "0");
    assertThat(Double.parseDouble(rows.get(1).get("deviation")))
        .isCloseTo(Math.sqrt(55 / 6.0), within(1e-12));
  }

  @Test
  void testsAcrossSeedsThatDisagreeGiveNoVerdictAndAreStillNamed() throws IOException {
    Path results =
        invent(
            2, 10, (solver, place, seed) -> Ending.scoring(seed + (solver + 1 == place ? 20 : 0)));
    assertThat(csv(results, "").get(0))
        .containsEntry("verdict", "cannot tell yet")
        .containsEntry("test", "permutation");
    assertThat(csv(results, "")).extracting(row -> row.get("verdict")).endsWith("better", "worse");
  }

  /** Each solver has its own luck with each instance, which all its seeds share. */
  @Test
  void manySeedsDoNotMakeEqualSolversLookDifferent() throws IOException {
    Random random = new Random(1);
    int different = 0;
    for (int trial = 0; trial < 10; trial++) {
      double[] luck = random.doubles(24).toArray();
      Path results =
          Invented.write(
              folder.resolve("trial" + trial),
              Invented.numbers(12),
              20,
              TWO,
              (solver, place, seed) ->
                  Ending.scoring(100 * luck[12 * solver + place - 1] + random.nextDouble()));
      different += csv(results, "").get(0).get("verdict").equals("cannot tell yet") ? 0 : 1;
    }
    assertThat(different).isLessThanOrEqualTo(2);
  }

  @Test
  void wordlePairsBySecret() throws IOException {
    Path results = folder.resolve("wordle");
    Cli.ok("run --problems wordle/small --solver old=random --solver entropy --out %s", results);
    Map<String, String> row = csv(results, "").get(0);
    assertThat(Stream.of("wins", "ties", "losses").map(row::get).mapToInt(Integer::parseInt).sum())
        .isEqualTo(58);
  }

  @Test
  void aLeadThatComesFromLostGamesIsTestedOnThoseGames() throws IOException {
    Path results = folder.resolve("wordle");
    Cli.ok(
        "run --problems wordle/small --with max-guesses=3 --solver old=random --solver entropy --out %s",
        results);
    String lostGames =
        Cli.rows(results.resolve("runs.csv")).stream()
            .filter(run -> run.get("solver").equals("old"))
            .findFirst()
            .orElseThrow()
            .get("violations");
    assertThat(csv(results, "").get(0))
        .containsEntry("wins", lostGames)
        .containsEntry("losses", "0")
        .containsEntry("lead_high", "100");
  }

  @Test
  void failuresOfTheJudgeAreNamed() throws IOException {
    Ending unjudged = new Ending(Status.JUDGE_FAILED, Double.NaN, Double.NaN, 1, "desk");
    Path results =
        invent(3, 1, (solver, place, seed) -> solver == 1 ? unjudged : Ending.scoring(2));
    assertThat(Cli.ok("compare %s", results))
        .isEqualTo(Cli.ok("compare %s --baseline old", results))
        .contains("the judge failed on 3 runs of new");
  }

  @Test
  void aLabelThatASpreadsheetTookForANumberIsFoundByItsRunsIds() throws IOException {
    Path results =
        Invented.write(
            folder, "2,3", 1, List.of("old", "007"), (solver, place, seed) -> Ending.scoring(2));
    Path runs = results.resolve("runs.csv");
    Files.writeString(runs, Files.readString(runs).replace(",007,", ",7,"));
    assertThat(csv(results, "").get(0)).containsEntry("solver", "007").containsEntry("solved", "2");
  }

  @Test
  void aQuickTrialDoesNotStandInForTheLastFullRun() throws IOException {
    List<String> numbers = List.of("2,3,4", "2", "2,3,4");
    for (int run = 0; run < numbers.size(); run++) {
      int score = List.of(4, 1, 2).get(run);
      Files.move(
          Invented.write(
              folder.resolve("new"),
              numbers.get(run),
              1,
              List.of("p"),
              (solver, place, seed) -> Ending.scoring(score)),
          folder.resolve(run + "-evening"));
    }
    assertThat(new History(folder, name -> true, new Registry(), note -> {}).stepsTo("2-evening"))
        .extracting(step -> step.last().folder() + " " + step.best().folder())
        .containsExactly("0-evening 0-evening");
  }
}
