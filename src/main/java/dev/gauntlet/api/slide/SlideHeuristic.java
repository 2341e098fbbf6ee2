package dev.gauntlet.api.slide;

import dev.gauntlet.api.Heuristic;
import dev.gauntlet.api.StateSpace;
import java.util.Arrays;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;

/**
 * The base class of a heuristic that is a function of the board's cells. It is computed anew for
 * each state. Override {@link #isAdmissible} if the estimate is never too high.
 *
 * <p>A heuristic that is updated move by move implements {@link Heuristic} instead, with its own
 * {@link StateSpace}, whose moves are the ordinals of {@link Direction}.
 */
public abstract class SlideHeuristic implements Heuristic<SlidePuzzle> {
  /** Makes the heuristic. */
  protected SlideHeuristic() {}

  /**
   * Returns a function that estimates the moves from some cells to the goal of this puzzle. The
   * function must not change the cells.
   */
  protected abstract ToIntFunction<int[]> estimator(SlidePuzzle puzzle);

  @Override
  public final String domain() {
    return "slide";
  }

  @Override
  public final StateSpace space(SlidePuzzle puzzle) {
    return new Cells(puzzle, estimator(puzzle));
  }

  private static final class Cells implements StateSpace {
    private static final int BITS_PER_CELL = 6;
    private static final int CELLS_PER_LONG = 10;

    private final int width;
    private final int[] cells;
    private final int[] goal;
    private final int[] steps;
    private final ToIntFunction<int[]> estimator;
    private int blank;

    Cells(SlidePuzzle puzzle, ToIntFunction<int[]> estimator) {
      width = puzzle.width();
      cells = puzzle.start();
      goal = puzzle.goal();
      steps = new int[] {-1, 1, -width, width};
      this.estimator = estimator;
      blank = IntStream.of(cells).boxed().toList().indexOf(SlidePuzzle.BLANK);
    }

    @Override
    public int moveCount() {
      return steps.length;
    }

    @Override
    public boolean canMake(int move) {
      int to = blank + steps[move];
      return to >= 0
          && to < cells.length
          && (move > 1 || to / width == blank / width)
          && cells[to] != SlidePuzzle.WALL;
    }

    @Override
    public void make(int move) {
      cells[blank] = cells[blank + steps[move]];
      blank += steps[move];
      cells[blank] = SlidePuzzle.BLANK;
    }

    @Override
    public void undo(int move) {
      make(inverse(move));
    }

    @Override
    public int inverse(int move) {
      return move ^ 1;
    }

    @Override
    public boolean isGoal() {
      return Arrays.equals(cells, goal);
    }

    @Override
    public int estimate() {
      return estimator.applyAsInt(cells);
    }

    @Override
    public int packedLength() {
      return (cells.length + CELLS_PER_LONG - 1) / CELLS_PER_LONG;
    }

    @Override
    public void pack(long[] packed) {
      Arrays.fill(packed, 0);
      for (int cell = 0; cell < cells.length; cell++) {
        packed[cell / CELLS_PER_LONG] |=
            (cells[cell] + 1L) << (BITS_PER_CELL * (cell % CELLS_PER_LONG));
      }
    }

    @Override
    public void unpack(long[] packed) {
      for (int cell = 0; cell < cells.length; cell++) {
        cells[cell] =
            (int)
                    ((packed[cell / CELLS_PER_LONG] >>> (BITS_PER_CELL * (cell % CELLS_PER_LONG)))
                        & ((1 << BITS_PER_CELL) - 1))
                - 1;
        blank = cells[cell] == SlidePuzzle.BLANK ? cell : blank;
      }
    }
  }
}
