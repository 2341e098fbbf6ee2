package dev.gauntlet.domain.scored;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gauntlet.api.Options;
import dev.gauntlet.api.Verdict;
import dev.gauntlet.api.scored.ScoredInput;
import dev.gauntlet.divisor.Plans;
import dev.gauntlet.experiment.Status;
import dev.gauntlet.results.Result;
import dev.gauntlet.results.RunRow;
import dev.gauntlet.settings.Settings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Scorers and testers that behave as AtCoder's do, with programs that try their limits. */
class ScoredDomainTest {
  /** Runs the program, echoes its output, and then gives the verdict that the case names. */
  private static final String ECHO = "out=$(\"$@\"); echo \"$out\"; ";

  /** Sends a number, and reads one line while the program still runs. */
  private static final String TALK =
      "mkfifo in out; \"$@\" <in >out & exec 3>in 4<out; trap '' PIPE; echo 3 >&3; read a <&4; ";

  @TempDir Path folder;

  private String script(String name, String text) throws IOException {
    return "sh " + Files.writeString(folder.resolve(name), text + "\n");
  }

  private RunRow run(String with, String program) throws Exception {
    Path input = Files.writeString(folder.resolve("3.txt"), "3\n");
    Settings flags =
        Plans.flags(
            "domain scored",
            "problems " + input,
            "with " + with,
            "program p=" + script("p.sh", program),
            "time-limit 1min",
            "out " + folder.resolve("out"));
    return Plans.run(Plans.planner().plan(flags)).get(0);
  }

  private static Arguments row(String judge, String program, Status status, Object expected) {
    return Arguments.of(judge, program, status, expected);
  }

  static Stream<Arguments> testers() {
    return Stream.of(
        row(ECHO + "echo Score = 7 >&2", "echo Score = 999; echo Score = 999 >&2", Status.OK, 7),
        row(ECHO + "echo Score = 7", "echo Score = 999; echo Score = 999 >&2", Status.OK, 7),
        row("out=$(\"$@\"); echo Score = 7; echo \"$out\"", "echo Score = 999", Status.OK, 7),
        row(ECHO + "echo Score = 7 >&2", "echo Score = 7", Status.OK, 7),
        row(ECHO + "echo Score = 0 >&2; echo Cost = 0 >&2", "echo 1", Status.OK, 0),
        row(
            ECHO + "echo '[WA] out of range' >&2",
            "echo Score = 999; echo bestScore = 999 >&2",
            Status.INVALID,
            "[WA] out of range"),
        row(
            ECHO + "echo \"cannot parse: $out\" >&2",
            "echo Score = 999",
            Status.INVALID,
            "cannot parse"),
        row(
            ECHO + "echo Out of range: 5 >&2; echo Score = 0 >&2",
            "echo 5",
            Status.INVALID,
            "Out of range: 5"),
        row(
            TALK + "echo wrong answer: $a >&2; kill $!; exit 1",
            "read x; echo 99; read y",
            Status.INVALID,
            "wrong answer: 99"),
        row(
            TALK + "echo wrong answer: $a >&2; exec 3>&-; wait; exit 1",
            "read x; echo 99; read y",
            Status.INVALID,
            "wrong answer: 99"),
        row(
            TALK + "echo wrong answer: $a >&2; exit 1",
            "read x; echo oops >&2; exit 3",
            Status.CRASHED,
            "exit code 3, after printing: oops"),
        row(ECHO + "echo Score = 7 >&2", "echo 1; kill -SEGV $$", Status.CRASHED, "signal 11"),
        row(ECHO, "echo Score = 999", Status.JUDGE_FAILED, "no score of its own"),
        row(
            ECHO + "echo 'Traceback (most recent call last):' >&2; exit 1",
            "echo 1",
            Status.JUDGE_FAILED,
            "Traceback"),
        row(ECHO + "echo oops >&2; exit 101", "echo 1", Status.JUDGE_FAILED, "exit code 101"),
        row(
            "echo no such module >&2; exit 1",
            "echo 1",
            Status.JUDGE_FAILED,
            "never started the program"));
  }

  @ParameterizedTest
  @MethodSource("testers")
  void theScoreIsTheTestersOwnAndEachFailureIsBlamedRightly(
      String tester, String program, Status status, Object expected) throws Exception {
    assertResult(run("tester=" + script("tester.sh", tester), program).result(), status, expected);
  }

  static Stream<Arguments> scorers() {
    return Stream.of(
        row("echo Score = 7; cat $1", "echo Score = 999", Status.OK, 7),
        row("echo Score = 7", "echo Score = 7", Status.OK, 7),
        row("echo Score = 0", "echo 1", Status.OK, 0),
        row("echo Score = 9007199254740992", "echo 1", Status.OK, 9007199254740992L),
        row("cat $1; echo '[WA] too long'", "echo Score = 999", Status.INVALID, "[WA] too long"),
        row("echo too long >&2; echo Score = 0", "echo 1", Status.INVALID, "too long"),
        row("echo Usage: vis IN OUT", "echo 1", Status.JUDGE_FAILED, "Usage"),
        row("echo Score = 12 345", "echo 1", Status.JUDGE_FAILED, "one number or two"),
        row(
            "echo Score = 9007199254740993",
            "echo 1",
            Status.JUDGE_FAILED,
            "cannot be stored exactly"));
  }

  @ParameterizedTest
  @MethodSource("scorers")
  void theScoreIsTheScorersOwnAndIsStoredExactly(
      String scorer, String program, Status status, Object expected) throws Exception {
    assertResult(
        run("scorer=" + script("score.sh", scorer) + " {output}", program).result(),
        status,
        expected);
  }

  private static void assertResult(Result result, Status status, Object expected) {
    assertThat(result.status()).as(result.message()).isEqualTo(status);
    if (expected instanceof Number score) {
      assertThat(result.score()).isEqualTo(score.doubleValue());
    } else {
      assertThat(result.score()).isNaN();
      assertThat(result.message()).contains(expected.toString());
    }
  }

  @Test
  void aScorerRunsInTheFolderOfItsCommandOneAtATimeAndLeavesNoChild() throws Exception {
    script(
        "score.sh",
        "sleep 600 & echo $! >>pids; cp $1 last.txt; sleep 0.05; echo Score = $(cat last.txt)");
    Files.writeString(folder.resolve("in.txt"), "3\n");
    Path file =
        Files.writeString(
            folder.resolve("e.toml"),
            """
        domain = "scored"
        problems = ["in.txt"]
        with = { scorer = "sh score.sh {output}" }
        program = ["p=echo {seed}"]
        seeds = 4
        jobs = 2
        out = "out"
        """);

    assertThat(Plans.run(Plans.planner().plan(file.toString(), Plans.flags())))
        .hasSize(4)
        .allMatch(row -> row.result().score() == row.key().seed());
    assertThat(Files.readAllLines(folder.resolve("pids")))
        .hasSize(4)
        .allMatch(pid -> ProcessHandle.of(Long.parseLong(pid)).isEmpty());
  }

  @Test
  void aZeroWithWordsIsLegalWhenAnotherScoreMarksIllegalOutput() throws IOException {
    String scorer = script("score.sh", "echo no conflicts; echo Score = 0") + " {output}";
    ScoredInput input =
        new ScoredInput("3", new Options(Map.of("scorer", scorer, "invalid-score", "-1")));

    assertThat(new ScoredDomain().judge(input, "1")).isEqualTo(Verdict.valid(0));
  }
}
