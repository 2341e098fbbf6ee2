package dev.gauntlet.stats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The expected p-values are SciPy's and R's. */
class PairedTestsTest {
  @Test
  void theSignedRankTestIsExactForSmallSamples() {
    assertThat(SignedRank.of(6, 8, 14, 16, 23, 24, 28, 29, 41, -48, 49, 56, 60, -67, 75))
        .isEqualTo(new TestResult(0.041259765625, 1));
    assertThat(SignedRank.of(0, 0)).isEqualTo(new TestResult(1, 0));
    // With ties and zeros, by scipy.stats.permutation_test on the signed ranks.
    assertThat(SignedRank.of(0, 1, 1, -1, 2, 2, 2, 0, -3, 4, 4, 5).p())
        .isCloseTo(0.068359375, within(1e-12));
  }

  @Test
  void theSignedRankTestCorrectsForTiesInLargeSamples() {
    assertThat(
            SignedRank.of(IntStream.range(0, 90).mapToDouble(index -> index * 7 % 11 - 4).toArray())
                .p())
        .isCloseTo(0.0063814226805299, within(1e-12));
  }

  @Test
  void theOtherTestsMatchToo() {
    assertThat(Significance.mcNemar(2, 10)).isCloseTo(0.03857421875, within(1e-12));
    assertThat(
            Significance.mannWhitney(
                    new double[] {1, 2, 2, 3, 5, 5}, new double[] {3, 5, 6, 6, 7, 9})
                .p())
        .isCloseTo(0.023223192940088, within(1e-12));
    assertThat(Significance.holm(0.01, 0.04, 0.03, 0.005))
        .containsExactly(new double[] {0.03, 0.06, 0.06, 0.02}, within(1e-12));
  }

  private static double shareCalledDifferent(int instances, double gain) {
    Random random = new Random(1);
    return IntStream.range(0, 2000)
            .filter(
                trial ->
                    SignedRank.of(
                                random
                                    .doubles(instances)
                                    .map(any -> Math.rint(2 * (gain + random.nextGaussian())))
                                    .toArray())
                            .p()
                        < Significance.LEVEL)
            .count()
        / 2000.0;
  }

  @ParameterizedTest
  @ValueSource(ints = {30, 200})
  void identicalSolversAreSeldomCalledDifferentAndAPlantedGainIsFound(int instances) {
    assertThat(shareCalledDifferent(instances, 0)).isLessThan(0.06);
    assertThat(shareCalledDifferent(instances, 0.8)).isGreaterThan(0.95);
  }

  @Test
  void bootstrapIntervalsHoldTheTrueMeanAboutAsOftenAsTheySay() {
    Random random = new Random(1);

    assertThat(
            IntStream.range(0, 300)
                .mapToObj(trial -> Estimate.ofMean(random.doubles(50)))
                .filter(each -> each.low() <= 0.5 && 0.5 <= each.high())
                .count())
        .isBetween(270L, 296L);
  }
}
