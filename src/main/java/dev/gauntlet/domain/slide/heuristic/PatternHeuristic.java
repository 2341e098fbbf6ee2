package dev.gauntlet.domain.slide.heuristic;

import dev.gauntlet.api.Heuristic;
import dev.gauntlet.api.StateSpace;
import dev.gauntlet.api.slide.SlidePuzzle;
import dev.gauntlet.domain.slide.board.Board;
import dev.gauntlet.domain.slide.board.BoardSize;
import dev.gauntlet.domain.slide.board.Layout;
import dev.gauntlet.domain.slide.pattern.AdditivePatterns;
import dev.gauntlet.domain.slide.pattern.Symmetries;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The heuristics {@code pdb} and {@code large-pdb}: additive pattern databases.
 *
 * <p>Boards with no walls and the blank's home in a corner share large tables for each size. These
 * are built for the top left corner, and mirrored for the other corners. A square board is also
 * looked up transposed, and the larger sum counts. Any other board gets small tables of its own,
 * which are built within the run.
 */
public final class PatternHeuristic implements Heuristic<SlidePuzzle> {
  /** The tiles of a pattern times the bits of a cell's index are at most this, by default. */
  private static final int SHARED_PLACEMENT_BITS = 20;

  private static final int OWN_PLACEMENT_BITS = 16;

  private static final List<int[]> SIX_SIX_THREE =
      List.of(
          new int[] {1, 2, 4, 5, 8, 9}, new int[] {3, 6, 7, 10, 11, 15}, new int[] {12, 13, 14});

  /** Korf and Felner's partition. Its three rectangles share one table. */
  private static final List<int[]> FOUR_SIXES =
      List.of(
          new int[] {1, 2, 5, 6, 7, 12},
          new int[] {3, 4, 8, 9, 13, 14},
          new int[] {10, 11, 15, 16, 20, 21},
          new int[] {17, 18, 19, 22, 23, 24});

  private final String name;
  private final Map<BoardSize, List<int[]>> partitions;

  private final Map<BoardSize, AdditivePatterns> shared = new HashMap<>();

  private PatternHeuristic(String name, Map<BoardSize, List<int[]>> partitions) {
    this.name = name;
    this.partitions = partitions;
  }

  /** Returns {@code pdb}, whose tables take under a second to build. */
  public static PatternHeuristic standard() {
    return new PatternHeuristic("pdb", Map.of(new BoardSize(4, 4), SIX_SIX_THREE));
  }

  /** Returns {@code large-pdb}, which differs only in having patterns of six tiles on 5x5. */
  public static PatternHeuristic large() {
    return new PatternHeuristic(
        "large-pdb", Map.of(new BoardSize(4, 4), SIX_SIX_THREE, new BoardSize(5, 5), FOUR_SIXES));
  }

  @Override
  public String name() {
    return name;
  }

  @Override
  public boolean isAdmissible() {
    return true;
  }

  @Override
  public void prepare(SlidePuzzle standIn) {
    sharedPatterns(new BoardSize(standIn.width(), standIn.height()));
  }

  @Override
  public StateSpace space(SlidePuzzle puzzle) {
    Board board = new Board(puzzle);
    Layout layout = board.layout();
    int row = layout.row(board.blankHome());
    int column = layout.column(board.blankHome());
    boolean inCorner = row % (layout.height() - 1) == 0 && column % (layout.width() - 1) == 0;
    return new SlideSpace(board, inCorner && layout.wallCount() == 0 ? shared(board) : own(board));
  }

  private Estimator own(Board board) {
    Layout layout = board.layout();
    List<int[]> partition =
        AdditivePatterns.partition(
            layout, board.blankHome(), OWN_PLACEMENT_BITS / layout.bitsPerCell());
    return new PatternSum(AdditivePatterns.of(layout, board.blankHome(), partition));
  }

  private Estimator shared(Board board) {
    Layout layout = board.layout();
    AdditivePatterns patterns = sharedPatterns(new BoardSize(layout.width(), layout.height()));
    return Symmetries.toTopLeft(layout, board.blankHome()).stream()
        .<Estimator>map(symmetry -> new PatternSum(patterns.mappedBy(symmetry)))
        .reduce(Estimator.Larger::new)
        .orElseThrow();
  }

  private AdditivePatterns sharedPatterns(BoardSize size) {
    return shared.computeIfAbsent(size, this::build);
  }

  private AdditivePatterns build(BoardSize size) {
    Layout layout = new Layout(size.width(), size.height(), 0);
    List<int[]> partition =
        partitions.getOrDefault(
            size,
            AdditivePatterns.partition(layout, 0, SHARED_PLACEMENT_BITS / layout.bitsPerCell()));
    return AdditivePatterns.of(layout, 0, partition);
  }
}
