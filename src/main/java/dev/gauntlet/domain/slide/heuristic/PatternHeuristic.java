package dev.gauntlet.domain.slide.heuristic;

import dev.gauntlet.api.Heuristic;
import dev.gauntlet.api.StateSpace;
import dev.gauntlet.api.slide.SlidePuzzle;
import dev.gauntlet.domain.slide.board.Board;
import dev.gauntlet.domain.slide.board.BoardSize;
import dev.gauntlet.domain.slide.board.Layout;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * The heuristic {@code pdb}: additive pattern databases.
 *
 * <p>Boards with no walls and the blank's home in a corner share large tables for each size. These
 * are built for the top left corner, and mirrored for the other corners. A square board is also
 * looked up transposed, and the larger sum counts. Any other board gets small tables of its own,
 * which are built within the run.
 */
public final class PatternHeuristic implements Heuristic<SlidePuzzle> {
  private static final int SHARED_PLACEMENT_BITS = 20;
  private static final int OWN_PLACEMENT_BITS = 16;
  private static final List<int[]> SIX_SIX_THREE =
      List.of(
          new int[] {1, 2, 4, 5, 8, 9}, new int[] {3, 6, 7, 10, 11, 15}, new int[] {12, 13, 14});

  private final Map<BoardSize, AdditivePatterns> shared = new HashMap<>();

  @Override
  public String name() {
    return "pdb";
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

  private static Estimator own(Board board) {
    Layout layout = board.layout();
    List<int[]> partition =
        AdditivePatterns.partition(
            layout, board.blankHome(), OWN_PLACEMENT_BITS / layout.bitsPerCell());
    int[] identity = IntStream.range(0, layout.cells()).toArray();
    return new AdditivePatterns(layout, board.blankHome(), partition).mappedBy(identity);
  }

  private Estimator shared(Board board) {
    Layout layout = board.layout();
    int[] mirrored = new int[layout.cells()];
    int[] transposed = new int[layout.cells()];
    for (int cell = 0; cell < layout.cells(); cell++) {
      int row = Math.abs(layout.row(cell) - layout.row(board.blankHome()));
      int column = Math.abs(layout.column(cell) - layout.column(board.blankHome()));
      mirrored[cell] = row * layout.width() + column;
      transposed[cell] = column * layout.width() + row;
    }
    AdditivePatterns patterns = sharedPatterns(new BoardSize(layout.width(), layout.height()));
    return layout.width() == layout.height()
        ? new Estimator.Larger(patterns.mappedBy(mirrored), patterns.mappedBy(transposed))
        : patterns.mappedBy(mirrored);
  }

  private AdditivePatterns sharedPatterns(BoardSize size) {
    return shared.computeIfAbsent(size, PatternHeuristic::build);
  }

  private static AdditivePatterns build(BoardSize size) {
    Layout layout = new Layout(size.width(), size.height(), 0);
    List<int[]> partition =
        size.equals(new BoardSize(4, 4))
            ? SIX_SIX_THREE
            : AdditivePatterns.partition(layout, 0, SHARED_PLACEMENT_BITS / layout.bitsPerCell());
    return new AdditivePatterns(layout, 0, partition);
  }
}
