package dev.gauntlet.domain.grid.search;

import dev.gauntlet.api.grid.GridMap;
import dev.gauntlet.api.grid.GridQuery;
import java.util.HashMap;
import java.util.Map;

/** Builds the {@link GridGraph} of each map once, and keeps it. */
public final class GridGraphCache {
  private final Map<GridMap, GridGraph> withDiagonals = new HashMap<>();
  private final Map<GridMap, GridGraph> without = new HashMap<>();

  public GridGraph of(GridQuery query) {
    return (query.diagonals() ? withDiagonals : without)
        .computeIfAbsent(query.map(), map -> new GridGraph(map, query.diagonals()));
  }
}
