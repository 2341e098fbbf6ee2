package dev.gauntlet.stats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Random;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class StepDetectionTest {
  private static final double MIN_STEP = Math.log(1.15);
  private static final double[] SLOWER_AT_SIX = {1, 1, 1, 1, 1, 1, 1.3, 1.3, 1.3, 1.3};
  private final Random random = new Random(1);

  /**
   * Times batches on a machine that is slow in spells. They cover a third of the runs, and last six
   * runs on average.
   *
   * @param slowness the factor on the time during a spell
   * @param work the true time of each batch
   */
  private double[][] series(int runs, double slowness, double... work) {
    double[][] logTimes = new double[work.length][runs];
    for (int batch = 0; batch < work.length; batch++) {
      boolean isSpell = random.nextInt(3) == 0;
      for (int run = 0; run < runs; run++) {
        isSpell ^= random.nextInt(isSpell ? 6 : 12) == 0;
        logTimes[batch][run] =
            Math.log((10 + run) * work[batch] * (isSpell ? slowness : 1))
                + 0.02 * random.nextGaussian();
      }
    }
    return logTimes;
  }

  private static List<Integer> marks(double[][] logTimes) {
    return StepDetection.steps(logTimes, MIN_STEP).stream()
        .filter(StepDetection.Step::isCertain)
        .map(step -> step.size() > 0 ? step.index() : -step.index())
        .toList();
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 3, 12, 500})
  void aQuietMachineShowsTheStepAndItsSize(int runs) {
    assertThat(StepDetection.steps(series(runs, 1, SLOWER_AT_SIX), MIN_STEP))
        .singleElement()
        .satisfies(
            step -> {
              assertThat(step.index()).isEqualTo(6);
              assertThat(step.isCertain()).isTrue();
              assertThat(Math.exp(step.size())).isCloseTo(1.3, within(0.07));
            });
  }

  @Test
  void severalStepsAreFoundInBothDirections() {
    assertThat(marks(series(12, 1, 1, 1, 1, 1.3, 1.3, 1.3, 2, 2, 2, 1, 1, 1)))
        .containsExactly(3, 6, -9);
    assertThat(marks(series(12, 1, 1, 2, 2, 2, 1))).containsExactly(1, -4);
  }

  @Test
  void aDriftASmallStepAndAShortSpellAreNoSteps() {
    double[] drift = DoubleStream.iterate(1, work -> 1.04 * work).limit(20).toArray();
    assertThat(marks(series(12, 1, drift))).isEmpty();
    assertThat(marks(series(12, 1, 1, 1, 1, 1, 1.1, 1.1, 1.1, 1.1))).isEmpty();
    assertThat(marks(series(12, 1, 2, 2, 1, 1, 2, 2, 1, 1, 2, 2))).isEmpty();
  }

  @Test
  void aRiseInTheNewestBatchIsInDoubt() {
    assertThat(StepDetection.steps(series(12, 1, 1, 1, 1, 1, 1.3), MIN_STEP))
        .singleElement()
        .matches(step -> step.index() == 4 && !step.isCertain());
  }

  @Test
  void missingTimesAreLeftOut() {
    double[][] logTimes = series(12, 1, SLOWER_AT_SIX);
    IntStream.range(0, logTimes.length).forEach(batch -> logTimes[batch][batch] = Double.NaN);
    assertThat(marks(logTimes)).containsExactly(6);
    assertThat(marks(new double[][] {{1, Double.NaN}, {Double.NaN, 2}})).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(doubles = {1.3, 1.5, 2.1})
  void spellsOfOtherWorkSeldomMakeOrMoveAStep(double slowness) {
    double[] unchanged = DoubleStream.generate(() -> 1).limit(10).toArray();
    int falseMarks = 0;
    int found = 0;
    int misplaced = 0;
    for (int trial = 0; trial < 400; trial++) {
      falseMarks += marks(series(12, slowness, unchanged)).size();
      List<Integer> marks = marks(series(12, slowness, SLOWER_AT_SIX));
      found += marks.equals(List.of(6)) ? 1 : 0;
      misplaced += marks.stream().anyMatch(mark -> mark != 6) ? 1 : 0;
    }
    assertThat(falseMarks).isLessThan(8);
    assertThat(misplaced).isLessThan(20);
    assertThat(found).isGreaterThan(240);
  }
}
