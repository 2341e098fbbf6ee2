package dev.gauntlet.cli;

import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Matches through the command line, with real workers and bots. */
class MatchTest {
  /** Reads a turn, and leaves its first legal move in $move. */
  private static final String EACH_TURN =
      "while read last; do read n; read move; while [ $n -gt 1 ]; do read other; n=$((n-1)); done; %s; done\n";

  /** Moves on a thread of a pool, and in its first move of the first game leaves a busy thread. */
  private static final String POOLED_PLAYER =
      """
    import dev.gauntlet.api.*;
    import dev.gauntlet.api.uttt.*;
    import java.util.concurrent.*;

    public class Pooled extends BasicSolver<UtttPosition, UtttMove> {
      private final ExecutorService pool = Executors.newFixedThreadPool(1);
      private boolean isSetUp;

      public Pooled() { super("uttt", "pooled", "Plays on a pool."); }

      public void prepare(UtttPosition position, Options options) {
        if (!isSetUp) { System.out.println("set up"); }
        isSetUp = true;
      }

      public Outcome<UtttMove> solve(UtttPosition position, Run run) {
        if (run.budget().nanosLeft() > 1e9 && position.legalMoves().size() == 81) {
          new Thread(() -> java.util.concurrent.locks.LockSupport.parkNanos(Long.MAX_VALUE / 2)).start();
        }
        return Outcome.of(CompletableFuture.supplyAsync(() -> new UtttMove(position.legalMoves().get(0)), pool).join());
      }
    }""";

  @TempDir Path folder;

  private Path out() {
    return folder.resolve("out");
  }

  private String bot(String label, String script) throws IOException {
    return label + "=sh " + Files.writeString(folder.resolve(label + ".sh"), script);
  }

  private List<Map<String, String>> games() throws IOException {
    return Cli.rows(out().resolve("games.csv"));
  }

  @Test
  void aRoundRobinPlaysEachOpeningFromBothSidesAndResumes() throws IOException {
    String match =
        "match --domain uttt --solver random --solver alpha-beta --solver minimax:depth=1 --move-nodes 2000 --jobs 1 --out %s --games ";
    Cli.ok(match.replace(" --solver minimax:depth=1", "") + "4 --no-report", out());
    List<String> lines = Files.readAllLines(out().resolve("games.csv"));
    Files.writeString(
        out().resolve("games.csv"),
        String.join("\n", lines.subList(0, 4)) + "\n" + lines.get(4).substring(0, 20));

    assertThat(Cli.ok(match + 4, out()))
        .containsPattern("1 +alpha-beta +8/0/0")
        .contains("W/D/L against");
    assertThat(games()).hasSize(12).extracting(game -> game.get("game")).doesNotHaveDuplicates();
    assertThat(games().stream().collect(groupingBy(game -> game.get("pair"))).values())
        .hasSize(6)
        .allSatisfy(
            pair -> {
              assertThat(pair.get(0).get("opening"))
                  .isNotEmpty()
                  .isEqualTo(pair.get(1).get("opening"));
              assertThat(pair.get(0).get("first")).isEqualTo(pair.get(1).get("second"));
              assertThat(pair.get(0).get("moves")).startsWith(pair.get(0).get("opening"));
            });
    assertThat(out().resolve("charts/uttt-ratings.png")).isNotEmptyFile();
    assertThat(Cli.ok("show %s --game 2", out())).contains("winner: ");
    assertThat(Cli.refused(match.replace("2000", "3000") + 4, out()))
        .contains("move-nodes was 2k and is now 3k");
  }

  @Test
  void eachKindOfForfeitHasItsReason() throws IOException {
    String output =
        Cli.ok(
            "match --against-all plain --program %s --program %s --program %s --program %s --program %s --program %s --program %s --program %s --program %s --memory-limit 64m --move-time 1min --games 2 --jobs 1 --no-report --out %s",
            bot("plain", EACH_TURN.formatted("echo $move")),
            bot("sound", EACH_TURN.formatted("echo thinking >&2; echo $move hello")),
            bot("illegal", EACH_TURN.formatted("echo 9 9")),
            bot("blank", EACH_TURN.formatted("echo; echo $move")),
            bot("indented", EACH_TURN.formatted("echo \" $move\"")),
            bot("joined", EACH_TURN.formatted("set -- $move; echo $1$2")),
            bot(
                "greedy",
                EACH_TURN.formatted(
                    "[ -z $once ] || head -c 900000000 /dev/zero | tail; once=1; echo $move")),
            bot("silent", EACH_TURN.formatted("[ -z $once ] || exit 0; once=1; echo $move")),
            bot("dying", EACH_TURN.formatted("[ -z $once ] || exit 3; once=1; echo $move")),
            out());

    assertThat(
            games().stream()
                .map(
                    game ->
                        (game.get("first") + game.get("second")).replace("plain", "")
                            + " "
                            + game.get("reason"))
                .distinct())
        .containsExactlyInAnyOrder(
            "sound normal",
            "illegal illegal-move",
            "blank illegal-move",
            "indented illegal-move",
            "joined illegal-move",
            "greedy crashed",
            "silent no-move",
            "dying crashed");
    assertThat(output).contains("14 of 16 games are forfeits");
    assertThat(out().resolve("logs/sound.log")).content().contains("[game 1]\nthinking");
  }

  @Test
  void aBotWithNoMoveInTimeLoses() throws IOException {
    Cli.ok(
        "match --program %s --program %s --first-move-time 20ms --games 2 --jobs 1 --no-report --out %s",
        "a=sleep 600", "b=sleep 600", out());

    assertThat(games())
        .hasSize(2)
        .allMatch(
            game -> game.get("reason").equals("timeout") && game.get("winner").equals("second"));
  }

  @Test
  void theLegalMovesAreShuffledSoTheFirstOneIsARandomMove() throws IOException {
    String first = EACH_TURN.formatted("echo $move");
    Cli.ok(
        "match --program %s --program %s --openings none --move-time 1min --games 4 --jobs 1 --no-report --out %s",
        bot("a", first), bot("b", first), out());

    assertThat(games().stream().map(game -> game.get("moves")).distinct()).hasSize(2);
  }

  @Test
  void aPlayerThatLeavesThreadsPlaysOnAndKeepsItsWorkerIfTheyAreIdle() throws IOException {
    Path plugin = Files.writeString(folder.resolve("Pooled.java"), POOLED_PLAYER);
    Cli.ok(
        "match --plugin %s --solver pooled --program %s --move-time 1min --openings none --games 2 --jobs 1 --no-report --out %s",
        plugin, bot("first", EACH_TURN.formatted("echo $move")), out());

    assertThat(games()).hasSize(2).allMatch(game -> game.get("reason").equals("normal"));
    assertThat(Files.readAllLines(out().resolve("logs/pooled.log")))
        .containsOnly("set up")
        .hasSizeBetween(2, 4);
  }

  @Test
  void aBotThatIgnoresTheOfferPlaysWithoutOpenings() throws IOException {
    Cli match =
        Cli.run(
            "match --program %s --program %s --games 2 --move-time 5s --jobs 1 --no-report --out %s",
            bot("sound", EACH_TURN.formatted("echo $move")),
            bot("stubborn", EACH_TURN.formatted("echo 4 4")),
            out());

    assertThat(match.err()).contains("ignores the list of legal moves");
    assertThat(games()).hasSize(2).allMatch(game -> game.get("opening").isEmpty());
  }

  @Test
  void aBotThatNeverStartsIsAnErrorAndNoResult() throws IOException {
    assertThat(
            Cli.refused(
                "match --solver random --program %s --move-time 5s --out %s",
                bot("broken", "echo no such module >&2; exit 1\n"), out()))
        .contains("'broken' did not start", "no such module");
    assertThat(games()).isEmpty();
    assertThat(Cli.refused("match --solver random --program a=./missing"))
        .contains("there is no program './missing'");
  }
}
