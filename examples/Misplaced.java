import dev.gauntlet.api.slide.SlideHeuristic;
import dev.gauntlet.api.slide.SlidePuzzle;
import java.util.function.ToIntFunction;

/** A heuristic for the built-in searches of the domain slide: the tiles that are not at home. */
public class Misplaced extends SlideHeuristic {
  @Override
  public String name() {
    return "misplaced";
  }

  /** Each misplaced tile needs at least one move, so the estimate is never too high. */
  @Override
  public boolean isAdmissible() {
    return true;
  }

  @Override
  protected ToIntFunction<int[]> estimator(SlidePuzzle puzzle) {
    int[] goal = puzzle.goal();
    return cells -> {
      int misplaced = 0;
      for (int cell = 0; cell < cells.length; cell++) {
        misplaced += cells[cell] != goal[cell] && cells[cell] != SlidePuzzle.BLANK ? 1 : 0;
      }
      return misplaced;
    };
  }
}
