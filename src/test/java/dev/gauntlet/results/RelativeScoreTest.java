package dev.gauntlet.results;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.gauntlet.api.Sense;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RelativeScoreTest {
  @Property(seed = "1")
  void aWorseScoreNeverGetsMoreWhateverTheSigns(
      @ForAll @IntRange(min = -20, max = 20) int best,
      @ForAll @IntRange(max = 40) int behind,
      @ForAll Sense sense) {
    int worse = sense == Sense.MAX ? -1 : 1;
    assertThat(RelativeScore.of(best + worse * (behind + 1), best, sense))
        .isBetween(0.0, RelativeScore.of(best + worse * behind, best, sense))
        .isLessThan(1);
  }

  @ParameterizedTest
  @CsvSource({
    "50, 100, MAX, 0.5",
    "200, 100, MIN, 0.5",
    "-50, -100, MIN, 0.6666667",
    "-5, 100, MAX, 0",
    "0, 0, MIN, 1",
    "1, 0, MIN, 0",
    "-1, 0, MAX, 0"
  })
  void followsTheFormulaOfTheManual(double score, double reference, Sense sense, double expected) {
    assertThat(RelativeScore.of(score, reference, sense)).isCloseTo(expected, within(1e-6));
  }
}
