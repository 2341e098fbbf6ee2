package dev.gauntlet.domain.grid;

import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.gauntlet.api.Generator;
import dev.gauntlet.api.Options;
import dev.gauntlet.api.Parameter;
import dev.gauntlet.api.grid.GridMap;
import dev.gauntlet.api.grid.GridQuery;
import dev.gauntlet.domain.grid.format.GridFormats;
import dev.gauntlet.domain.grid.format.RandomQueries;
import dev.gauntlet.domain.grid.search.Pathfinder;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;

/**
 * Generates a map and its queries as one file. All open cells are connected, so every query has a
 * path.
 */
public final class MapGenerator implements Generator {
  private static final Parameter<String> KIND =
      Parameter.choice(
              "kind",
              List.of("arena", "rooms", "maze", "random"),
              "An ASCII arena with symmetric walls, or a Moving AI map with its scenario.")
          .withDefault("arena");
  private static final Parameter<Integer> WIDTH =
      Parameter.integer(
          "width",
          5,
          GridFormats.MAX_SIDE,
          "The columns. The default is 20 in an arena, and otherwise 65.");
  private static final Parameter<Integer> HEIGHT =
      Parameter.integer(
          "height",
          5,
          GridFormats.MAX_SIDE,
          "The rows. The default is 15 in an arena, and otherwise 65.");
  private static final Parameter<Double> WALLS =
      Parameter.decimal(
              "walls", 0, 0.35, "About the share of blocked cells, in an arena or a random map.")
          .withDefault(0.2);
  private static final int ROOM_PITCH = 8;

  /** Makes the generator. */
  public MapGenerator() {}

  @Override
  public List<Parameter<?>> parameters() {
    return List.of(KIND, WIDTH, HEIGHT, WALLS);
  }

  @Override
  public String generate(Options options, int count, long seed) {
    String kind = options.get(KIND);
    boolean isArena = kind.equals("arena");
    Random random = new Random(seed);
    MapBuilder builder =
        new MapBuilder(
            options.find(WIDTH).orElse(isArena ? 20 : 65),
            options.find(HEIGHT).orElse(isArena ? 15 : 65),
            random);
    switch (kind) {
      case "arena" -> builder.arena(options.get(WALLS));
      case "rooms" -> builder.maze(ROOM_PITCH, 0.5);
      case "maze" -> builder.maze(2, 0);
      default -> builder.scatter(options.get(WALLS));
    }
    GridMap map = builder.largestComponent();
    List<GridQuery> queries = RandomQueries.draw(map, !isArena, count, random);
    return isArena
        ? GridMaps.text(map)
            + queries.stream()
                .map(query -> query.start() + " " + query.goal() + "\n")
                .collect(joining())
        : withScenario(map, kind, queries);
  }

  /** Writes a Moving AI map, and under it a scenario with the shortest queries first. */
  private static String withScenario(GridMap map, String name, List<GridQuery> queries) {
    Pathfinder finder = new Pathfinder();
    Map<GridQuery, Double> lengths = new LinkedHashMap<>();

    queries.forEach(query -> lengths.put(query, finder.length(query)));
    return "type octile\nheight "
        + map.height()
        + "\nwidth "
        + map.width()
        + "\nmap\n"
        + GridMaps.text(map).replace('#', '@')
        + "version 1\n"
        + queries.stream()
            .sorted(comparing(lengths::get))
            .map(
                query -> {
                  double length = requireNonNull(lengths.get(query));
                  return String.format(
                      Locale.ROOT,
                      "%d\t%s.map\t%d\t%d\t%d\t%d\t%d\t%d\t%.8f\n",
                      (int) (length / 4),
                      name,
                      map.width(),
                      map.height(),
                      query.start().x(),
                      query.start().y(),
                      query.goal().x(),
                      query.goal().y(),
                      length);
                })
            .collect(joining());
  }
}
