package dev.gauntlet.domain.grid;

import static java.util.stream.Collectors.toCollection;

import dev.gauntlet.api.InputException;
import dev.gauntlet.api.Line;
import dev.gauntlet.api.Options;
import dev.gauntlet.api.Parameter;
import dev.gauntlet.api.Problem;
import dev.gauntlet.api.ProblemSet;
import dev.gauntlet.api.Source;
import dev.gauntlet.api.grid.GridMap;
import dev.gauntlet.api.grid.GridQuery;
import dev.gauntlet.api.grid.Point;
import dev.gauntlet.text.Names;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;

/**
 * Reads queries: a scenario, whose maps lie beside it; or a map, followed by options as {@code
 * key=value}, and by a scenario or by queries as {@code x,y x,y}.
 */
public final class QueryFile {
  static final Parameter<String> MOVES =
      Parameter.choice(
          "moves",
          List.of("4", "8"),
          "The neighbours of a cell; 8 cuts no corners. By default 4 in an arena, and else 8.");
  private static final Parameter<String> MAP =
      Parameter.file("map", "The map of a scenario. By default the one that it names, beside it.");
  private static final Parameter<String> START =
      Parameter.text("start", "X,Y", "With goal, the one query on a map.");
  private static final Parameter<String> GOAL =
      Parameter.text("goal", "X,Y", "With start, the one query on a map.");
  private static final Parameter<Integer> QUERIES =
      Parameter.integer(
          "queries",
          1,
          1_000_000,
          "Random queries for a map that has none. By default 100 in an arena.");

  /** The options that say where the queries come from. */
  public static final List<Parameter<?>> PARAMETERS = List.of(MAP, START, GOAL, QUERIES);

  private static final int USUAL_QUERIES = 100;

  private final Source source;
  private final List<Parameter<?>> declared;
  private final Deque<Line> lines;
  private final Map<String, GridMap> maps = new HashMap<>();
  private final List<String> notes = new ArrayList<>();
  private Options options;

  /**
   * Prepares to read a file, which may set any of the {@code declared} options that the user has
   * not.
   */
  public QueryFile(Source source, Options options, List<Parameter<?>> declared) {
    this.source = source;
    this.options = options;
    this.declared = declared;
    lines = linesOf(source);
  }

  private static Deque<Line> linesOf(Source source) {
    Deque<Line> lines = source.lines().collect(toCollection(ArrayDeque::new));
    if (lines.isEmpty()) {
      throw new InputException("the file is empty").at(source.path());
    }
    return lines;
  }

  /** The user's options, and after {@link #read} the file's too. */
  public Options options() {
    return options;
  }

  /** Reads the file. */
  public ProblemSet<GridQuery> read() {
    List<Problem<GridQuery>> problems;
    if (Scenario.beginsWith(lines.element())) {
      problems = new Scenario(lines, this::namedMap, diagonals(true), notes::add).read();
    } else {
      MapReader reader = new MapReader(lines);
      GridMap map = reader.map();
      readOptions();
      problems =
          !lines.isEmpty() && Scenario.beginsWith(lines.element())
              ? new Scenario(lines, (name, line) -> map, diagonals(true), notes::add).read()
              : ends(reader, map).stream()
                  .map(
                      ends ->
                          new Problem<>(
                              "",
                              new GridQuery(
                                  map, ends.get(0), ends.get(1), diagonals(!reader.isArena()))))
                  .toList();
    }
    return new ProblemSet<>(problems, notes);
  }

  private boolean diagonals(boolean usual) {
    return options.find(MOVES).map("8"::equals).orElse(usual);
  }

  private void readOptions() {
    Map<String, String> values = new HashMap<>();
    while (!lines.isEmpty() && lines.element().text().contains("=")) {
      Line line = lines.remove();
      String[] parts = line.text().split("\\h*=\\h*", 2);
      Parameter<?> option =
          line.read(() -> Names.<Parameter<?>>find("option", parts[0], declared, Parameter::name));
      values.put(option.name(), line.read(() -> option.parse(parts[1]).toString()));
    }
    values.putAll(options.given());
    options = new Options(values);
  }

  private GridMap namedMap(String name, Line line) {
    String path =
        options
            .find(MAP)
            .orElse(name.substring(Math.max(name.lastIndexOf('/'), name.lastIndexOf('\\')) + 1));
    return maps.computeIfAbsent(
        path,
        key ->
            new MapReader(
                    linesOf(
                        source
                            .companion(path)
                            .or(() -> source.companion(path + ".gz"))
                            .orElseThrow(
                                () ->
                                    line.error(
                                        "the map '"
                                            + path
                                            + "' is not beside this file; name it with --with map=FILE"))))
                .map());
  }

  private List<List<Point>> ends(MapReader reader, GridMap map) {
    Line ofOptions = new Line(source.path(), 1, "");
    Optional<Point> start =
        options.find(START).map(text -> point(text, map, ofOptions)).or(() -> reader.mark('S'));
    Optional<Point> goal =
        options.find(GOAL).map(text -> point(text, map, ofOptions)).or(() -> reader.mark('G'));
    if (start.isPresent() != goal.isPresent()) {
      throw ofOptions.error(
          "there is a "
              + (start.isPresent() ? "start but no goal" : "goal but no start")
              + "; mark it in the arena, or give it with --with");
    }
    if (start.isPresent() && (lines.isEmpty() || options.find(START).isPresent())) {
      return List.of(List.of(start.get(), goal.orElseThrow()));
    }
    if (!lines.isEmpty()) {
      return lines.stream()
          .map(
              line -> {
                if (line.words().size() != 2) {
                  throw line.error("expected a start and a goal, as in '1,1 18,13'");
                }
                return line.words().stream().map(word -> point(word, map, line)).toList();
              })
          .toList();
    }
    if (!reader.isArena() && options.find(QUERIES).isEmpty()) {
      notes.add(
          source.path()
              + ": a map has no queries of its own; they come from its scenario, or from --with queries=N");
      return List.of();
    }
    int count = options.find(QUERIES).orElse(USUAL_QUERIES);
    notes.add(
        source.path()
            + ": it has no queries, so "
            + count
            + " are drawn at random, always the same");
    try {
      return MapGenerator.randomEnds(map, count, new Random(1));
    } catch (InputException e) {
      throw e.at(source.path());
    }
  }

  private static Point point(String text, GridMap map, Line line) {
    String[] parts = text.split(",", -1);
    if (parts.length != 2) {
      throw line.error("expected a cell as x,y, not '" + Names.shortened(text) + "'");
    }
    return Scenario.point(parts[0], parts[1], map, line);
  }
}
