package dev.gauntlet.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gauntlet.analysis.MadeUpResults.Ending;
import dev.gauntlet.analysis.compare.Comparison;
import dev.gauntlet.analysis.compare.RegressionGate;
import dev.gauntlet.analysis.compare.Timing;
import dev.gauntlet.experiment.Status;
import dev.gauntlet.stats.Conclusion;
import java.util.Optional;
import java.util.function.IntFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The gate on a new version whose baseline scores 100 in 10 ms and 100 nodes on every instance. */
class RegressionGateTest {
  private static MadeUpResults results(int instances, IntFunction<Ending> newVersion) {
    return new MadeUpResults(
        2,
        instances,
        1,
        (solver, instance, seed) -> solver == 0 ? Ending.scoring(100) : newVersion.apply(instance));
  }

  private static boolean passes(MadeUpResults results) {
    return RegressionGate.failure(results.secondAgainstFirst()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 3, 6, 100})
  void anUnchangedOrBetterVersionPasses(int instances) {
    assertThat(passes(results(instances, instance -> Ending.scoring(100).after(11)))).isTrue();
    assertThat(
            passes(
                results(
                    instances, instance -> Ending.scoring(instance == 0 ? 101 : 100).after(20))))
        .isTrue();
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 3, 6, 100})
  void aPlainLossFailsHoweverFewTheInstances(int instances) {
    assertThat(
            passes(
                results(
                    instances,
                    instance ->
                        instance == 0 ? Ending.failing(Status.CRASHED) : Ending.scoring(100))))
        .isFalse();
    assertThat(passes(results(instances, instance -> Ending.scoring(instance == 0 ? 99 : 100))))
        .isFalse();
    assertThat(passes(results(instances, instance -> Ending.scoring(100).after(100)))).isFalse();
    MadeUpResults counted = results(instances, instance -> Ending.scoring(100).counting(150));
    counted.hasNodeLimit = true;
    assertThat(passes(counted)).isFalse();
  }

  @ParameterizedTest
  @CsvSource({
    // A tie, a change that may be a fluke, a plain one, and times that scatter too widely to tell.
    "10, 10.2, false, false",
    "14, 15, true, false",
    "50, 70, false, false",
    "6, 20, true, true"
  })
  void aRerunGoesOnUntilAChangeInTimeIsConfirmedOrRuledOut(
      double evenMs, double oddMs, boolean afterFirstRound, boolean afterSecondRound) {
    Timing timing =
        results(12, instance -> Ending.scoring(100).after(instance % 2 == 0 ? evenMs : oddMs))
            .secondAgainstFirst()
            .pair()
            .timing();

    assertThat(timing.needsMoreTrials(true)).isEqualTo(afterFirstRound);
    assertThat(timing.needsMoreTrials(false)).isEqualTo(afterSecondRound);
  }

  @Test
  void aFewIllegalAnswersDoNotHideInNoise() {
    assertThat(
            passes(
                results(
                    100,
                    instance ->
                        instance < 3
                            ? Ending.failing(Status.INVALID)
                            : Ending.scoring(99 + 2 * (instance % 2)))))
        .isFalse();
  }

  @Test
  void aSmallGainHidesNoLargeLoss() {
    assertThat(
            passes(
                results(
                    12,
                    instance -> Ending.scoring(instance < 5 ? 1 : instance == 11 ? 100.1 : 100))))
        .isFalse();
    for (int instances : new int[] {3, 12}) {
      assertThat(
              passes(
                  results(
                      instances,
                      instance -> Ending.scoring(instance == 0 ? 100.1 : 100).after(200))))
          .isFalse();
    }
  }

  @Test
  void manyNewFailuresFailThoughOneIsMendedOrAllAreTimeouts() {
    assertThat(
            passes(
                new MadeUpResults(
                    2,
                    12,
                    1,
                    (solver, instance, seed) ->
                        (solver == 0 ? instance == 11 : instance < 7)
                            ? Ending.failing(Status.CRASHED)
                            : Ending.scoring(100))))
        .isFalse();
    assertThat(
            passes(
                results(
                    8,
                    instance ->
                        instance < 5 ? Ending.failing(Status.TIMEOUT) : Ending.scoring(100))))
        .isFalse();
  }

  @Test
  void aThirdSolverDoesNotHideALoss() {
    MadeUpResults results =
        new MadeUpResults(
            3, 6, 1, (solver, instance, seed) -> Ending.scoring(solver == 0 ? 1000 : solver));
    assertThat(Comparison.of(results.analyse(), Optional.empty()).get(0).results())
        .hasSize(2)
        .allMatch(result -> RegressionGate.failure(result).isPresent());
  }

  @Test
  void oneTimeoutAmongManyInstancesMayBeTheMachinesFault() {
    assertThat(
            passes(
                results(
                    100,
                    instance ->
                        instance == 0 ? Ending.failing(Status.TIMEOUT) : Ending.scoring(100))))
        .isTrue();
  }

  @Test
  void speedDoesNotExcuseFailures() {
    MadeUpResults results =
        results(
            100,
            instance ->
                instance < 10 ? Ending.failing(Status.TIMEOUT) : Ending.scoring(100).after(0.1));
    results.measure = Optional.of(Measure.parse("time"));
    assertThat(results.secondAgainstFirst().conclusion()).isEqualTo(Conclusion.UNDECIDED);
    assertThat(passes(results)).isFalse();
  }

  @Test
  void nothingToCompareIsNoPass() {
    assertThat(passes(results(10, instance -> instance < 7 ? Ending.scoring(100) : null)))
        .isFalse();
    assertThat(
            passes(
                new MadeUpResults(
                    2, 10, 1, (solver, instance, seed) -> Ending.failing(Status.JUDGE_FAILED))))
        .isFalse();
  }
}
