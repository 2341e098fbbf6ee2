package dev.gauntlet.domain.slide.beam;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gauntlet.api.slide.SlidePuzzle;
import dev.gauntlet.domain.slide.Fixtures;
import dev.gauntlet.domain.slide.NaiveSearch;
import dev.gauntlet.domain.slide.board.Board;
import dev.gauntlet.domain.slide.board.Layout;
import dev.gauntlet.domain.slide.board.Notation;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class BeamEvaluatorTest {
  @Property(seed = "1", tries = 40)
  void theBoundFromTilePairsIsAdmissibleOnSmallBoardsWithWalls(@ForAll long seed) {
    Random random = new Random(seed);
    assertAdmissible(new NaiveSearch(Fixtures.solvedBoard(random, 8)), random);
  }

  @Test
  void theBoundFromTilePairsIsAdmissibleOnWiderBoards() {
    for (String goal : Fixtures.LARGER_GOALS) {
      assertAdmissible(new NaiveSearch(Fixtures.puzzle(goal), 30_000), new Random(1));
    }
  }

  private static void assertAdmissible(NaiveSearch exact, Random random) {
    for (int sample = 0; sample < 40; sample++) {
      SlidePuzzle puzzle = exact.anyPuzzle(random);
      for (Board board : List.of(new Board(puzzle), new Board(Board.reversed(puzzle)))) {
        assertThat(new TilePairs(board, new PairGraph(board)).bound())
            .as("%s", puzzle)
            .isBetween(0, exact.distance(puzzle));
      }
    }
  }

  @Property(seed = "1", tries = 40)
  void theValueCarriesAnAdmissibleBoundThroughEveryMove(@ForAll long seed) {
    Random random = new Random(seed);
    NaiveSearch exact = new NaiveSearch(Fixtures.solvedBoard(random, 8));
    SlidePuzzle puzzle = exact.anyPuzzle(random);
    Board board = new Board(puzzle);
    BeamEvaluator evaluator =
        new BeamEvaluator(
            new TilePairs(board, new PairGraph(board)), BeamWeights.FITTED.varied(1, random));
    int[] cells = puzzle.start();
    int[] tiles = board.tiles();
    byte[] cellOf = new byte[cells.length];
    IntStream.range(0, cells.length)
        .filter(cell -> tiles[cell] != Layout.NONE)
        .forEach(cell -> cellOf[tiles[cell]] = (byte) cell);
    Map<String, Integer> values = new HashMap<>();
    int value = evaluator.startValue();
    for (int step = 0; step < 500; step++) {
      int blank = Board.blankIn(cells);
      int move = random.nextInt(Layout.MOVES);
      int target = board.layout().neighbour(blank, move);
      if (target != Layout.NONE) {
        value += evaluator.change(tiles[target], Arrivals.of(target, move), cellOf, 0);
        tiles[blank] = tiles[target];
        cellOf[tiles[blank]] = (byte) blank;
        cells[blank] = cells[target];
        cells[target] = SlidePuzzle.BLANK;
        assertThat(BeamEvaluator.bound(value))
            .isLessThanOrEqualTo(
                exact.distance(new SlidePuzzle(puzzle.width(), cells, puzzle.goal())));
        assertThat(values.put(Notation.symbols(cells), value))
            .as("the value by another way")
            .isIn(null, value);
      }
    }
  }
}
