package dev.gauntlet.tune.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.gauntlet.api.OptionValues;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The search on functions whose optimum is known, with noise and an offset for each instance. */
class SearchTest {
  private static final List<Candidate> THREE =
      Stream.of("a", "b", "c").map(value -> new Candidate(List.of(value))).toList();

  @ParameterizedTest
  @CsvSource({"ACKLEY, 0.04", "MIXED, 0.12", "BOWL, 0.25"})
  void itComesNearTheOptimumInTwoHundredRuns(TestFunction function, double maxDistance) {
    assertThat(function.distanceOf(SearchBenchmark.tune(function, 0.1, 200, 1)))
        .isLessThan(maxDistance);
  }

  @Property(seed = "1", tries = 200)
  void everyValueLiesInItsRangeAndKeepsItsPosition(@ForAll long seed) {
    Random random = new Random(seed);
    boolean isWhole = random.nextBoolean();
    double low = isWhole ? 1 + random.nextInt(9) : 0.999 + random.nextDouble() / 1000;
    double high = low + (isWhole ? 1 + random.nextInt(5000) : Math.pow(10, -random.nextInt(9)));
    Dimension dimension =
        new Dimension("x", new OptionValues.Range(low, high, isWhole, random.nextBoolean()));
    double position = dimension.snap(1.2 * random.nextDouble() - 0.1);

    String value = dimension.valueAt(position);

    assertThat(Double.parseDouble(value)).isBetween(low, high);
    assertThat(dimension.positionOf(value).orElseThrow()).isCloseTo(position, within(0.001));
  }

  @Test
  void choleskySolvesASmallSystem() {
    Cholesky factor = new Cholesky(new double[][] {{4}, {12, 37}, {-16, -43, 98}});
    assertThat(factor.solve(new double[] {-20, -43, 192}))
        .containsExactly(new double[] {1, 2, 3}, within(1e-9));
  }

  @ParameterizedTest
  @CsvSource({"1, 0", "9, 1"})
  void effortBreaksTiesOnlyIfTheCheapestHasNeverScoredWorse(double effortOfWorst, int level) {
    List<Stage> stages = List.of(Stage.of(THREE, 0, 1), Stage.of(THREE, 1, 1));
    Level score =
        new Level(
            true,
            List.of(new double[][] {{100}, {100}, {80}}, new double[][] {{100}, {100}, {100}}));
    double[][] effort = {{-5}, {-3}, {-effortOfWorst}};

    assertThat(
            Evidence.of(stages, List.of(score, new Level(false, List.of(effort, effort)))).level())
        .isEqualTo(level);
  }

  @Test
  void aCandidateThatLosesEveryStepOfTheHeatIsDropped() {
    Stage stage =
        Stage.of(THREE, 0, 12)
            .withoutLosers(new double[][] {{10, 50, 90}, {11, 49, 91}, {1, 40, 81}});

    assertThat(THREE.stream().map(stage::stepsOf)).containsExactly(12, 12, 3);
  }
}
