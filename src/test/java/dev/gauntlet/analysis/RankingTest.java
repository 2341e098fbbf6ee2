package dev.gauntlet.analysis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.gauntlet.analysis.MadeUpResults.Ending;
import dev.gauntlet.analysis.compare.Comparison;
import dev.gauntlet.analysis.compare.PairedResult;
import dev.gauntlet.api.Sense;
import dev.gauntlet.experiment.Status;
import dev.gauntlet.stats.Conclusion;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The order of the levels of a ranking, on results whose right order is plain. */
class RankingTest {
  @Test
  void solversThatTieOnScoreGoByATimeThatOneOutlierCannotMove() {
    MadeUpResults results =
        new MadeUpResults(
            2,
            9,
            1,
            (solver, instance, seed) ->
                Ending.scoring(5).after(solver == 0 ? 0.12 : instance == 0 ? 900 : 0.1));
    assertThat(results.ranks()).containsEntry("s1", 1).containsEntry("s0", 2);
    assertThat(results.secondAgainstFirst().tested().lead().value()).isCloseTo(1.2, within(1e-9));
  }

  @Test
  void underATargetOvershootingEarnsNothingAndAMissIsAFailure() {
    List<Ending> endings =
        List.of(
            Ending.scoring(150).after(16),
            Ending.scoring(100).after(4),
            Ending.scoring(99).after(1));
    MadeUpResults results =
        new MadeUpResults(
            3,
            1,
            20,
            (solver, instance, seed) ->
                endings.get(solver).after(endings.get(solver).ms() + 0.01 * seed));
    results.target = Optional.of(100.0);
    for (String measure : List.of("relative", "wall_ms")) {
      results.measure = Optional.of(Measure.parse(measure));
      assertThat(results.analyse().rankings().get(0).summaries())
          .extracting(row -> row.label() + " " + row.solved())
          .containsExactly("s1 20", "s0 20", "s2 0");
      assertThat(Comparison.of(results.analyse(), Optional.empty()).get(0).results())
          .extracting(PairedResult::conclusion)
          .containsExactly(Conclusion.BETTER, Conclusion.WORSE);
    }
  }

  @Test
  void aTargetThatOnlyOneSolverHadMakesNoScoresTie() {
    MadeUpResults results =
        new MadeUpResults(
            2,
            8,
            1,
            (solver, instance, seed) ->
                solver == 0 ? Ending.scoring(100) : Ending.scoring(10).after(1));
    results.target = Optional.of(10.0);
    results.firstSolverWithTarget = 1;
    assertThat(results.secondAgainstFirst().conclusion()).isEqualTo(Conclusion.WORSE);
  }

  @Test
  void aSolverWithAnotherTargetChangesNothingBetweenTheOthers() {
    MadeUpResults results =
        new MadeUpResults(
            3, 8, 2, (solver, instance, seed) -> Ending.scoring(solver == 1 ? 1 + 9 * seed : 9));
    results.target = Optional.of(10.0);
    results.firstSolverWithTarget = 1;

    assertThat(results.ranks()).isEqualTo(Map.of("s1", 1, "s2", 2));
    assertThat(Comparison.of(results.analyse(), Optional.of("s2")).get(0).results())
        .as("s0 has the scores of s2, and s1 alone reaches the target")
        .extracting(PairedResult::conclusion)
        .containsExactly(Conclusion.UNDECIDED, Conclusion.BETTER);
  }

  @Test
  void aSolverThatWasStoppedForItsCrashesTakesNoInstanceFromTheOthers() {
    MadeUpResults results =
        new MadeUpResults(
            2,
            10,
            1,
            (solver, instance, seed) ->
                solver == 0
                    ? Ending.scoring(1)
                    : instance < 8 ? Ending.failing(Status.CRASHED) : null);

    assertThat(results.ranks()).containsOnlyKeys("s0");
    assertThat(results.analyse().rankings().get(0).instanceIds()).hasSize(10);
  }

  @Test
  void theRankingSaysIfItsSolversHadDifferentNumbersOfSeeds() {
    MadeUpResults results =
        new MadeUpResults(
            2, 3, 20, (solver, instance, seed) -> solver * seed == 0 ? Ending.scoring(1) : null);

    assertThat(results.analyse().rankings().get(0).warnings())
        .anyMatch(warning -> warning.contains("different numbers of seeds (1, 20)"));
  }

  @ParameterizedTest
  @CsvSource({"0.1, 2.5, UNDECIDED", "0.1, 4, WORSE", "5, 1.5, UNDECIDED", "100, 1.2, WORSE"})
  void theLessWorkTwoJvmsHaveDoneTheMoreTheirTimesMustDiffer(
      double ms, double factor, Conclusion expected) {
    MadeUpResults results =
        new MadeUpResults(
            2,
            20,
            1,
            (solver, instance, seed) -> Ending.scoring(1).after(solver == 0 ? ms : factor * ms));
    results.areJava = true;

    assertThat(results.secondAgainstFirst().conclusion()).isEqualTo(expected);
  }

  @Test
  void solvedCountsOnOneInstanceAreTestedAcrossSeeds() {
    MadeUpResults results =
        new MadeUpResults(
            2,
            1,
            20,
            (solver, instance, seed) ->
                solver == 1 || seed < 2 ? Ending.failing(Status.TIMEOUT) : Ending.scoring(1));
    assertThat(results.secondAgainstFirst().solvedTest().conclusion()).isEqualTo(Conclusion.WORSE);
  }

  @Test
  void ofTwoAnswersWorthNothingTheCloserBeatsTheQuicker() {
    MadeUpResults results =
        new MadeUpResults(
            2,
            8,
            1,
            (solver, instance, seed) ->
                solver == 0 ? Ending.scoring(100).after(1) : Ending.scoring(1).after(50));
    results.sense = Sense.MIN;
    Arrays.fill(results.bestKnown, 0);
    assertThat(results.secondAgainstFirst().conclusion()).isEqualTo(Conclusion.BETTER);
  }

  @Test
  void aLeadInTheTwelfthDigitCounts() {
    MadeUpResults results =
        new MadeUpResults(
            2,
            3,
            1,
            (solver, instance, seed) ->
                Ending.scoring(123_456_789_012.0 + solver).after(1 + 9 * solver));
    assertThat(results.ranks()).containsEntry("s1", 1);
  }

  @Test
  void aHiddenSolverStillSetsTheReference() {
    MadeUpResults results =
        new MadeUpResults(2, 3, 1, (solver, instance, seed) -> Ending.scoring(50 + 50 * solver));
    assertThat(results.analyse("s0").rankings().get(0).summaries())
        .extracting(Summary::relative)
        .containsExactly(50.0);
  }

  @Test
  void anUnfinishedBatchIsRankedOnWhatAllHaveRunAndAQuickTestGetsNoRank() {
    int[] reached = {10, 8, 2};
    MadeUpResults results =
        new MadeUpResults(
            3,
            10,
            1,
            (solver, instance, seed) ->
                instance < reached[solver] ? Ending.scoring(100 + solver) : null);
    assertThat(results.ranks()).isEqualTo(Map.of("s1", 1, "s0", 2));
  }

  @Test
  void theTotalOfCostsPutsFailuresFirst() {
    MadeUpResults results =
        new MadeUpResults(
            2,
            5,
            1,
            (solver, instance, seed) ->
                solver == 0 && instance == 0
                    ? Ending.failing(Status.INVALID)
                    : Ending.scoring(1 + 99 * solver));
    results.sense = Sense.MIN;
    results.measure = Optional.of(Measure.parse("total"));
    assertThat(results.ranks()).containsEntry("s1", 1);
  }

  @Test
  void aMeanScoreIsShownOnlyIfFailuresCannotFlatterIt() {
    MadeUpResults results =
        new MadeUpResults(
            1,
            4,
            1,
            (solver, instance, seed) ->
                instance == 0 ? Ending.failing(Status.TIMEOUT) : Ending.scoring(8));
    assertThat(results.analyse().rankings().get(0).ranked().get(0).meanScore()).isEqualTo(6);
    results.sense = Sense.MIN;
    assertThat(results.analyse().rankings().get(0).ranked().get(0).meanScore()).isNaN();
  }
}
