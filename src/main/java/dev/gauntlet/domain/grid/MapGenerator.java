package dev.gauntlet.domain.grid;

import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.gauntlet.api.Generator;
import dev.gauntlet.api.InputException;
import dev.gauntlet.api.Options;
import dev.gauntlet.api.Parameter;
import dev.gauntlet.api.grid.GridMap;
import dev.gauntlet.api.grid.GridQuery;
import dev.gauntlet.api.grid.Point;
import dev.gauntlet.search.IntList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Makes a map with its queries, as one file. Only the largest connected part of it is left open.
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
          MapReader.LONGEST_SIDE,
          "The columns. By default 20 in an arena, and else 65.");
  private static final Parameter<Integer> HEIGHT =
      Parameter.integer(
          "height", 5, MapReader.LONGEST_SIDE, "The rows. By default 15 in an arena, and else 65.");
  private static final Parameter<Double> WALLS =
      Parameter.decimal(
              "walls", 0, 0.35, "About the share of blocked cells, in an arena or a random map.")
          .withDefault(0.2);
  private static final int ROOM = 8;
  private static final int LONGEST_WALL = 4;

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
    Sketch sketch =
        new Sketch(
            options.find(WIDTH).orElse(isArena ? 20 : 65),
            options.find(HEIGHT).orElse(isArena ? 15 : 65),
            new Random(seed));
    switch (kind) {
      case "arena" -> sketch.arena(options.get(WALLS));
      case "rooms" -> sketch.maze(ROOM, 0.5);
      case "maze" -> sketch.maze(2, 0);
      default -> sketch.scatter(options.get(WALLS));
    }
    GridMap map = sketch.largestPart();
    List<List<Point>> ends = randomEnds(map, count, sketch.random);
    return isArena
        ? Maps.text(map)
            + ends.stream().map(pair -> pair.get(0) + " " + pair.get(1) + "\n").collect(joining())
        : withScenario(map, kind, ends);
  }

  /** Pairs of open cells. */
  static List<List<Point>> randomEnds(GridMap map, int count, Random random) {
    if (!map.isOpen(Maps.openCellFrom(map, 0))) {
      throw new InputException("the map has no open cell");
    }
    Supplier<Point> open =
        () ->
            Stream.generate(
                    () -> new Point(random.nextInt(map.width()), random.nextInt(map.height())))
                .filter(map::isOpen)
                .findFirst()
                .orElseThrow();
    return Stream.generate(() -> List.of(open.get(), open.get())).limit(count).toList();
  }

  private static String withScenario(GridMap map, String name, List<List<Point>> ends) {
    Pathfinder finder = new Pathfinder();
    Map<GridQuery, Double> lengths = new LinkedHashMap<>();
    List<GridQuery> queries =
        ends.stream().map(pair -> new GridQuery(map, pair.get(0), pair.get(1), true)).toList();
    queries.forEach(query -> lengths.put(query, finder.length(query)));
    return "type octile\nheight "
        + map.height()
        + "\nwidth "
        + map.width()
        + "\nmap\n"
        + Maps.text(map).replace('#', '@')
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

  /** A map in the making. Its border stays blocked. */
  private static final class Sketch {
    private final int width;
    private final int height;
    private final Random random;
    private final BitSet open = new BitSet();

    Sketch(int width, int height, Random random) {
      this.width = width;
      this.height = height;
      this.random = random;
    }

    private void set(int x, int y, boolean isOpen) {
      if (x > 0 && y > 0 && x < width - 1 && y < height - 1) {
        open.set(y * width + x, isOpen);
      }
    }

    void scatter(double walls) {
      for (int cell = 0; cell < width * height; cell++) {
        set(cell % width, cell / width, random.nextDouble() >= walls || cell == width + 1);
      }
    }

    /** Short walls, each with its twin across the centre. */
    void arena(double walls) {
      scatter(0);
      for (double left = walls * (width - 2) * (height - 2); left > 2 * LONGEST_WALL; ) {
        int x = random.nextInt(width);
        int y = random.nextInt(height);
        int across = random.nextInt(2);
        for (int step = 1 + random.nextInt(LONGEST_WALL); step >= 0; step--, left -= 2) {
          set(x + across * step, y + (1 - across) * step, false);
          set(width - 1 - x - across * step, height - 1 - y - (1 - across) * step, false);
        }
      }
    }

    /**
     * Square rooms, joined by the doors of a depth-first tree, and by a share of the other doors.
     */
    void maze(int pitch, double furtherDoors) {
      IntStream.range(0, width * height)
          .forEach(
              cell ->
                  set(
                      cell % width,
                      cell / width,
                      cell % width % pitch != 0 && cell / width % pitch != 0));
      int columns = (width - 3) / pitch + 1;
      int rows = (height - 3) / pitch + 1;
      BitSet entered = new BitSet();
      IntList trail = new IntList();
      entered.set(0);
      trail.add(0);
      while (!trail.isEmpty()) {
        int room = trail.get(trail.size() - 1);
        int[] next = neighbours(room, columns, rows).filter(other -> !entered.get(other)).toArray();
        if (next.length == 0) {
          trail.pop();
          neighbours(room, columns, rows)
              .filter(other -> other > room && random.nextDouble() < furtherDoors)
              .forEach(other -> door(room, other, columns, pitch));
        } else {
          int other = next[random.nextInt(next.length)];
          door(Math.min(room, other), Math.max(room, other), columns, pitch);
          entered.set(other);
          trail.add(other);
        }
      }
    }

    private void door(int room, int later, int columns, int pitch) {
      int x = room % columns * pitch;
      int y = room / columns * pitch;
      int along = 1 + random.nextInt(pitch - 1);
      if (later / columns == room / columns) {
        set(x + pitch, Math.min(y + along, height - 2), true);
      } else {
        set(Math.min(x + along, width - 2), y + pitch, true);
      }
    }

    private static IntStream neighbours(int cell, int columns, int rows) {
      return IntStream.of(
              cell % columns + 1 < columns ? cell + 1 : -1,
              cell % columns > 0 ? cell - 1 : -1,
              cell / columns + 1 < rows ? cell + columns : -1,
              cell - columns)
          .filter(other -> other >= 0);
    }

    GridMap largestPart() {
      BitSet largest = new BitSet();
      int most = 0;
      for (int first = open.nextSetBit(0); first >= 0; first = open.nextSetBit(first)) {
        IntList part = new IntList();
        part.add(first);
        open.clear(first);
        for (int index = 0; index < part.size(); index++) {
          neighbours(part.get(index), width, height)
              .filter(open::get)
              .forEach(
                  cell -> {
                    open.clear(cell);
                    part.add(cell);
                  });
        }
        if (part.size() > most) {
          most = part.size();
          largest.clear();
          IntStream.range(0, most).map(part::get).forEach(largest::set);
        }
      }
      return new GridMap(width, height, largest);
    }
  }
}
