package dev.gauntlet.analysis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.stream.DoubleStream;
import org.junit.jupiter.api.Test;

class TimeToSolutionTest {
  private static final double NEVER = Double.POSITIVE_INFINITY;

  @Test
  void halfTheSeedsHittingTakesLog2Of100Restarts() {
    assertThat(TimeToSolution.of(DoubleStream.of(10, 10, NEVER, NEVER)))
        .isCloseTo(66.44, within(0.01));
  }

  @Test
  void theBestLengthOfRestartIsChosen() {
    assertThat(TimeToSolution.of(DoubleStream.of(1, 1000))).isCloseTo(6.644, within(0.001));
    assertThat(TimeToSolution.of(DoubleStream.of(1, 2))).isEqualTo(2);
  }

  @Test
  void withNoHitItIsInfinite() {
    assertThat(TimeToSolution.of(DoubleStream.of(NEVER, NEVER))).isInfinite();
  }
}
