package dev.gauntlet.stats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Random;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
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

  /** CPU times from a shared machine. The only true step is one of 30%, in the seventh batch. */
  @ParameterizedTest
  @ValueSource(
      strings = {
        """
        25.1 26.4 25.8 25.9 25.9 25.5 19.2 26.7 20.8 22.6 23.9 16.6
        15.0 19.0 27.7 15.0 14.9 15.3 15.3 14.9 17.0 16.5 18.3 14.8
        14.6 15.8 15.4 15.4 15.9 14.9 15.3 14.7 14.6 15.8 15.7 15.5
        30.5 28.5 31.4 31.3 31.5 30.9 30.2 24.8 28.9 28.8 28.7 29.0
        30.4 28.8 31.2 31.5 31.9 28.1 31.3 28.2 29.9 26.0 30.6 27.1
        30.4 30.0 31.8 31.0 32.1 31.7 29.2 30.0 29.9 30.2 27.5 25.2
        38.0 38.8 40.9 41.4 41.1 41.2 37.8 35.6 26.7 35.1 19.4 19.1
        19.2 19.5 19.2 20.3 19.1 18.8 19.3 19.6 19.3 18.9 19.2 19.0
        19.5 19.0 19.6 18.8 18.4 19.6 39.3 31.3 31.9 18.7 22.9 25.2
        38.7 35.4 35.3 36.6 19.3 37.7 37.5 37.7 39.8 38.2 38.6 37.1
        """,
        """
        15.7 14.8 15.2 14.4 14.8 14.6 14.8 14.6 14.8 15.0 15.0 15.2
        14.7 15.9 14.7 14.9 15.1 14.9 15.2 15.1 15.2 15.1 15.3 15.3
        30.8 29.5 31.5 31.4 32.3 30.1 31.7 27.0 18.1 27.9 29.7 23.6
        31.0 28.7 27.3 29.7 30.1 28.4 29.6 29.4 29.8 29.2 28.5 29.8
        29.9 28.8 30.9 29.8 30.8 29.8 30.6 29.9 29.9 27.8 26.7 28.6
        15.6 15.0 15.7 15.5 15.4 20.2 15.3 15.1 16.0 19.8 19.5 19.4
        19.8 22.3 19.3 19.4 19.4 19.2 20.0 19.9 18.8 19.0 19.4 19.4
        37.4 38.9 39.6 40.1 39.4 40.5 34.6 37.6 38.3 37.9 37.4 30.7
        41.3 36.7 40.8 37.3 38.2 37.9 39.1 39.7 37.8 39.5 36.9 38.9
        40.9 36.1 39.5 40.1 39.2 37.6 38.3 34.6 35.3 35.5 38.8 34.9
        """
      })
  void aRecordedSpellOverThreeBatchesIsNoStep(String recording) {
    double[][] logTimes =
        recording
            .lines()
            .map(line -> Stream.of(line.split(" ")).mapToDouble(Double::parseDouble))
            .map(times -> times.map(Math::log).toArray())
            .toArray(double[][]::new);
    assertThat(marks(logTimes)).isSubsetOf(6);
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
