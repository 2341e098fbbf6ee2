package dev.gauntlet.stats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The worked examples are test cases of fastchess. */
class MatchStatisticsTest {
  private static Tally tally(String counts) {
    return Tally.of(Stream.of(counts.split(" ", -1)).mapToLong(Long::parseLong).toArray());
  }

  @ParameterizedTest
  @CsvSource({"96 111 136, 40.70, 30.43, 99.60", "332 433 498 333 334, -8.64, 10.33, 5.05"})
  void longMatchesComeCloseToThePublishedNormalInterval(
      String counts, double elo, double error, double los) {
    Tally tally = tally(counts);
    assertThat(tally.elo()).isCloseTo(elo, within(0.005));
    assertThat((tally.highElo() - tally.lowElo()) / 2).isBetween(error, 1.04 * error);
    assertThat(100 * tally.los()).isCloseTo(los, within(0.1));
  }

  @ParameterizedTest
  @CsvSource({
    "21184 40708 21404, false, 0.5, 2.5, -1.57",
    "223 9863 21279 10037 246, false, 0.5, 2.5, -3.07",
    "36027 68692 36433, true, 0, 2, 0.92",
    "365 16618 36229 16974 390, true, 0, 2, 2.25"
  })
  void theLikelihoodRatioIsThePublishedOne(
      String counts, boolean normalized, double elo0, double elo1, double llr) {
    assertThat(new Sprt(elo0, elo1, normalized).llr(tally(counts))).isCloseTo(llr, within(0.005));
  }

  @Test
  void aCleanSweepOfFewPairsIsNoCertainty() {
    Tally sweep = tally("0 0 0 0 10");

    assertThat(sweep.elo()).isInfinite();
    // The Clopper-Pearson bound for 10 of 10.
    assertThat(sweep.lowElo()).isCloseTo(Tally.elo(Math.pow(0.025, 0.1)), within(1e-3));
    assertThat(sweep.los()).isBetween(0.99, 0.9999);
  }

  @Test
  void threePairsDecideNothingAndAWorseResultIsNeverSurer() {
    Tally sweep = tally("0 0 0 0 3");
    Tally worse = tally("0 0 1 0 2");
    assertThat(List.of(sweep.conclusion(), worse.conclusion())).containsOnly(Conclusion.UNDECIDED);
    assertThat(worse.los()).isLessThan(sweep.los());
    assertThat(worse.lowElo()).isLessThan(sweep.lowElo());
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 3, 6, 10, 25, 100})
  void equalPlayersAreCalledDifferentAtMostOnceInTwenty(int pairs) {
    Random random = new Random(pairs);
    int different = 0;
    for (int match = 0; match < 1000; match++) {
      double drawRate = match % 3 * 0.4;
      long[] counts = new long[5];
      for (int pair = 0; pair < pairs; pair++) {
        counts[
            IntStream.range(0, 2)
                .map(game -> random.nextDouble() < drawRate ? 1 : 2 * random.nextInt(2))
                .sum()]++;
      }
      different += Tally.of(counts).conclusion() == Conclusion.UNDECIDED ? 0 : 1;
    }
    assertThat(different).isLessThanOrEqualTo(50);
  }

  @Test
  void theLikelihoodRatioIsFiniteAndFavoursTheNearerHypothesis() {
    for (boolean normalized : new boolean[] {false, true}) {
      for (int[] bounds :
          new int[][] {{100, 300}, {-400, -300}, {-400, 400}, {399, 400}, {0, 10}}) {
        Sprt test = new Sprt(bounds[0], bounds[1], normalized);
        for (int score = 0; score < 5; score++) {
          long[] counts = new long[5];
          counts[score] = 150;
          assertThat(test.llr(Tally.of(counts))).isFinite();
        }
        assertThat(test.llr(tally("0 0 0 0 150"))).isPositive();
        assertThat(test.llr(tally("150 0 0 0 0"))).isNegative();
      }
    }
    assertThat(new Sprt(100, 300, true).llr(tally("0 0 0 0 15"))).isGreaterThan(Sprt.BOUND);
    assertThat(new Sprt(-400, -300, true).llr(tally("70 0 0 0 0"))).isLessThan(-Sprt.BOUND);
  }

  @Test
  void ratingsChainThroughACommonOpponent() {
    double[] ratings = Ratings.of(new double[][] {{0, 7500, 0}, {2500, 0, 7500}, {0, 2500, 0}});

    assertThat(ratings).containsExactly(new double[] {190.8, 0, -190.8}, within(0.2));
  }
}
