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
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.apache.commons.lang3.ArrayUtils;
import org.junit.jupiter.api.Test;

class PackedIdaStarTest {
  private static final PatternHeuristic PATTERNS = PatternHeuristic.standard();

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

  private static SlidePuzzle anyPuzzle(Random random, int moves) {
    BoardSize size =
        List.of(
                new BoardSize(3, 3),
                new BoardSize(4, 3),
                new BoardSize(4, 4),
                new BoardSize(5, 4),
                new BoardSize(6, 6))
            .get(random.nextInt(5));
    int walls = size.cells() >= 16 ? 1 + random.nextInt(3) : random.nextInt(2);
    StandardGoal goal =
        walls == 0 && random.nextBoolean() ? StandardGoal.BLANK_FIRST : StandardGoal.BLANK_LAST;
    return Scramble.of(RandomLayout.of(size, walls, random), goal, moves, random).puzzle();
  }

  @Property(seed = "1", tries = 40)
  void underPatternDatabasesItFindsThePathOfTheGeneralOne(@ForAll long seed) {
    SlidePuzzle puzzle = anyPuzzle(new Random(seed), 30);
    int[] general =
        new IdaStar(PATTERNS.space(puzzle), SearchStatistics.MAX_DEPTH, unlimited())
            .search()
            .answer()
            .orElseThrow();

    assertThat(
            packed((SlideSpace) PATTERNS.space(puzzle), unlimited())
                .search(SearchStatistics.MAX_DEPTH, false)
                .answer())
        .hasValue(general);
  }

  @Property(seed = "1", tries = 40)
  void anEnhancedSearchFindsALegalPathOfTheShortestLength(@ForAll long seed) {
    Random random = new Random(seed);
    BoardSize size =
        List.of(new BoardSize(3, 3), new BoardSize(4, 3), new BoardSize(4, 4))
            .get(random.nextInt(3));
    Board board =
        new Board(
            Scramble.of(
                    RandomLayout.of(size, random.nextInt(3), random),
                    StandardGoal.BLANK_LAST,
                    48,
                    random)
                .puzzle());
    int shortest =
        packed(board, SearchStatistics.MAX_DEPTH, unlimited()).answer().orElseThrow().length;
    SlideSpace space = new SlideSpace(board, TileDistances.wallAware(board));

    int[] path =
        packed(space, unlimited()).search(SearchStatistics.MAX_DEPTH, 0L).answer().orElseThrow();

    assertThat(path).hasSize(shortest);
    for (int move : path) {
      assertThat(space.canMake(move)).isTrue();
      space.make(move);
    }
    assertThat(space.isGoal()).isTrue();
  }

  @Test
  void theAutomatonKeepsAShortestPathToEveryArrangementAndRefusesTheSquareTheOtherWayRound() {
    Layout layout = new Layout(3, 3, 0);
    DuplicatePaths duplicates = new DuplicatePaths(layout, unlimited().budget());
    MoveAutomaton plain = duplicates.automaton(4);
    duplicates.growTo(20_000);
    MoveAutomaton pruning = duplicates.automaton(4);

    Map<List<Integer>, Integer> all = new HashMap<>();
    Map<List<Integer>, Integer> kept = new HashMap<>();
    long allPaths = walk(layout, plain, new int[0], all);
    long keptPaths = walk(layout, pruning, new int[0], kept);

    assertThat(kept).isEqualTo(all);
    assertThat(keptPaths).isEqualTo(all.size()).isLessThan(allPaths);
  }

  /**
   * Follows every path of up to 12 moves, notes the least length of each arrangement, and counts
   * the paths.
   */
  private static long walk(
      Layout layout, MoveAutomaton automaton, int[] path, Map<List<Integer>, Integer> lengths) {
    List<Integer> cells = new ArrayList<>(IntStream.range(0, layout.cells()).boxed().toList());
    int blank = 4;
    for (int move : path) {
      Collections.swap(cells, blank, layout.neighbour(blank, move));
      blank = layout.neighbour(blank, move);
    }
    lengths.merge(cells, path.length, Math::min);
    return 1
        + IntStream.of(path.length < 12 ? automaton.movesAfter(path) : new int[0])
            .mapToLong(move -> walk(layout, automaton, ArrayUtils.add(path, move), lengths))
            .sum();
  }

  private static PackedIdaStar packed(SlideSpace space, SearchStatistics statistics) {
    return PackedIdaStar.of(space, statistics).orElseThrow();
  }

  private static Outcome<int[]> general(Board board, int maxDepth, SearchStatistics statistics) {
    return new IdaStar(new SlideSpace(board, TileDistances.wallAware(board)), maxDepth, statistics)
        .search();
  }

  private static Outcome<int[]> packed(Board board, int maxDepth, SearchStatistics statistics) {
    return packed(new SlideSpace(board, TileDistances.wallAware(board)), statistics)
        .search(maxDepth, false);
  }

  private static SearchStatistics unlimited() {
    return new SearchStatistics(new Budget(Budget.UNLIMITED, Budget.UNLIMITED));
  }
}
