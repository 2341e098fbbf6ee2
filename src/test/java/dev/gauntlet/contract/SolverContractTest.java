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

/** What every registered solver owes. One that ignores its budget is ended by the timeout. */
@Timeout(value = 5, unit = TimeUnit.MINUTES, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class SolverContractTest {
  static Stream<Entrant<?, ?>> entrants() {
    return Samples.all().stream().flatMap(samples -> samples.entrants().stream());
  }

  static List<Samples<?, ?>> domains() {
    return Samples.all();
  }

  @ParameterizedTest
  @MethodSource("entrants")
  <I, A> void givesAnswersAndAllAreValid(Entrant<I, A> entrant) {
    Domain<I, A> domain = entrant.samples().domain();
    assertThat(entrant.instances())
        .flatMap(
            instance ->
                entrant
                    .attempt(instance)
                    .answer()
                    .map(answer -> domain.judge(instance, answer))
                    .stream()
                    .toList())
        .isNotEmpty()
        .hasOnlyElementsOfType(Verdict.Valid.class);
  }

  @ParameterizedTest
  @MethodSource("entrants")
  <I, A> void countsNodesAndStopsAtTheirLimit(Entrant<I, A> entrant) {
    for (I instance : entrant.instances()) {
      long needed = entrant.attempt(instance).nodes();
      for (long limit : List.of(1L, needed / 2)) {
        Entrant.Attempt attempt = entrant.attempt(instance, new Budget(Budget.UNLIMITED, limit));
        assertThat(attempt.nodes()).isLessThanOrEqualTo(limit);
        assertThat(attempt.stopCause()).isIn(StopCause.NODES, StopCause.DONE);
        attempt
            .answer()
            .ifPresent(
                answer ->
                    assertThat(entrant.samples().domain().judge(instance, answer))
                        .isInstanceOf(Verdict.Valid.class));
      }
    }
    assertThat(entrant.instances()).anyMatch(instance -> entrant.attempt(instance).nodes() > 0);
  }

  @ParameterizedTest
  @MethodSource("entrants")
  <I, A> void theSameSeedGivesTheSameResultWhateverRanBefore(Entrant<I, A> entrant) {
    List<I> instances = entrant.instances();
    List<Entrant.Attempt> first = instances.stream().map(entrant::attempt).toList();
    for (int index = instances.size() - 1; index >= 0; index--) {
      assertThat(entrant.attempt(instances.get(index))).isEqualTo(first.get(index));
    }
  }

  @ParameterizedTest
  @MethodSource("domains")
  <I, A> void noAnswerRefutesTheClaimOfAnySolver(Samples<I, A> samples) {
    List<Entrant<I, A>> entrants = samples.entrants();
    for (I instance : samples.instances()) {
      Sense sense = samples.domain().sense(instance);
      List<Entrant.Attempt> attempts =
          entrants.stream()
              .filter(entrant -> entrant.instances().contains(instance))
              .map(entrant -> entrant.attempt(instance))
              .toList();
      List<Double> scores =
          attempts.stream().flatMap(attempt -> score(samples, instance, attempt).stream()).toList();
      for (int index = 0; index < attempts.size(); index++) {
        Entrant.Attempt attempt = attempts.get(index);
        List<Double> bounds = new ArrayList<>();
        attempt.bound().ifPresent(bounds::add);
        if (attempt.claim() == Outcome.Claim.OPTIMAL) {
          score(samples, instance, attempt).ifPresent(bounds::add);
        }
        assertThat(scores)
            .as("the scores that refute %s", attempt)
            .noneMatch(score -> attempt.claim() == Outcome.Claim.UNSOLVABLE)
            .allMatch(score -> bounds.stream().allMatch(bound -> sense.reaches(bound, score)));
      }
    }
  }

  /** The score of an answer that breaks no constraint. */
  private static <I> Optional<Double> score(
      Samples<I, ?> samples, I instance, Entrant.Attempt attempt) {
    return attempt
        .answer()
        .map(answer -> (Verdict.Valid) samples.domain().judge(instance, answer))
        .filter(verdict -> verdict.violations() == 0)
        .map(Verdict.Valid::score);
  }
}
