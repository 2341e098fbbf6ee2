package dev.gauntlet.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Matches in {@code compare} and {@code history}: three versions of a player have met the same
 * opponent.
 */
class MatchVersionsTest {
  @TempDir static Path folder;

  @BeforeAll
  static void play() throws IOException {
    Path referee = Files.writeString(folder.resolve("referee.sh"), "echo $($1) $($2)\n");
    Map<String, Integer> strengths = Map.of("001-duel", 9, "002-duel", 1, "003-duel", 8);
    strengths.forEach(
        (name, strength) ->
            Cli.ok(
                "match --referee %s --program %s --program %s --games 16 --jobs 1 --no-report --out %s",
                "sh " + referee + " {p1} {p2} {seed}",
                "boss=echo 5",
                "mine=echo " + strength,
                folder.resolve(name)));
  }

  private static List<String> verdicts(String command, Object... values) throws IOException {
    Path csv =
        Files.writeString(
            folder.resolve("compared.csv"), Cli.ok(command + " --format csv", values));
    return Cli.rows(csv).stream()
        .map(
            row ->
                String.join(
                    ", ",
                    row.get("solver"),
                    row.get("baseline"),
                    row.get("verdict"),
                    row.get("common")))
        .toList();
  }

  @Test
  void withinAFolderThePlayersAreComparedByTheirGames() throws IOException {
    Path first = folder.resolve("001-duel");
    assertThat(verdicts("compare %s", first)).containsExactly("mine, boss, better, 8");
    assertThat(Cli.run("compare %s --fail-on-regression", first).code()).isZero();
    assertThat(Cli.run("compare %s --baseline mine --fail-on-regression", first).code()).isOne();
  }

  @Test
  void acrossFoldersTheChangedPlayerIsComparedThroughItsOpponent() throws IOException {
    Path strong = folder.resolve("001-duel");
    Path weak = folder.resolve("002-duel");
    Path alike = folder.resolve("003-duel");
    assertThat(verdicts("compare %s %s %s", strong, weak, alike))
        .containsExactly(
            "mine (002-duel), mine (001-duel), worse, 8",
            "mine (003-duel), mine (001-duel), cannot tell yet, 8");
    assertThat(Cli.run("compare %s %s --fail-on-regression", strong, weak).code()).isOne();
    assertThat(Cli.run("compare %s %s --fail-on-regression", weak, strong).code()).isZero();
    assertThat(Cli.run("compare %s %s --fail-on-regression", strong, alike).code()).isZero();
  }

  @Test
  void theHistoryListsEachFolder() {
    assertThat(Cli.ok("history %s", folder))
        .containsSubsequence("001-duel", "mine", "002-duel", "mine", "003-duel", "mine");
  }
}
