package dev.gauntlet.stats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The worked examples are test cases of fastchess. */
class MatchStatisticsTest {
  private static Tally tally(String counts) {
    return Tally.of(Stream.of(counts.split(" ", -1)).mapToLong(Long::parseLong).toArray());
  }

  @ParameterizedTest
  @CsvSource({"96 111 136, 40.70, 30.43, 99.60", "332 433 498 333 334, -8.64, 10.33, 5.05"})
  void eloAndLosAreThePublishedOnes(String counts, double elo, double error, double los) {
    Tally tally = tally(counts);

    assertThat(
            new double[] {tally.elo(), (tally.highElo() - tally.lowElo()) / 2, 100 * tally.los()})
        .containsExactly(new double[] {elo, error, los}, within(0.005));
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
    assertThat(sweep.lowElo()).isCloseTo(Tally.elo(0.7), within(1e-9));
    assertThat(sweep.los()).isBetween(0.99, 0.9999);
  }

  @Test
  void ratingsChainThroughACommonOpponent() {
    double[] ratings = Ratings.of(new double[][] {{0, 7500, 0}, {2500, 0, 7500}, {0, 2500, 0}});

    assertThat(ratings).containsExactly(new double[] {190.8, 0, -190.8}, within(0.2));
  }
}
