package dev.gauntlet.domain.slide.heuristic;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gauntlet.SharedData;
import dev.gauntlet.api.Heuristic;
import dev.gauntlet.api.StateSpace;
import dev.gauntlet.api.slide.SlidePuzzle;
import dev.gauntlet.domain.slide.Fixtures;
import dev.gauntlet.domain.slide.NaiveSearch;
import dev.gauntlet.domain.slide.board.Board;
import dev.gauntlet.domain.slide.board.Layout;
import dev.gauntlet.domain.slide.pattern.AdditivePatterns;
import dev.gauntlet.text.TextFile;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HeuristicsTest {
  /** Shared by all tries, so that tables for a size are built once. */
  private static final List<Heuristic<SlidePuzzle>> HEURISTICS = Fixtures.DOMAIN.heuristics();

  @Property(seed = "1", tries = 40)
  void noEstimateExceedsTheExactDistanceOnSmallBoardsWithWalls(@ForAll long seed) {
    Random random = new Random(seed);
    assertAdmissible(new NaiveSearch(Fixtures.solvedBoard(random, 8)), random, 30);
  }

  @Test
  void noEstimateExceedsTheExactDistanceOnWiderBoards() {
    for (String goal : Fixtures.LARGER_GOALS) {
      assertAdmissible(new NaiveSearch(Fixtures.puzzle(goal), 100_000), new Random(1), 40);
    }
  }

  private static void assertAdmissible(NaiveSearch exact, Random random, int samples) {
    for (int sample = 0; sample < samples; sample++) {
      SlidePuzzle puzzle = exact.anyPuzzle(random);
      for (SlidePuzzle way : List.of(puzzle, Board.reversed(puzzle))) {
        for (Heuristic<SlidePuzzle> heuristic : HEURISTICS) {
          assertThat(heuristic.space(way).estimate())
              .as("%s of %s", heuristic.name(), way)
              .isBetween(0, exact.distance(puzzle));
        }
      }
    }
  }

  @Property(seed = "1", tries = 40)
  void anEstimateUpdatedMoveByMoveEqualsOneMadeAfresh(@ForAll long seed) {
    Random random = new Random(seed);
    SlidePuzzle puzzle = Fixtures.solvedBoard(random, 6 + random.nextInt(9));
    for (Heuristic<SlidePuzzle> heuristic : HEURISTICS) {
      StateSpace walker = heuristic.space(puzzle);
      StateSpace jumper = heuristic.space(puzzle);
      long[] packed = new long[walker.packedLength()];
      assertThat(walker.estimate()).isZero();
      for (int step = 0; step < 400; step++) {
        int move = random.nextInt(Layout.MOVES);
        if (walker.canMake(move)) {
          walker.make(move);
          walker.pack(packed);
          jumper.unpack(packed);
          assertThat(walker.estimate()).as(heuristic.name()).isEqualTo(jumper.estimate());
        }
      }
    }
  }

  @ParameterizedTest
  @CsvSource({
    // Tiles 1, 2 and 3 have turned in their row: one of them must step out and back.
    "manhattan, '3,3,231456780', 4",
    "linear-conflict, '3,3,231456780', 6",
    // Tile 2 faces its home across a wall.
    "manhattan, '3,3,1834=6720', 4",
    "wall-aware, '3,3,1834=6720', 8",
    // Tile 6 has jumped over 7 and 8, and the columns are in order.
    "inversion, '3,3,123450786', 1",
  })
  void estimatesMatchCountsMadeOnPaper(String name, String board, int estimate) {
    Heuristic<SlidePuzzle> heuristic =
        HEURISTICS.stream().filter(each -> each.name().equals(name)).findFirst().orElseThrow();
    assertThat(heuristic.space(Fixtures.puzzle(board)).estimate()).isEqualTo(estimate);
  }

  @Test
  void aPatternOfAllTilesHoldsTheExactDistances() {
    SlidePuzzle solved = Fixtures.puzzle("3,3,12=456=80");
    Board board = new Board(solved);
    int[] all = {0, 1, 3, 4, 5, 7};
    Estimator table =
        new PatternSum(AdditivePatterns.of(board.layout(), board.blankHome(), List.of(all)));
    NaiveSearch exact = new NaiveSearch(solved);
    Random random = new Random(1);
    for (int sample = 0; sample < 100; sample++) {
      SlidePuzzle puzzle = exact.anyPuzzle(random);
      assertThat(table.reset(new Board(puzzle).tiles())).isEqualTo(exact.distance(puzzle));
    }
  }

  @Test
  void distancesOverTheDevQuizSetAddUpToThePublishedSums() {
    List<Board> boards =
        Fixtures.read(TextFile.at(SharedData.file("slide/devquiz2011-problems.txt"))).stream()
            .map(Board::new)
            .toList();
    assertThat(
            boards.stream()
                .mapToInt(board -> TileDistances.manhattan(board).reset(board.tiles()))
                .sum())
        .isEqualTo(167_349);
    assertThat(
            boards.stream()
                .mapToInt(board -> TileDistances.wallAware(board).reset(board.tiles()))
                .sum())
        .isEqualTo(168_091);
  }
}
