package dev.gauntlet.runner.batch;

import static java.lang.Double.NaN;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gauntlet.api.StopCause;
import dev.gauntlet.divisor.Plans;
import dev.gauntlet.domain.slide.SlideDomain;
import dev.gauntlet.experiment.Status;
import dev.gauntlet.problems.Instance;
import dev.gauntlet.problems.InstanceSet;
import dev.gauntlet.problems.SetSource;
import dev.gauntlet.results.Cost;
import dev.gauntlet.results.InstanceKey;
import dev.gauntlet.results.Result;
import dev.gauntlet.results.RunKey;
import dev.gauntlet.results.RunRow;
import java.io.ByteArrayInputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class RoundsTest {
  private static final long SECOND = 1_000_000_000;
  private static final long TOTAL = 1000 * SECOND;
  private static final InstanceSet<?> SET =
      new InstanceSet<>(
          new SlideDomain(),
          new SetSource(
              "slide",
              "set",
              Map.of(),
              Map.of(),
              List.of(new SetSource.InputFile("set.txt", "")),
              List.of()),
          hash -> () -> new ByteArrayInputStream("3,3,123456708\n".repeat(100).getBytes(UTF_8)),
          path -> Optional.empty());
  private static final Result TIMEOUT = result(Status.TIMEOUT, StopCause.TIME, NaN, NaN);
  private static final Result OPTIMAL = result(Status.OK, StopCause.DONE, 10, 10);

  private long now = 7 * SECOND;

  @Test
  void aQuarterOfTheTimeOfAllJobsGoesToAFirstAttemptAtEverything() {
    List<Attempt> first = new Rounds(trials(100), TOTAL, TOTAL, 2, () -> now).take(1000);
    assertThat(numbers(first)).isEqualTo(IntStream.rangeClosed(1, 100).boxed().toList());
    assertThat(first).extracting(Attempt::timeNanos).containsOnly(5 * SECOND);
    assertThat(first).extracting(Attempt::round).containsOnly(1);
  }

  @Test
  void instancesThatHaveAJobEachGetAllOfTheTime() {
    List<Attempt> first = new Rounds(trials(2), TOTAL, TOTAL, 2, () -> now).take(2);
    assertThat(first).extracting(Attempt::timeNanos).containsExactly(TOTAL, TOTAL);
  }

  @Test
  void unsolvedInstancesComeFirstAndThenTheWidestGaps() {
    Rounds rounds = after(answer(50, 48), answer(30, 10), TIMEOUT, OPTIMAL, answer(90, 80));
    List<Attempt> second = rounds.take(10);
    assertThat(numbers(second)).containsExactly(3, 2, 5, 1);
    assertThat(second).extracting(Attempt::round).containsOnly(2);
    assertThat(second)
        .extracting(attempt -> attempt.bestSoFar().orElse(NaN))
        .containsExactly(NaN, 30.0, 90.0, 50.0);
  }

  @Test
  void aLateAnswerWithAWideGapGoesBeforeNarrowOnesThatWait() {
    Rounds rounds = after(TIMEOUT, answer(12, 10), answer(14, 10));
    List<Attempt> taken = rounds.take(2);
    rounds.finished(taken.get(0), row(taken.get(0), answer(200, 10)));
    assertThat(numbers(taken)).containsExactly(1, 3);
    assertThat(numbers(rounds.take(2))).containsExactly(1, 2);
  }

  @Test
  void answersWithNoBoundTakeTurnsWithGrowingLimits() {
    List<Attempt> attempts =
        play(rounds(100), attempt -> attempt.instance().number() <= 5 ? answer(9, NaN) : OPTIMAL);
    assertThat(numbers(attempts.subList(100, 105))).containsExactlyInAnyOrder(1, 2, 3, 4, 5);
    assertThat(attempts.subList(100, 105)).allMatch(attempt -> attempt.timeNanos() >= 15 * SECOND);
  }

  @Test
  void anUnsolvedInstanceGetsFourTimesItsLastLimitUntilTheTimeIsGone() {
    Rounds rounds = rounds(100);
    List<Attempt> attempts =
        play(rounds, attempt -> attempt.instance().number() == 1 ? TIMEOUT : OPTIMAL);
    assertThat(attempts)
        .filteredOn(attempt -> attempt.instance().number() == 1)
        .extracting(attempt -> (double) attempt.timeNanos() / SECOND)
        .containsExactly(2.5, 10.0, 40.0, 160.0, 640.0, 147.5);
    assertThat(rounds.nanosLeft()).isZero();
    assertThat(rounds.progress()).isEqualTo(1);
  }

  @Test
  void aHopelessInstanceLeavesAFifthOfTheTimeToImproveTheOthers() {
    Rounds rounds = after(TIMEOUT, answer(20, 10));
    List<Attempt> attempts =
        play(rounds, attempt -> attempt.instance().number() == 1 ? TIMEOUT : answer(20, 10));
    assertThat(
            attempts.stream()
                .filter(attempt -> attempt.instance().number() == 1)
                .mapToLong(Attempt::timeNanos)
                .sum())
        .isBetween(TOTAL / 2, TOTAL * 4 / 5);
    assertThat(numbers(attempts)).endsWith(2);
  }

  @Test
  void noTimeIsHeldBackWhileRetriesKeepSolvingInstances() {
    Rounds rounds = rounds(100);
    List<Attempt> attempts =
        play(
            rounds,
            attempt ->
                attempt.round() == 1 && attempt.instance().number() > 30
                    ? TIMEOUT
                    : answer(20, 10));

    assertThat(attempts)
        .filteredOn(attempt -> attempt.round() == 2 && attempt.instance().number() > 30)
        .hasSize(70)
        .allMatch(attempt -> attempt.timeNanos() == 10 * SECOND);
  }

  static Stream<Result> resultsThatMoreTimeCannotHelp() {
    return Stream.of(
        OPTIMAL,
        answer(10, 10),
        result(Status.OK, StopCause.DONE, 20, 10),
        result(Status.UNSOLVABLE, StopCause.DONE, NaN, NaN),
        result(Status.NODE_LIMIT, StopCause.NODES, NaN, NaN),
        result(Status.OUT_OF_MEMORY, StopCause.MEMORY, NaN, NaN),
        result(Status.INVALID, StopCause.TIME, NaN, NaN));
  }

  @ParameterizedTest
  @MethodSource("resultsThatMoreTimeCannotHelp")
  void roundsEndEarlyWhenNothingCanImprove(Result result) {
    Rounds rounds = rounds(3);
    assertThat(numbers(play(rounds, attempt -> result))).containsExactly(1, 2, 3);
    assertThat(rounds.nanosLeft()).isPositive();
  }

  @Test
  void aLaterBoundProvesAnEarlierAnswer() {
    Result proof = result(Status.TIMEOUT, StopCause.TIME, NaN, 20);
    InstanceProgress trial = tried(1, answer(20, 10));
    assertThat(trial.isClosed()).isFalse();
    trial.learn(row(trial.attempt(2 * SECOND), proof), TOTAL);
    assertThat(trial.isClosed()).isTrue();
  }

  @Test
  void anAnswerThatReachesTheTargetIsNotTriedAgain() {
    InstanceProgress trial =
        new InstanceProgress(new Instance(SET, 1, NaN), 1, OptionalDouble.of(20), false);
    trial.learn(row(trial.attempt(SECOND), answer(20, 10)), TOTAL);
    assertThat(trial.isClosed()).isTrue();
  }

  @Test
  void theLimitForOneRunIsNeverPassedAndIsTriedOnce() {
    Rounds rounds = new Rounds(List.of(tried(1, TIMEOUT)), TOTAL, 10 * SECOND, 1, () -> now);
    assertThat(play(rounds, attempt -> TIMEOUT))
        .extracting(Attempt::timeNanos)
        .containsExactly(4 * SECOND, 10 * SECOND);
  }

  @Test
  void attemptsThatAreGivenBackComeAgainInTheirOrder() {
    for (Rounds rounds : List.of(rounds(3), after(TIMEOUT, answer(30, 10), answer(20, 10)))) {
      List<Attempt> taken = rounds.take(2);
      rounds.giveBack(taken.get(1));
      rounds.giveBack(taken.get(0));
      assertThat(numbers(rounds.take(3))).containsExactly(1, 2, 3);
    }
  }

  private Rounds rounds(int instances) {
    return new Rounds(trials(instances), TOTAL, TOTAL, 1, () -> now);
  }

  /** Rounds that resume after a first attempt of one second at each instance. */
  private Rounds after(Result... results) {
    List<InstanceProgress> trials =
        IntStream.range(0, results.length).mapToObj(at -> tried(at + 1, results[at])).toList();
    return new Rounds(trials, TOTAL, TOTAL, 1, () -> now);
  }

  /** Does the attempts one by one. Those that time stops take all of theirs, the others none. */
  private List<Attempt> play(Rounds rounds, Function<Attempt, Result> solver) {
    List<Attempt> attempts = new ArrayList<>();
    while (rounds.hasWork()) {
      Attempt attempt = rounds.take(1).get(0);
      Result result = solver.apply(attempt);
      now += result.stoppedBy().orElseThrow() == StopCause.TIME ? attempt.timeNanos() : 0;
      rounds.finished(attempt, row(attempt, result));
      attempts.add(attempt);
    }
    return attempts;
  }

  private static List<InstanceProgress> trials(int count) {
    return IntStream.rangeClosed(1, count).mapToObj(RoundsTest::untried).toList();
  }

  private static InstanceProgress untried(int number) {
    return new InstanceProgress(new Instance(SET, number, NaN), 1, OptionalDouble.empty(), false);
  }

  private static InstanceProgress tried(int number, Result result) {
    InstanceProgress trial = untried(number);
    trial.learn(row(trial.attempt(SECOND), result), TOTAL);
    return trial;
  }

  private static List<Integer> numbers(List<Attempt> attempts) {
    return attempts.stream().map(attempt -> attempt.instance().number()).toList();
  }

  private static Result answer(double score, double bound) {
    return result(Status.OK, StopCause.TIME, score, bound);
  }

  private static Result result(Status status, StopCause cause, double score, double bound) {
    return new Result(status, Optional.of(cause), 0, score, bound, false, "");
  }

  private static RunRow row(Attempt attempt, Result result) {
    RunKey key = new RunKey(InstanceKey.of(attempt.instance()), "solver", 1, attempt.round());
    double limitMs = (double) attempt.timeNanos() / 1e6;
    Cost cost = Plans.cost(NaN, NaN, NaN, NaN, NaN);
    return new RunRow(key.id(), key, "", limitMs, NaN, "", NaN, result, cost);
  }
}
