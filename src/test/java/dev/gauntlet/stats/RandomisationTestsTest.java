package dev.gauntlet.stats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Random;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** The sign-flip and permutation tests, against naive enumerations and published values. */
class RandomisationTestsTest {
  /** Darwin's differences in the height of maize, in eighths of an inch. */
  private static final double[] MAIZE = {
    49, -67, 8, 16, 6, 23, 28, 41, 14, 29, 56, 24, 75, 60, -48
  };

  private static double naiveP(double[] differences) {
    double observed = DoubleStream.of(differences).sum();
    int signs = 1 << differences.length;
    return (double)
            IntStream.range(0, signs)
                .filter(
                    flips ->
                        IntStream.range(0, differences.length)
                                .mapToDouble(
                                    index ->
                                        (flips >> index & 1) == 1
                                            ? -differences[index]
                                            : differences[index])
                                .sum()
                            >= observed)
                .count()
        / signs;
  }

  /** Fisher (1935) counted 863 of the 32768 sign patterns. */
  @Test
  void theSampledPValueIsCloseToFishers() {
    assertThat(naiveP(MAIZE)).isEqualTo(863.0 / 32768);
    assertThat(SignFlipTest.pAboveZero(MAIZE)).isCloseTo(863.0 / 32768, within(0.004));
  }

  @Test
  void smallSamplesAreExactAndTheIntervalAgreesWithThePValue() {
    Random random = new Random(1);
    for (int trial = 0; trial < 200; trial++) {
      double[] differences = random.ints(6 + trial % 5, -3, 9).asDoubleStream().toArray();
      double p = SignFlipTest.pAboveZero(differences);
      assertThat(p).isEqualTo(naiveP(differences));
      assertThat(SignFlipTest.estimate(differences).low() > 0)
          .isEqualTo(2 * p < Significance.LEVEL);
    }
  }

  @Test
  void manyWinsGiveAPValueTooSmallToSample() {
    assertThat(SignFlipTest.pAboveZero(DoubleStream.generate(() -> 1).limit(100).toArray()))
        .isLessThan(1e-20);
  }

  @Test
  void fourSeedsThatAllWinAreOneDealOfSeventy() {
    List<PermutationTest.Stratum> strata =
        List.of(new PermutationTest.Stratum(new double[] {5, 6, 7, 8}, new double[] {1, 2, 3, 4}));
    assertThat(PermutationTest.pAboveZero(strata)).isCloseTo(1 / 70.0, within(0.003));
    assertThat(PermutationTest.estimate(strata).value()).isEqualTo(4);
  }
}
