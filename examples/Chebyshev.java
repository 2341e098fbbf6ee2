import dev.gauntlet.api.grid.GridHeuristic;
import dev.gauntlet.api.grid.GridQuery;
import dev.gauntlet.api.grid.Point;

/** A heuristic for grid maps: the columns or the rows to the goal, whichever are more. */
public class Chebyshev implements GridHeuristic {
  @Override
  public String name() {
    return "chebyshev";
  }

  @Override
  public boolean isAdmissible() {
    return true;
  }

  @Override
  public Estimator estimator(GridQuery query) {
    Point goal = query.goal();
    return (x, y) -> Math.max(Math.abs(x - goal.x()), Math.abs(y - goal.y()));
  }
}
