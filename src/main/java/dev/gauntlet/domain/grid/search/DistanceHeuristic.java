package dev.gauntlet.domain.grid.search;

import dev.gauntlet.api.Heuristic;
import dev.gauntlet.api.grid.GridHeuristic;
import dev.gauntlet.api.grid.GridQuery;
import dev.gauntlet.api.grid.Point;
import dev.gauntlet.domain.slide.heuristic.Estimator;
import java.util.List;

/** The built-in heuristics of grid A*, which are distances to the goal that ignore walls. */
public final class DistanceHeuristic implements GridHeuristic {
  private static final double SQRT_2 = Math.sqrt(2);

  /** The cost on an empty map: the octile distance with diagonal steps, and otherwise Manhattan. */
  private static final DistanceHeuristic EMPTY_MAP =
      new DistanceHeuristic(
          "empty-map", (wide, high, diagonals) -> diagonals ? octile(wide, high) : wide + high);

  private static final DistanceHeuristic OCTILE =
      new DistanceHeuristic("octile", (wide, high, diagonals) -> octile(wide, high));
  private static final DistanceHeuristic MANHATTAN =
      new DistanceHeuristic("manhattan", (wide, high, diagonals) -> wide + high);

  /** The heuristics, the default first. */
  public static final List<Heuristic<GridQuery>> ALL =
      List.of(
          EMPTY_MAP,
          OCTILE,
          MANHATTAN,
          new DistanceHeuristic(
              "euclidean", (wide, high, diagonals) -> Math.sqrt(wide * wide + high * high)),
          new DistanceHeuristic("zero", (wide, high, diagonals) -> 0));

  private final String name;
  private final Distance distance;

  private interface Distance {
    double of(int wide, int high, boolean diagonals);
  }

  private DistanceHeuristic(String name, Distance distance) {
    this.name = name;
    this.distance = distance;
  }

  private static double octile(int wide, int high) {
    return Math.abs(wide - high) + SQRT_2 * Math.min(wide, high);
  }

  /** Whether a heuristic equals {@link GridGraph#distance} in a query, which A* computes itself. */
  public static boolean isEmptyMapCost(Heuristic<GridQuery> heuristic, GridQuery query) {
    return heuristic == EMPTY_MAP || heuristic == (query.diagonals() ? OCTILE : MANHATTAN);
  }

  @Override
  public String name() {
    return name;
  }

  @Override
  public boolean isAdmissible(GridQuery query) {
    return !(this == MANHATTAN && query.diagonals());
  }

  @Override
  public Estimator estimator(GridQuery query) {
    Point goal = query.goal();
    return (x, y) -> distance.of(Math.abs(x - goal.x()), Math.abs(y - goal.y()), query.diagonals());
  }
}
