package dev.gauntlet.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gauntlet.api.Sense;
import dev.gauntlet.results.Result;
import dev.gauntlet.results.Status;
import java.util.Optional;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class RelativeTest {
  private static double relative(int score, int best, Sense sense) {
    return Relative.of(scoring(score), scoring(best), sense);
  }

  private static Result scoring(int score) {
    return new Result(Status.OK, Optional.empty(), 0, score, Double.NaN, false, "");
  }

  @Property(seed = "1")
  void aWorseScoreNeverGetsMoreWhateverTheSigns(
      @ForAll @IntRange(min = -20, max = 20) int best,
      @ForAll @IntRange(max = 40) int behind,
      @ForAll Sense sense) {
    int worse = sense == Sense.MAX ? -1 : 1;
    assertThat(relative(best + worse * (behind + 1), best, sense))
        .isBetween(0.0, relative(best + worse * behind, best, sense))
        .isLessThan(1);
  }
}
