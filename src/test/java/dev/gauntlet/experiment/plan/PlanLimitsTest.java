package dev.gauntlet.experiment.plan;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gauntlet.api.InputException;
import dev.gauntlet.divisor.Plans;
import dev.gauntlet.settings.Settings;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class PlanLimitsTest {
  private static String sweep(int count) {
    return IntStream.rangeClosed(1, count).mapToObj(Integer::toString).collect(joining("|"));
  }

  static Stream<Arguments> tooLarge() {
    return Stream.of(
        Arguments.of(List.of("solver beam:width=" + sweep(10_001)), "10,000 solvers"),
        Arguments.of(
            List.of("solver beam:width=" + sweep(200), "node-limit " + sweep(100)),
            "10,000 solvers"),
        Arguments.of(List.of("solver bfs", "seeds 1000000"), "20,000,000 runs"),
        Arguments.of(
            List.of("solver bfs", "only 1-2", "seeds 1000000", "total-time 5s"),
            "1,000,000 trials"));
  }

  @ParameterizedTest
  @MethodSource("tooLarge")
  void aBatchPastALimitIsRefusedWithThatLimit(List<String> flags, String limit) {
    Settings settings =
        Plans.flags(
            Stream.concat(flags.stream(), Stream.of("problems slide/graded"))
                .toArray(String[]::new));
    assertThatThrownBy(() -> Plans.planner().plan(settings))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("the limit is " + limit);
  }

  @Test
  void aMatchPastALimitIsRefusedWithThatLimit() {
    Settings settings =
        Plans.flags("solver a=random", "solver b=random", "solver c=random", "games 10000000");
    assertThatThrownBy(() -> Plans.planner().planMatch(settings))
        .hasMessageContaining("20,000,000 games");
  }
}
