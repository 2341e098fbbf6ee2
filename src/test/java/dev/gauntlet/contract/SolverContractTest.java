package dev.gauntlet.contract;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gauntlet.api.Budget;
import dev.gauntlet.api.Domain;
import dev.gauntlet.api.Outcome;
import dev.gauntlet.api.Sense;
import dev.gauntlet.api.StopCause;
import dev.gauntlet.api.Verdict;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Tests the rules that every registered solver must keep. The timeout ends one that ignores its
 * budget.
 */
@Timeout(value = 5, unit = TimeUnit.MINUTES, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class SolverContractTest {
  private static final long BRIEF_NANOS = 1_000_000;

  static Stream<SolverSample<?, ?>> solvers() {
    return Samples.all().stream().flatMap(samples -> samples.solvers().stream());
  }

  static List<Samples<?, ?>> domains() {
    return Samples.all();
  }

  @ParameterizedTest
  @MethodSource("solvers")
  <I, A> void givesAnswersAndAllAreValid(SolverSample<I, A> solver) {
    Domain<I, A> domain = solver.samples().domain();
    assertThat(solver.instances())
        .flatMap(
            instance ->
                solver.run(instance).answer().map(answer -> domain.judge(instance, answer)).stream()
                    .toList())
        .isNotEmpty()
        .hasOnlyElementsOfType(Verdict.Valid.class);
  }

  @ParameterizedTest
  @MethodSource("solvers")
  <I, A> void countsNodesAndStopsAtTheirLimit(SolverSample<I, A> solver) {
    for (I instance : solver.instances()) {
      long needed = solver.run(instance).nodes();
      for (long limit : List.of(1L, needed / 2)) {
        SolverSample.RunResult result = solver.run(instance, new Budget(Budget.UNLIMITED, limit));
        assertThat(result.nodes()).isLessThanOrEqualTo(limit);
        assertThat(result.stopCause()).isIn(StopCause.NODES, StopCause.DONE);
        result.answer().ifPresent(answer -> assertValid(solver, instance, answer));
      }
    }
    assertThat(solver.instances()).anyMatch(instance -> solver.run(instance).nodes() > 0);
  }

  /** With no node limit, a solver that ignored the clock would not return from the hard samples. */
  @ParameterizedTest
  @MethodSource("solvers")
  <I, A> void stopsAtATimeLimitWithAValidAnswerOrNone(SolverSample<I, A> solver) {
    for (I instance : solver.instances()) {
      SolverSample.RunResult expired = solver.run(instance, new Budget(0, Budget.UNLIMITED));
      assertThat(expired.nodes()).as("the nodes after the limit has passed").isZero();
      SolverSample.RunResult brief =
          solver.run(instance, new Budget(BRIEF_NANOS, Budget.UNLIMITED));
      for (SolverSample.RunResult result : List.of(expired, brief)) {
        assertThat(result.stopCause()).isIn(StopCause.TIME, StopCause.DONE);
        result.answer().ifPresent(answer -> assertValid(solver, instance, answer));
      }
    }
  }

  private static <I, A> void assertValid(SolverSample<I, A> solver, I instance, String answer) {
    assertThat(solver.samples().domain().judge(instance, answer)).isInstanceOf(Verdict.Valid.class);
  }

  @ParameterizedTest
  @MethodSource("solvers")
  <I, A> void theSameSeedGivesTheSameResultWhateverRanBefore(SolverSample<I, A> solver) {
    List<I> instances = solver.instances();
    List<SolverSample.RunResult> first = instances.stream().map(solver::run).toList();
    for (int index = instances.size() - 1; index >= 0; index--) {
      assertThat(solver.run(instances.get(index))).isEqualTo(first.get(index));
    }
  }

  @ParameterizedTest
  @MethodSource("domains")
  <I, A> void noAnswerRefutesTheClaimOfAnySolver(Samples<I, A> samples) {
    List<SolverSample<I, A>> solvers = samples.solvers();
    for (I instance : samples.instances()) {
      Sense sense = samples.domain().sense(instance);
      List<SolverSample.RunResult> results =
          solvers.stream()
              .filter(solver -> solver.instances().contains(instance))
              .map(solver -> solver.run(instance))
              .toList();
      List<Double> scores =
          results.stream().flatMap(result -> score(samples, instance, result).stream()).toList();
      for (int index = 0; index < results.size(); index++) {
        SolverSample.RunResult result = results.get(index);
        List<Double> bounds = new ArrayList<>();
        result.bound().ifPresent(bounds::add);
        if (result.claim() == Outcome.Claim.OPTIMAL) {
          score(samples, instance, result).ifPresent(bounds::add);
        }
        assertThat(scores)
            .as("the scores that refute %s", result)
            .noneMatch(score -> result.claim() == Outcome.Claim.UNSOLVABLE)
            .allMatch(score -> bounds.stream().allMatch(bound -> sense.reaches(bound, score)));
      }
    }
  }

  /** Returns the score of an answer that breaks no constraint. */
  private static <I> Optional<Double> score(
      Samples<I, ?> samples, I instance, SolverSample.RunResult result) {
    return result
        .answer()
        .map(answer -> (Verdict.Valid) samples.domain().judge(instance, answer))
        .filter(verdict -> verdict.violations() == 0)
        .map(Verdict.Valid::score);
  }
}
