package dev.gauntlet.domain.grid;

import dev.gauntlet.api.grid.GridMap;
import dev.gauntlet.api.grid.GridQuery;
import java.util.HashMap;
import java.util.Map;

/** The {@link Terrain} of each map that has been asked for. */
public final class Terrains {
  private final Map<GridMap, Terrain> withDiagonals = new HashMap<>();
  private final Map<GridMap, Terrain> without = new HashMap<>();

  public Terrain of(GridQuery query) {
    return (query.diagonals() ? withDiagonals : without)
        .computeIfAbsent(query.map(), map -> new Terrain(map, query.diagonals()));
  }
}
