package dev.gauntlet.domain.slide.ida;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gauntlet.api.Budget;
import dev.gauntlet.api.Outcome;
import dev.gauntlet.api.slide.SlidePuzzle;
import dev.gauntlet.domain.slide.board.Board;
import dev.gauntlet.domain.slide.board.BoardSize;
import dev.gauntlet.domain.slide.board.Layout;
import dev.gauntlet.domain.slide.board.RandomLayout;
import dev.gauntlet.domain.slide.board.Scramble;
import dev.gauntlet.domain.slide.board.StandardGoal;
import dev.gauntlet.domain.slide.heuristic.PatternHeuristic;
import dev.gauntlet.domain.slide.heuristic.SlideSpace;
import dev.gauntlet.domain.slide.heuristic.TileDistances;
import dev.gauntlet.search.path.IdaStar;
import dev.gauntlet.search.path.SearchStatistics;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class PackedIdaStarTest {
  private static final PatternHeuristic PATTERNS = new PatternHeuristic();

  @Property(seed = "1", tries = 60)
  void packedIdaStarFindsThePathOfTheGeneralOne(@ForAll long seed) {
    Random random = new Random(seed);
    BoardSize size =
        List.of(new BoardSize(3, 3), new BoardSize(4, 3), new BoardSize(3, 5), new BoardSize(4, 4))
            .get(random.nextInt(4));
    Layout layout = RandomLayout.of(size, random.nextInt(size.cells() / 4), random);
    Board board =
        new Board(
            Scramble.of(layout, StandardGoal.BLANK_LAST, random.nextInt(36), random).puzzle());
    int[] general = general(board, SearchStatistics.MAX_DEPTH, unlimited()).answer().orElseThrow();
    assertThat(packed(board, SearchStatistics.MAX_DEPTH, unlimited()).answer()).hasValue(general);

    SearchStatistics generalStatistics = unlimited();
    SearchStatistics packedStatistics = unlimited();
    general(board, Math.max(0, general.length - 1), generalStatistics);
    packed(board, Math.max(0, general.length - 1), packedStatistics);
    assertThat(packedStatistics.budget().nodes())
        .as("the nodes of all full passes")
        .isEqualTo(generalStatistics.budget().nodes());
  }

  @Property(seed = "1", tries = 40)
  void filtersKeepTheStatesThatTheirPatternsAllowAndNoOthers(@ForAll long seed) {
    Random random = new Random(seed);
    BoardSize size =
        List.of(new BoardSize(3, 3), new BoardSize(4, 3), new BoardSize(4, 4))
            .get(random.nextInt(3));
    int walls = size.cells() == 16 ? 1 + random.nextInt(2) : random.nextInt(2);
    StandardGoal goal =
        walls == 0 && random.nextBoolean() ? StandardGoal.BLANK_FIRST : StandardGoal.BLANK_LAST;
    SlidePuzzle puzzle =
        Scramble.of(RandomLayout.of(size, walls, random), goal, 60, random).puzzle();
    SlideSpace space = (SlideSpace) PATTERNS.space(puzzle);
    List<PatternFilter> filters = PatternFilter.of(space.board(), space.estimator());
    for (int step = 0; step < 100; step++) {
      int move = random.nextInt(Layout.MOVES);
      if (space.canMake(move)) {
        space.make(move);
      }
      long[] cells = new long[1];
      space.pack(cells);
      assertThat(filters)
          .allMatch(filter -> filter.prune(cells, new int[1], 0, 1, space.estimate()) == 1);
      assertThat(filters)
          .anyMatch(filter -> filter.prune(cells, new int[1], 0, 1, space.estimate() - 1) == 0);
    }
    int[] general =
        new IdaStar(PATTERNS.space(puzzle), SearchStatistics.MAX_DEPTH, unlimited())
            .search()
            .answer()
            .orElseThrow();
    Board board = space.board();
    assertThat(
            new PackedIdaStar(board, TileDistances.manhattan(board), filters, unlimited())
                .search(1, SearchStatistics.MAX_DEPTH)
                .answer())
        .hasValue(general);
  }

  private static Outcome<int[]> general(Board board, int maxDepth, SearchStatistics statistics) {
    return new IdaStar(new SlideSpace(board, TileDistances.wallAware(board)), maxDepth, statistics)
        .search();
  }

  private static Outcome<int[]> packed(Board board, int maxDepth, SearchStatistics statistics) {
    return new PackedIdaStar(board, TileDistances.wallAware(board), List.of(), statistics)
        .search(0, maxDepth);
  }

  private static SearchStatistics unlimited() {
    return new SearchStatistics(new Budget(Budget.UNLIMITED, Budget.UNLIMITED));
  }
}
