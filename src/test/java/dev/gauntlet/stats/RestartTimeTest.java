package dev.gauntlet.stats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RestartTimeTest {
  private static final double NEVER = Double.POSITIVE_INFINITY;

  private final RandomGenerator random = new SplittableRandom(1);

  /** Exponential times with a mean, for which every restart length needs ln(100) times the mean. */
  private double[] exponential(int seeds, double mean) {
    return DoubleStream.generate(() -> mean * random.nextExponential()).limit(seeds).toArray();
  }

  @Test
  void halfTheSeedsNeedAlmostSevenRestarts() {
    assertThat(RestartTime.of(10, 10, NEVER, NEVER)).isCloseTo(66.44, within(0.01));
  }

  @Test
  void theBestRestartLengthIsChosen() {
    assertThat(RestartTime.of(1, 1000)).isCloseTo(6.644, within(0.001));
    assertThat(RestartTime.of(1, 2)).isEqualTo(2);
  }

  @Test
  void withNoHitThereIsNoFiniteTime() {
    assertThat(RestartTime.withInterval(NEVER, NEVER)).isEqualTo(new Estimate(NEVER, NEVER, NEVER));
  }

  @Test
  void oneSeedHasTheBoundsOfAUniformChance() {
    Estimate estimate = RestartTime.withInterval(10);
    assertThat(estimate.low()).isEqualTo(10);
    assertThat(estimate.high()).isCloseTo(10 * Math.log(0.01) / Math.log(0.975), within(0.01));
  }

  @ParameterizedTest
  @CsvSource({"5, 100", "20, 100", "20, 0.5", "200, 100", "200, 0.1"})
  void theIntervalHoldsTheTrueTimeInNineteenOfTwentySamples(int seeds, double limit) {
    List<Estimate> estimates =
        Stream.generate(() -> exponential(seeds, 1))
            .limit(500)
            .map(times -> DoubleStream.of(times).map(time -> time > limit ? NEVER : time).toArray())
            .map(RestartTime::withInterval)
            .toList();
    assertThat(estimates)
        .allMatch(each -> each.low() <= each.value() && each.value() <= each.high());
    assertThat(estimates)
        .filteredOn(each -> each.low() > Math.log(100) || each.high() < Math.log(100))
        .hasSizeLessThanOrEqualTo(25);
  }

  private long timesCalledAhead(double otherMean) {
    return Stream.generate(
            () -> new RestartTimeRatio.Stratum(exponential(20, 1), exponential(20, otherMean)))
        .limit(100)
        .filter(stratum -> RestartTimeRatio.pAbove(List.of(stratum), 0) < Significance.LEVEL / 2)
        .count();
  }

  @Test
  void equalSolversAreRarelyCalledDifferentAndATenfoldLeadIsMostlyFound() {
    assertThat(timesCalledAhead(1)).isLessThanOrEqualTo(5);
    assertThat(timesCalledAhead(10)).isGreaterThan(60);
  }

  @Test
  void theIntervalOfALeadEndsWhereTheTestRejects() {
    double[] times = exponential(20, 1);
    List<RestartTimeRatio.Stratum> strata =
        List.of(
            new RestartTimeRatio.Stratum(
                times, DoubleStream.of(times).map(time -> 100 * time).toArray()));
    Estimate lead = RestartTimeRatio.estimate(strata);
    assertThat(lead.value())
        .isCloseTo(Math.log(100), within(1e-9))
        .isBetween(lead.low(), lead.high());
    assertThat(RestartTimeRatio.pAbove(strata, lead.low())).isLessThan(0.025);
    assertThat(RestartTimeRatio.pAbove(strata, lead.low() + 0.01)).isGreaterThanOrEqualTo(0.025);
  }
}
