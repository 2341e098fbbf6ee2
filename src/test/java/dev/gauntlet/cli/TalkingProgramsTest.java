package dev.gauntlet.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.gauntlet.SharedData;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Outside programs that send answers while they run, and programs that stay alive over many runs.
 */
class TalkingProgramsTest {
  /**
   * The board needs the one move R, and each pair LR in front of it makes an answer two moves
   * longer.
   */
  private static final String BOARD = "3,3,123456708\n";

  @TempDir Path folder;

  private Path out() {
    return folder.resolve("out");
  }

  /** Runs a shell script once for each of some cases, which it gets as its first argument. */
  private List<Map<String, String>> run(String flags, String arguments, String cases, String script)
      throws IOException {
    Cli.ok(
        "run --domain slide --problems %s --out %s --no-report --program %s --param p:case=%s "
            + flags,
        Files.writeString(folder.resolve("boards.txt"), BOARD),
        out(),
        "p=sh " + Files.writeString(folder.resolve("p.sh"), script) + " {case} " + arguments,
        cases);
    return Cli.rows(out().resolve("runs.csv"));
  }

  private static Map<String, String> row(List<Map<String, String>> rows, String name) {
    return rows.stream()
        .filter(row -> row.get("solver").endsWith("=" + name))
        .findFirst()
        .orElseThrow();
  }

  private static String summary(Map<String, String> row) {
    return Stream.of("status", "stopped_by", "score", "nodes")
        .map(row::get)
        .collect(Collectors.joining(" ", row.get("solver").replace("p:case=", "") + " ", ""))
        .strip();
  }

  @Test
  void eachSentAnswerIsJudgedAndTheProgramIsStoppedAtTheTarget() throws IOException {
    List<Map<String, String>> rows =
        run(
            "--target 3 --time-limit 1min --memory-limit 200m",
            "{target} " + folder.resolve("pid"),
            "hits|told|invalid|exits|final|worse|crashes|hog|crlf",
            """
            printf 'LRLRLRR\\n#answer 10\\n'
            case $1 in
            hits)    echo $$ > $3; printf 'LRLRR\\n#answer\\nLRR\\n#answer 30\\nR\\n#answer 40\\n'; exec sleep 600 ;;
            told)    [ $2 = 3 ] && echo LRR ;;
            invalid) printf 'L\\n#answer\\nR\\n#answer\\n'; sleep 600 ;;
            exits)   echo 'nodes = 15' >&2 ;;
            final)   echo LRLRR ;;
            worse)   printf 'LRLRLRLRR\\n#answer' ;;
            crashes) exit 3 ;;
            hog)     head -c 900000000 /dev/zero | tail ;;
            crlf)    printf 'R\\r\\n#answer 20\\r\\n'; sleep 600 ;;
            esac""");

    assertThat(rows)
        .extracting(TalkingProgramsTest::summary)
        .containsExactlyInAnyOrder(
            "hits ok target 3 30",
            "told ok done 3",
            "invalid invalid done",
            "exits ok done 7 15",
            "final ok done 5",
            "worse ok done 9",
            "crashes crashed",
            "hog ok memory 7 10",
            "crlf ok target 1 20");
    Map<String, String> hit = row(rows, "hits");
    assertThat(Cli.rows(out().resolve("traces.csv")))
        .filteredOn(step -> step.get("run").equals(hit.get("run")))
        .satisfies(steps -> assertThat(steps.get(2)).containsEntry("wall_ms", hit.get("wall_ms")))
        .extracting(step -> step.get("score") + " " + step.get("nodes"))
        .containsExactly("7 10", "5 ", "3 30");
    assertThat(ProcessHandle.of(Long.parseLong(Files.readString(folder.resolve("pid")).strip())))
        .isEmpty();
  }

  @Test
  void aProgramThatIsKilledAtItsLimitKeepsItsLastWholeAnswer() throws IOException {
    List<Map<String, String>> rows =
        run(
            "--time-limit 500ms",
            "",
            "cut|floods",
            """
            case $1 in
            cut)    printf 'LRLRR\\n#answer\\nLRR\\n#answer\\nR\\n'; echo 'proven = true' >&2; sleep 600 ;;
            floods) yes 'LRR
            #answer' ;;
            esac""");

    assertThat(rows)
        .extracting(TalkingProgramsTest::summary)
        .containsExactlyInAnyOrder("cut ok time 3", "floods ok time 3");
    assertThat(row(rows, "cut")).containsEntry("proven", "false");
  }

  @Test
  void aProgramThatStaysAliveIsStartedAgainOnlyAfterAFault() throws IOException {
    List<Map<String, String>> rows =
        run(
            "--seeds 3 --jobs 1 --target 1 --time-limit 1min --memory-limit 200m",
            "{keep_alive} " + folder.resolve("pids"),
            "sound|crashes|hog|leaves|runs-on|mute|unready",
            """
            echo $$ >> $3
            [ $1 = unready ] && echo 'no tables' >&2 && exit 4
            echo '#ready'
            while read request; do
              eval "$request"
              [ "$(cat $input) $target $time_limit_ms" = '3,3,123456708 1 60000' ] || exit 9
              case $1$seed in
              crashes2) exit 3 ;;
              hog2)     head -c 900000000 /dev/zero | tail ;;
              runs-on2) printf 'R\\n#answer 7\\n'; sleep 600 ;;
              mute*)    echo R; exit ;;
              esac
              echo "nodes = $seed" >&2
              printf 'R\\n#done\\n'
              [ $1 = leaves ] && exit
            done""");

    assertThat(rows)
        .extracting(row -> summary(row) + (row.get("setup_ms").isEmpty() ? "" : " started"))
        .containsExactlyInAnyOrder(
            """
            sound ok done 1 1 started;sound ok done 1 2;sound ok done 1 3
            crashes ok done 1 1 started;crashes crashed;crashes ok done 1 3 started
            hog ok done 1 1 started;hog out-of-memory memory;hog ok done 1 3 started
            leaves ok done 1 1 started;leaves ok done 1 2 started;leaves ok done 1 3 started
            runs-on ok done 1 1 started;runs-on ok target 1 7;runs-on ok done 1 3 started
            mute crashed started;mute crashed started;mute crashed started
            unready crashed;unready crashed;unready crashed"""
                .split("[;\n]", -1));
    assertThat(row(rows, "unready").get("message")).contains("#ready", "exit code 4", "no tables");
    assertThat(row(rows, "mute").get("message")).contains("#done");
    assertThat(Files.readAllLines(folder.resolve("pids")))
        .allMatch(pid -> ProcessHandle.of(Long.parseLong(pid)).isEmpty());
  }

  @Test
  void theStartOfAProgramThatStaysAliveIsSetUpAndEachRunHasItsOwnLimit() throws IOException {
    List<Map<String, String>> rows =
        run(
            "--seeds 3 --jobs 1 --time-limit 400ms",
            "{keep_alive}",
            "slow",
            """
            [ -e %1$s ] || { touch %1$s; sleep 0.5; }
            echo '#ready'
            while read request; do
              case $request in *seed=2*) sleep 600 ;; esac
              printf 'R\\n#done\\n'
            done"""
                .formatted(folder.resolve("started")));

    assertThat(rows).extracting(row -> row.get("status")).containsExactly("ok", "timeout", "ok");
    assertThat(Double.parseDouble(rows.get(0).get("setup_ms"))).isGreaterThanOrEqualTo(500);
  }

  @Test
  void thePythonExampleFindsTheCostsOfTheBuiltInSearchInOneProcess() throws IOException {
    SharedData.requireProgram("python3");
    Cli.ok(
        "run --problems grid/rooms --only 41-50 --jobs 1 --no-report --out %s --program %s",
        out(), "py=python3 examples/grid_astar.py {keep_alive}");

    List<Map<String, String>> rows = Cli.rows(out().resolve("runs.csv"));
    assertThat(rows)
        .hasSize(10)
        .allSatisfy(
            row ->
                assertThat(Double.parseDouble(row.get("score")))
                    .isCloseTo(Double.parseDouble(row.get("best_known")), within(1e-4)));
    assertThat(rows).filteredOn(row -> !row.get("setup_ms").isEmpty()).hasSize(1);
  }

  @Test
  void placeholdersThatNothingCanFillAreRefused() {
    String run = "run --problems slide/graded --out %s --program %s";
    assertThat(Cli.refused(run, out(), "p=echo {target}")).contains("give --target");
    assertThat(Cli.refused(run, out(), "p=echo {keep_alive} {seed}")).contains("leave out {seed}");
  }

  @Test
  void aParameterMayBeCalledTarget() throws IOException {
    assertThat(run("--param p:target=R --target 1", "{target}", "a", "echo $2").get(0))
        .containsEntry("score", "1");
  }
}
