package dev.gauntlet.runner;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.gauntlet.api.StopCause;
import dev.gauntlet.divisor.Plans;
import dev.gauntlet.experiment.Experiment;
import dev.gauntlet.experiment.Status;
import dev.gauntlet.results.Result;
import dev.gauntlet.results.RunRow;
import dev.gauntlet.results.folder.Answers;
import dev.gauntlet.results.folder.FolderLock;
import dev.gauntlet.results.folder.Metrics;
import dev.gauntlet.results.folder.ResultsFolder;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Runs batches in real worker JVMs. */
class RunnerTest {
  @TempDir Path folder;
  private final StringWriter progress = new StringWriter();

  private ResultsFolder run(String numbers, String... flags) throws Exception {
    String[] small =
        Stream.concat(Stream.of(flags), Stream.of("jobs 1", "memory-limit 16m"))
            .toArray(String[]::new);
    Experiment experiment = Plans.of(folder, numbers, small);
    try (FolderLock claim = FolderLock.of(experiment)) {
      new Runner(experiment, new PrintWriter(progress, true), false).run(claim, "run");
      return ResultsFolder.read(claim.path());
    }
  }

  /** Runs 13 amid quick instances, so that it shares a chunk, and returns its row. */
  private RunRow unluckyRow(String fault, String... flags) throws Exception {
    String[] all =
        Stream.concat(Stream.of(flags), Stream.of("solver f=faulty:fault=" + fault))
            .toArray(String[]::new);
    List<RunRow> rows = new ArrayList<>(run("2,3,4,5,6,7,8,9,10,11,12,13,14,15", all).runs());
    RunRow unlucky = rows.remove(11);
    assertThat(rows)
        .extracting(row -> (int) row.result().score())
        .containsExactly(2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 14, 15);
    return unlucky;
  }

  @Test
  void storesTheJudgedAnswerOfEachRunWithItsClaimsAndCosts() throws Exception {
    ResultsFolder results = run("35,1", "solver trial");
    RunRow solved = results.runs().get(0);
    assertThat(solved.result())
        .isEqualTo(new Result(Status.OK, Optional.of(StopCause.DONE), 0, 5, 5, true, ""));
    assertThat(solved.cost().nodes()).isEqualTo(4);
    assertThat(solved.cost().setupMs()).isPositive();
    assertThat(new Metrics(results, Set.of()).of("cofactor", solved)).isEqualTo(7);
    try (Answers answers = results.answers(Stream.of(solved))) {
      assertThat(answers.of(solved.id())).isEqualTo("5");
    }
    RunRow unsolvable = results.runs().get(1);
    assertThat(unsolvable.result().status()).isEqualTo(Status.UNSOLVABLE);
    assertThat(unsolvable.result().message()).isEqualTo("1 has no divisor above 1");
    assertThat(unsolvable.cost().setupMs()).isNaN();
  }

  @ParameterizedTest
  @CsvSource({
    "search-on, time-limit 200ms, TIMEOUT,       TIME,   reached the time limit of 200ms",
    "hang,      time-limit 200ms, TIMEOUT,       TIME,   killed for running on past the time limit of 200ms",
    "search-on, node-limit 5k,    NODE_LIMIT,    NODES,  reached the node limit of 5k",
    "allocate,  memory-limit 20m, OUT_OF_MEMORY, MEMORY, reached the memory limit of 20m",
    "hoard,     memory-limit 16m, OUT_OF_MEMORY, MEMORY, reached the memory limit of 16m",
    "climb,     node-limit 5k,    OK,            NODES,  ''",
    "climb,     target 13,        OK,            TARGET, ''"
  })
  void aLimitEndsOneRunAsARowThatNamesIt(
      String fault, String limit, Status status, StopCause cause, String message) throws Exception {
    Result result = unluckyRow(fault, limit).result();
    assertThat(result.status()).isEqualTo(status);
    assertThat(result.stoppedBy()).contains(cause);
    assertThat(result.message()).isEqualTo(message);
  }

  @ParameterizedTest
  @CsvSource({
    "throw,        CRASHED,      IllegalStateException: unlucky at dev.gauntlet.divisor.FaultySolver",
    "exit,         CRASHED,      'exit code 7, after printing: goodbye'",
    "null,         CRASHED,      the solver returned null",
    "null-message, CRASHED,      NullPointerException",
    "lie,          INVALID,      2 does not divide 13",
    "break-judge,  JUDGE_FAILED, the judge threw java.lang.NumberFormatException",
    "give-up,      GAVE_UP,      ''"
  })
  void aFaultCostsOneRow(String fault, Status status, String message) throws Exception {
    Result result = unluckyRow(fault).result();
    assertThat(result.status()).isEqualTo(status);
    assertThat(result.message()).contains(message);
    assertThat(result.score()).isNaN();
    assertThat(result.proven()).isFalse();
  }

  @Test
  void aLateAnswerIsLateEvenIfTheSolverAskedItsBudget() throws Exception {
    assertThat(run("2,3,4,5,6", "solver faulty:fault=late", "time-limit 30ms").runs())
        .extracting(row -> row.key().instance().number(), row -> row.result().status())
        .containsExactlyInAnyOrder(
            tuple(1, Status.TIMEOUT),
            tuple(2, Status.TIMEOUT),
            tuple(3, Status.OK),
            tuple(4, Status.OK),
            tuple(5, Status.OK));
  }

  @Test
  void competingSolversAndProgramsAlternateRunByRun() throws Exception {
    List<RunRow> rows =
        run("4,6,8,10,12,14", "solver trial", "program one=echo 2", "program two=echo 2").runs();

    for (int pass = 0; pass < 6; pass++) {
      assertThat(rows.subList(3 * pass, 3 * pass + 3))
          .extracting(row -> row.key().solver())
          .containsExactlyInAnyOrder("trial", "one", "two");
    }
    assertThat(rows.get(0).key().solver()).isEqualTo(rows.get(5).key().solver());
  }

  @Test
  void aProgramThatKeepsItsOwnClockGetsLaterRounds() throws Exception {
    String program = "program p=sh -c '[ $0 -lt 100000 ] || echo 2' {time_limit_ms}";
    List<RunRow> rows = run("4,6,8,10", program, "total-time 10min").runs();

    assertThat(rows)
        .filteredOn(row -> row.key().round() == 1)
        .hasSize(4)
        .allMatch(row -> row.result().status() == Status.GAVE_UP);
    assertThat(rows)
        .filteredOn(row -> row.key().round() == 2)
        .hasSize(4)
        .allMatch(row -> row.result().status() == Status.OK);
    assertThat(rows).hasSizeLessThan(40);
  }

  @Test
  void whatASolverPrintsGoesToALogOfBoundedSize() throws Exception {
    assertThat(unluckyRow("chatter").result().score()).isEqualTo(13);
    Path log = folder.resolve("out/logs/f.log");
    assertThat(log).content().startsWith("chatter\n").endsWith("[The log is full.]\n");
    assertThat(Files.size(log)).isLessThan(1_100_000);
  }

  @Test
  void aSolverThatFailsItsWarmUpStillRuns() throws Exception {
    assertThat(run("2000", "solver faulty:fault=throw").runs())
        .extracting(row -> row.result().score())
        .containsExactly(2000.0);
  }

  @ParameterizedTest
  @CsvSource({
    "throw-in-setup, 1min,  CRASHED, in set-up: java.lang.IllegalStateException: no tables",
    "hang-in-setup,  500ms, TIMEOUT, set-up ran past its limit of 500ms"
  })
  void aFailedSetUpIsTheRowOfEachOfItsRuns(
      String fault, String limit, Status status, String message) throws Exception {
    assertThat(run("2000,3000", "solver faulty:fault=" + fault, "setup-limit " + limit).runs())
        .hasSize(2)
        .allSatisfy(
            row -> {
              assertThat(row.result().status()).isEqualTo(status);
              assertThat(row.result().message()).startsWith(message);
            });
  }

  @Test
  void aNodeLimitGivesTheSameRowsAtOneJobAndAtTwo() throws Exception {
    List<List<?>> alone = repeatableCells(1);
    assertThat(alone).hasSize(600).containsExactlyInAnyOrderElementsOf(repeatableCells(2));
    assertThat(alone.toString()).contains("status=ok", "status=node-limit");
  }

  private List<List<?>> repeatableCells(int jobs) throws Exception {
    String numbers =
        String.join(",", IntStream.range(100, 200).mapToObj(Integer::toString).toList());
    return run(
            numbers,
            "solver trial:order=rising|random",
            "node-limit 40",
            "seeds 3",
            "jobs " + jobs,
            "out " + folder.resolve("jobs-" + jobs))
        .runs()
        .stream()
        .<List<?>>map(row -> List.of(row.id(), row.key(), row.result(), row.cost().nodes()))
        .toList();
  }

  @Test
  void aResumeRunsOnlyWhatIsMissing() throws Exception {
    List<RunRow> first = run("4,9", "solver trial").runs();
    List<RunRow> second = run("4,9,25", "solver trial", "seeds 2").runs();
    assertThat(second.subList(0, 2)).isEqualTo(first);
    assertThat(second.subList(2, second.size()))
        .extracting(row -> row.key().instance().number(), row -> row.key().seed())
        .containsExactly(tuple(3, 1), tuple(1, 2), tuple(2, 2), tuple(3, 2));
    assertThat(run("4,9,25", "solver trial", "seeds 2").runs()).isEqualTo(second);
    assertThat(progress.toString())
        .contains("4 runs to do, 2 already there", "0 runs to do, 6 already there");
  }

  @Test
  void roundsEndOnceNothingCanImproveAndAResumeAddsNone() throws Exception {
    List<RunRow> rows = run("4,9,1", "solver trial", "total-time 10min").runs();
    assertThat(rows)
        .extracting(row -> row.result().status())
        .containsExactlyInAnyOrder(Status.OK, Status.OK, Status.UNSOLVABLE);
    assertThat(run("4,9,1", "solver trial", "total-time 10min").runs()).isEqualTo(rows);
  }
}
