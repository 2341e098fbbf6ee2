package dev.gauntlet.domain.grid.search;

import dev.gauntlet.api.Budget;
import dev.gauntlet.api.Outcome;
import dev.gauntlet.api.grid.GridQuery;
import dev.gauntlet.api.grid.Point;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** Runs BFS and A* outside a solver, and counts their work. It is not thread-safe. */
public final class Pathfinder {

  private final GridGraphCache graphs = new GridGraphCache();
  private final GridBfs bfs = new GridBfs();
  private final Map<OpenListKind, GridAStar> searches = new EnumMap<>(OpenListKind.class);

  /**
   * The path that a search has found, and the work that it took.
   *
   * @param cells every cell of the path, both ends included; none if there is no path
   * @param expansions the cells expanded
   * @param stored the cells put in the queue
   * @param queueSteps the entries of the queue that were looked at
   */
  public record SearchResult(List<Point> cells, long expansions, long stored, long queueSteps) {}

  /** Runs breadth-first search. The start and the goal must be open. */
  public SearchResult bfs(GridQuery query) {
    Budget budget = new Budget(Budget.UNLIMITED, Budget.UNLIMITED);
    Outcome<List<Point>> outcome =
        bfs.search(graphs.of(query), query, new ExpansionCounter(budget, Optional.empty()));
    return new SearchResult(everyCell(outcome), budget.nodes(), bfs.stored(), budget.nodes());
  }

  /** Runs A*. The start and the goal must be open. */
  public SearchResult aStar(GridQuery query, OpenListKind openList) {
    Budget budget = new Budget(Budget.UNLIMITED, Budget.UNLIMITED);
    GridAStar search = searches.computeIfAbsent(openList, kind -> new GridAStar(kind.create(), 1));
    Outcome<List<Point>> outcome =
        search.search(graphs.of(query), query, new ExpansionCounter(budget, Optional.empty()));
    return new SearchResult(
        everyCell(outcome), budget.nodes(), search.stored(), search.queueSteps());
  }

  /** Returns the cost of the shortest path, which must exist. */
  public double length(GridQuery query) {
    List<Point> cells = aStar(query, OpenListKind.BUCKETS).cells();
    long diagonal =
        IntStream.range(1, cells.size())
            .filter(
                step ->
                    cells.get(step).x() != cells.get(step - 1).x()
                        && cells.get(step).y() != cells.get(step - 1).y())
            .count();
    return cells.size() - 1 + (Math.sqrt(2) - 1) * (double) diagonal;
  }

  private static List<Point> everyCell(Outcome<List<Point>> outcome) {
    List<Point> cells = new ArrayList<>();
    for (Point turn : outcome.answer().orElse(List.of())) {
      for (Point at = cells.isEmpty() ? turn : cells.remove(cells.size() - 1);
          !at.equals(turn);
          at =
              new Point(
                  at.x() + Integer.signum(turn.x() - at.x()),
                  at.y() + Integer.signum(turn.y() - at.y()))) {
        cells.add(at);
      }
      cells.add(turn);
    }
    return cells;
  }
}
