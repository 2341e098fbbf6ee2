package dev.gauntlet.cli;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Matches under an outside referee. The players of most tests print a number, which the referee
 * takes as their score.
 */
class RefereeTest {
  private static final String FAIR = "echo $($1) $($2)\n";

  @TempDir Path folder;

  private Path out() {
    return folder.resolve("out");
  }

  private String referee(String script, String arguments) throws IOException {
    return "sh " + Files.writeString(folder.resolve("referee.sh"), script) + arguments;
  }

  private Cli match(String referee, String flags) {
    return Cli.run(
        "match --referee %s --program %s --program %s --jobs 1 --no-report --out %s " + flags,
        referee,
        "strong=echo 2",
        "weak=echo 1",
        out());
  }

  private List<String> games(String... columns) throws IOException {
    return Cli.rows(out().resolve("games.csv")).stream()
        .map(game -> Stream.of(columns).map(game::get).collect(joining(" ")))
        .toList();
  }

  private Map<String, String> summaryOf(String player) throws IOException {
    return Cli.rows(out().resolve("summary.csv")).stream()
        .filter(row -> player.equals(row.get("solver")))
        .findFirst()
        .orElseThrow();
  }

  @Test
  void eachSeedIsPlayedInBothSeatOrdersAndAResumeNeedsTheSameReferee() throws IOException {
    String referee = referee("echo $(($($1) + 10 * $3)) $($2)\n", " {p1} {p2} {seed}");
    assertThat(match(referee, "--games 2").code()).isZero();
    assertThat(match(referee, "--games 4").code()).isZero();
    assertThat(games("game", "seed", "first", "winner", "first_score", "second_score"))
        .containsExactly(
            "1 1 strong first 12 1",
            "2 1 weak first 11 2",
            "3 2 strong first 22 1",
            "4 2 weak first 21 2");
    assertThat(summaryOf("strong")).containsEntry("wins", "2").containsEntry("elo", "0");
    assertThat(Cli.ok("show %s --game 3", out())).contains("22 1");
    assertThat(match(referee(FAIR, " {p1} {p2} {seed}"), "--games 6").err())
        .contains("referee.sh", "has changed");
    assertThat(games("game")).hasSize(4);
  }

  @Test
  void aSequentialTestStopsWhenItIsDecided() throws IOException {
    assertThat(match(referee(FAIR, " {p1} {p2} {seed}"), "--sprt 0,200").out())
        .contains("H1 accepted");
    assertThat(games("game")).hasSizeBetween(4, 40);
    assertThat(summaryOf("strong")).containsEntry("rank", "1").containsEntry("losses", "0");
  }

  @ParameterizedTest
  @CsvSource({
    "'', ' {p1} {p2} {seed}', true",
    "'', ' {p1} {p2}', false",
    "'echo moves: e4', ' {p1} {p2} {seed}', false",
    "'echo moves: $3', ' {p1} {p2} {seed}', true"
  })
  void aRepeatedGameIsNoNewEvidence(String more, String arguments, boolean isLeadShown)
      throws IOException {
    match(referee(FAIR + more, arguments), "--games 12");
    assertThat(Double.parseDouble(summaryOf("strong").get("elo_low")) > 0).isEqualTo(isLeadShown);
  }

  @Test
  void aGameThatTheRefereeFailsIsNobodysLossAndAResumePlaysItAgain() throws IOException {
    Path fault = Files.createDirectory(folder.resolve("fault"));
    String referee =
        referee(
            "[ -d %s ] && case $3 in 2) echo 0 9; echo broken board >&2; exit 3;; 3) echo who knows; exit;; esac\n"
                    .formatted(fault)
                + FAIR,
            " {p1} {p2} {seed}");
    assertThat(match(referee, "--games 8").out()).contains("exit code 3", "broken board");
    assertThat(games("seed", "winner", "reason"))
        .filteredOn(game -> game.contains("none"))
        .containsExactly(
            "2 none referee-failed",
            "2 none referee-failed",
            "3 none referee-failed",
            "3 none referee-failed");
    assertThat(games("message").get(4)).contains("two scores", "who knows");
    assertThat(summaryOf("weak"))
        .containsEntry("losses", "4")
        .containsEntry("wins", "0")
        .containsEntry("draws", "0")
        .containsEntry("forfeits", "0");
    assertThat(Cli.run("compare %s --baseline weak --fail-on-regression", out()).code()).isOne();

    Files.delete(fault);
    match(referee, "--games 8");
    assertThat(games("game").subList(8, 12)).containsExactly("3", "4", "5", "6");
    assertThat(summaryOf("weak")).containsEntry("losses", "8");
    Cli.ok("compare %s --baseline weak --fail-on-regression", out());
  }

  @Test
  void aRefereeThatAlwaysFailsStopsTheMatchAndMayBeMended() throws IOException {
    Cli broken =
        match(referee("echo no such module >&2; exit 1", " {p1} {p2} {seed}"), "--games 100");
    assertThat(broken.code()).isEqualTo(2);
    assertThat(broken.err()).contains("exit code 1", "no such module");
    assertThat(games("winner")).hasSize(4).containsOnly("none");
    match(referee(FAIR, " {p1} {p2} {seed}"), "--games 4");
    assertThat(summaryOf("strong")).containsEntry("wins", "4");
  }

  @Test
  void aGameThatNeverEndsIsKilled() throws IOException {
    assertThat(match(referee("sleep 600", " {p1} {p2} {seed}"), "--games 2 --game-time 20ms").err())
        .contains("--game-time");
    assertThat(games("reason")).containsExactly("referee-failed", "referee-failed");
  }

  @Test
  void aCommandWithoutPlayersIsCalledAsByBrutaltester() throws IOException {
    String script =
        "[ \"$1 $3 $5 $6\" = '-p1 -p2 -d seed=1' ] || exit 1; echo $((2 * $($2) - 3)); echo $((2 * $($4) - 3)); echo $6\n";
    match(referee(script, ""), "--games 2");
    assertThat(games("first", "winner", "reason"))
        .containsExactly("strong first disqualified", "weak second disqualified");
    assertThat(summaryOf("weak")).containsEntry("forfeits", "2");
  }

  @Test
  void aBuiltPlayerRunsFromItsCopyAndItsArgumentsStayWhole() throws IOException {
    Files.writeString(folder.resolve("bot.src"), "#!/bin/sh\necho $#\n");
    referee("eval \"$1\"; eval \"$2\"; echo \"$1\" >&2", "");
    Path file =
        Files.writeString(
            folder.resolve("duel.toml"),
            """
        referee = "sh referee.sh {p1} {p2} {seed}"
        build = "cp bot.src bot && chmod +x bot"
        source = "bot.src"
        program = ["one=./bot 'a b'", "two=./bot a {seed}"]
        games = 2
        """);
    Cli.ok("match %s --jobs 1 --no-report --out %s", file, out());
    assertThat(games("first_score", "second_score")).containsExactly("1 2", "2 1");
    assertThat(out().resolve("logs/referee.log"))
        .content()
        .contains(out().resolve("programs").toString(), "bot a 2");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "echo {p1}|both {p1} and {p2}",
        "echo {p1} {p2} {p3}|nothing fills {p3}",
        "./missing {p1} {p2}|there is no program"
      })
  void aWrongCommandIsRefusedBeforeAnyGame(String referee, String cause) {
    assertThat(match(referee, "--games 2").err()).contains("--referee", cause);
    assertThat(out()).doesNotExist();
  }

  @Test
  void aJavaSolverCannotPlayUnderAReferee() {
    assertThat(match("echo {p1} {p2}", "--solver random").err())
        .contains("--solver", "must be a --program");
  }
}
