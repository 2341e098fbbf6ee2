package dev.gauntlet.domain.slide.board;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gauntlet.SharedData;
import dev.gauntlet.api.HasSolvabilityCheck;
import dev.gauntlet.api.Outcome;
import dev.gauntlet.api.Run;
import dev.gauntlet.api.slide.Direction;
import dev.gauntlet.api.slide.SlidePuzzle;
import dev.gauntlet.domain.slide.Fixtures;
import dev.gauntlet.domain.slide.NaiveSearch;
import dev.gauntlet.domain.slide.RecordedRun;
import dev.gauntlet.text.TextFile;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SolvabilityCheckTest {
  @Property(seed = "1", tries = 150)
  void claimsAgreeWithExhaustiveSearchOnRandomLayouts(@ForAll long seed) {
    Random random = new Random(seed);
    assertAgreement(Fixtures.solvedBoard(random, 4 + random.nextInt(5)), random);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "3,3,1234=6780", // A ring.
        "4,3,12345==89AB0", // A longer ring.
        "3,3,12=456=80", // Two squares that share a cut cell.
        "5,3,12===6789A===E0", // Two squares and a bridge.
        "4,3,123=5678==B0", // A room and a square that share a cut cell.
        "4,4,123=5=7=9ABC==F0", // A ring and a square.
        "3,3,1=3==6780", // A walled-in tile and two dead ends.
      })
  void claimsAgreeWithExhaustiveSearchWhereParityIsNotEnough(String goal) {
    assertAgreement(Fixtures.puzzle(goal), new Random(1));
  }

  /** Tries states that can be reached, the same with tiles exchanged, and any states at all. */
  private static void assertAgreement(SlidePuzzle solved, Random random) {
    NaiveSearch exhaustive = new NaiveSearch(solved);
    for (int sample = 0; sample < 50; sample++) {
      SlidePuzzle reachable = exhaustive.anyPuzzle(random);
      SlidePuzzle odd = exchanged(reachable, random);
      for (SlidePuzzle puzzle :
          List.of(reachable, odd, exchanged(odd, random), Fixtures.shuffled(solved, random))) {
        assertThat(Fixtures.DOMAIN.whyUnsolvable(puzzle).isEmpty())
            .as("%s", puzzle)
            .isEqualTo(exhaustive.reaches(puzzle));
      }
    }
  }

  private static SlidePuzzle exchanged(SlidePuzzle puzzle, Random random) {
    long open = new Board(puzzle).layout().open();
    int first = Scramble.anyOf(open, random);
    int second = Scramble.anyOf(open, random);
    int[] start = puzzle.start();
    start[first] = puzzle.start()[second];
    start[second] = puzzle.start()[first];
    return new SlidePuzzle(puzzle.width(), start, puzzle.goal());
  }

  @Test
  void wrongParityIsUnsolvableBeforeAnyNode() {
    Run run = RecordedRun.unlimited();
    Outcome<List<Direction>> outcome =
        Fixtures.solver("bfs").solve(Fixtures.puzzle("4,4,123456789ABCDFE0"), run);
    assertThat(outcome.claim()).isEqualTo(Outcome.Claim.UNSOLVABLE);
    assertThat(outcome.message()).contains("parity");
    assertThat(run.budget().nodes()).isZero();
  }

  @Test
  void everyDevQuizBoardIsSolvable() {
    assertThat(Fixtures.read(TextFile.at(SharedData.file("slide/devquiz2011-problems.txt"))))
        .hasSize(5000)
        .allMatch(puzzle -> Fixtures.DOMAIN.whyUnsolvable(puzzle).isEmpty());
  }

  @Test
  void theDomainTellsTheJudgeWhetherABoardCanBeSolved() {
    assertThat(Fixtures.DOMAIN.solvability(Fixtures.puzzle("3,3,123456708")))
        .isEqualTo(HasSolvabilityCheck.Solvability.SOLVABLE);
    assertThat(Fixtures.DOMAIN.solvability(Fixtures.puzzle("3,3,213456780")))
        .isEqualTo(HasSolvabilityCheck.Solvability.UNSOLVABLE);
  }
}
