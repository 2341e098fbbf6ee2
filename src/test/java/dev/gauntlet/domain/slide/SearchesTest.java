package dev.gauntlet.domain.slide;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gauntlet.SharedData;
import dev.gauntlet.api.Heuristic;
import dev.gauntlet.api.Outcome;
import dev.gauntlet.api.Run;
import dev.gauntlet.api.Solver;
import dev.gauntlet.api.slide.Direction;
import dev.gauntlet.api.slide.SlidePuzzle;
import dev.gauntlet.text.TextFile;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SearchesTest {
  private static final List<String> OPTIMAL =
      List.of(
          "bfs",
          "bidirectional-bfs",
          "ida-star",
          "a-star",
          "bidirectional-a-star",
          "bidirectional-beam",
          "portfolio");
  private static final List<String> ALL =
      Stream.concat(OPTIMAL.stream(), Stream.of("iddfs", "hill-climb", "beam")).toList();

  /** A puzzle near enough to its goal for blind search, and its exact distance. */
  private record Case(SlidePuzzle puzzle, int distance) {
    static Case of(long seed, int states) {
      Random random = new Random(seed);
      NaiveSearch exact =
          new NaiveSearch(Fixtures.solvedBoard(random, 7 + random.nextInt(6)), states);
      SlidePuzzle puzzle = exact.anyPuzzle(random);
      return new Case(puzzle, exact.distance(puzzle));
    }

    Outcome<List<Direction>> solve(String solver, Run run) {
      return Fixtures.solver(solver).solve(puzzle, run);
    }

    void assertShortest(String solver, String... options) {
      Outcome<List<Direction>> outcome = solve(solver, RecordedRun.unlimited(options));
      assertThat(Fixtures.judgedLength(puzzle, outcome))
          .as("%s on %s", solver, puzzle)
          .isEqualTo(distance);
      assertThat(outcome.claim()).as(solver).isEqualTo(Outcome.Claim.OPTIMAL);
    }
  }

  @Property(seed = "1", tries = 60)
  void optimalSearchesAgreeWithNaiveSearch(@ForAll long seed) {
    Case example = Case.of(seed, 5000);
    OPTIMAL.forEach(example::assertShortest);
    Case.of(seed, 300).assertShortest("iddfs");
  }

  @Property(seed = "1", tries = 40)
  void informedSearchesAreOptimalUnderEveryHeuristic(@ForAll long seed) {
    Case example = Case.of(seed, 1500);
    for (Heuristic<SlidePuzzle> heuristic : Fixtures.DOMAIN.heuristics()) {
      for (String solver : List.of("ida-star", "a-star", "bidirectional-a-star")) {
        example.assertShortest(solver, "heuristic=" + heuristic.name());
      }
    }
  }

  @Property(seed = "1", tries = 40)
  void weightedAStarStaysWithinItsWeight(@ForAll long seed) {
    Case example = Case.of(seed, 5000);
    Outcome<List<Direction>> outcome = example.solve("a-star", RecordedRun.unlimited("weight=1.5"));
    assertThat(Fixtures.judgedLength(example.puzzle, outcome))
        .isBetween(example.distance, example.distance * 3 / 2);
  }

  @Property(seed = "1", tries = 40)
  void maxDepthAdmitsTheShortestAnswerAndNothingBelowIt(@ForAll long seed) {
    Case example = Case.of(seed, 300);
    for (String solver : ALL) {
      Run enough = RecordedRun.unlimited("max-depth=" + example.distance);
      assertThat(Fixtures.judgedLength(example.puzzle, example.solve(solver, enough)))
          .as(solver)
          .isEqualTo(example.distance);
      if (example.distance > 0) {
        Outcome<List<Direction>> outcome =
            example.solve(solver, RecordedRun.unlimited("max-depth=" + (example.distance - 1)));
        assertThat(outcome.claim()).as(solver).isEqualTo(Outcome.Claim.BOUNDED);
        assertThat(outcome.bound()).as(solver).hasValue(example.distance);
      }
    }
  }

  @Property(seed = "1", tries = 100)
  void claimsHoldWhereverTheBudgetEnds(@ForAll long seed, @ForAll @IntRange(max = 3000) int nodes) {
    Case example = Case.of(seed, 5000);
    for (String solver : Stream.concat(ALL.stream(), Stream.of("minimin", "annealing")).toList()) {
      Run run = RecordedRun.of(nodes);
      assertTruthful(example, example.solve(solver, run), solver);
      assertThat(run.budget().nodes()).as(solver).isLessThanOrEqualTo(nodes);
    }
  }

  @Property(seed = "1", tries = 150)
  void narrowBeamsClaimOnlyWhatIsTrue(
      @ForAll long seed, @ForAll @IntRange(min = 1, max = 12) int width) {
    Case example = Case.of(seed, 5000);
    for (String solver : List.of("beam", "bidirectional-beam")) {
      assertTruthful(
          example, example.solve(solver, RecordedRun.of(5000, "width=" + width)), solver);
    }
  }

  @Property(seed = "1", tries = 40)
  void miniminIsShortestWhenItsHorizonReachesTheGoal(@ForAll long seed) {
    Case example = Case.of(seed, 300);
    Outcome<List<Direction>> outcome =
        example.solve("minimin", RecordedRun.unlimited("depth=" + (example.distance + 1)));
    assertThat(Fixtures.judgedLength(example.puzzle, outcome)).isEqualTo(example.distance);
  }

  @Test
  void annealingSolvesEvery3x3DevQuizBoard() {
    assertThat(Fixtures.read(TextFile.at(SharedData.file("slide/devquiz2011-problems.txt"))))
        .filteredOn(puzzle -> puzzle.start().length == 9)
        .hasSize(57)
        .allMatch(
            puzzle ->
                Fixtures.solver("annealing")
                    .solve(puzzle, RecordedRun.of(100_000))
                    .answer()
                    .isPresent());
  }

  private static void assertTruthful(
      Case example, Outcome<List<Direction>> outcome, String solver) {
    assertThat(outcome.claim()).as(solver).isIn(Outcome.Claim.NONE, Outcome.Claim.OPTIMAL);
    assertThat(outcome.bound().orElse(0)).as(solver).isLessThanOrEqualTo(example.distance);
    if (outcome.answer().isPresent()) {
      int length = Fixtures.judgedLength(example.puzzle, outcome);
      assertThat(outcome.claim() == Outcome.Claim.NONE || length == example.distance)
          .as(solver)
          .isTrue();
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"manhattan", "linear-conflict", "pdb"})
  void idaStarFindsKorfsLengthsOnHisEasiestInstances(String heuristic) {
    List<SlidePuzzle> puzzles = Fixtures.read(TextFile.at(SharedData.file("slide/korf100.txt")));
    int[] optimal = Fixtures.lengths("slide/korf100-optimal.csv");
    Solver<SlidePuzzle, List<Direction>> solver = Fixtures.solver("ida-star");
    for (int number : new int[] {12, 42, 55, 79}) {
      SlidePuzzle puzzle = puzzles.get(number - 1);
      Outcome<List<Direction>> outcome =
          solver.solve(puzzle, RecordedRun.unlimited("heuristic=" + heuristic));
      assertThat(Fixtures.judgedLength(puzzle, outcome)).isEqualTo(optimal[number - 1]);
    }
  }
}
