package dev.gauntlet.domain.grid.format;

import dev.gauntlet.api.InputException;
import dev.gauntlet.api.Line;
import dev.gauntlet.api.Options;
import dev.gauntlet.api.Parameter;
import dev.gauntlet.api.Problem;
import dev.gauntlet.api.ProblemSet;
import dev.gauntlet.api.grid.GridQuery;
import dev.gauntlet.api.grid.Point;
import dev.gauntlet.text.Names;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Reads what follows a map in its file: first options as {@code key=value}, and then a scenario or
 * queries as {@code x,y x,y}.
 */
final class QueryReader {
  private static final Parameter<String> START =
      Parameter.text("start", "X,Y", "The start of a single query on a map.");
  private static final Parameter<String> GOAL =
      Parameter.text("goal", "X,Y", "The goal of a single query on a map.");
  private static final Parameter<Integer> QUERIES =
      Parameter.integer(
          "queries",
          1,
          GridFormats.MAX_QUERIES,
          "The number of random queries for a map that has none. The default is 100 in an arena or maze.");

  /** The options that choose the queries on a map. */
  static final List<Parameter<?>> PARAMETERS = List.of(START, GOAL, QUERIES);

  private static final int DEFAULT_QUERIES = 100;
  private static final Pattern OPTION = Pattern.compile("(?i)([a-z-]++)\\h*+=\\h*+(.*)");
  private static final Pattern QUERY = Pattern.compile("-?\\d++,-?\\d++\\h++-?\\d++,-?\\d++");

  private final ParsedMap map;
  private final LineCursor lines;
  private final String path;
  private final List<String> notes = new ArrayList<>();

  /** The line of each option that the file sets and the user does not. */
  private final Map<String, Line> optionLines = new HashMap<>();

  QueryReader(ParsedMap map, LineCursor lines) {
    this.map = map;
    this.lines = lines;
    path = lines.source().path();
  }

  /** Whether a line is an option, a query or part of a scenario, and so is no row of a map. */
  static boolean canFollowMap(Line line) {
    return OPTION.matcher(line.text()).matches()
        || QUERY.matcher(line.text()).matches()
        || ScenarioReader.beginsScenario(line);
  }

  GridFormats.QueryFile read(Options given, List<Parameter<?>> domainOptions) {
    Options options =
        readOptions(given, Stream.concat(domainOptions.stream(), PARAMETERS.stream()).toList());
    if (lines.hasNext() && ScenarioReader.beginsScenario(lines.peek())) {
      return new GridFormats.QueryFile(readScenario(options), options);
    }
    List<Problem<GridQuery>> problems =
        chooseQueries(options).stream().map(query -> new Problem<>("", query)).toList();
    return new GridFormats.QueryFile(new ProblemSet<>(problems, notes), options);
  }

  /** Adds the file's options to the user's, which take priority. */
  private Options readOptions(Options given, List<Parameter<?>> declared) {
    Map<String, String> values = new HashMap<>();
    while (lines.hasNext() && lines.peek().text().contains("=")) {
      Line line = lines.next();
      Matcher assignment = OPTION.matcher(line.text());
      if (!assignment.matches()) {
        throw line.error("expected an option as key=value");
      }
      Parameter<?> option =
          line.read(
              () ->
                  Names.<Parameter<?>>find(
                      "option", assignment.group(1), declared, Parameter::name));
      if (optionLines.put(option.name(), line) != null) {
        throw line.error("the file sets " + option.name() + " twice");
      }
      values.put(option.name(), line.read(() -> option.parse(assignment.group(2)).toString()));
    }
    values.putAll(given.given());
    optionLines.keySet().removeAll(given.given().keySet());
    return new Options(values);
  }

  private ProblemSet<GridQuery> readScenario(Options options) {
    Set<String> mapNames = new LinkedHashSet<>();
    return ScenarioReader.read(
        lines,
        (name, line) -> {
          if (mapNames.add(name) && mapNames.size() > 1) {
            throw line.error(
                "this file holds one map, but its scenario names a second: '"
                    + Names.shortened(name)
                    + "'");
          }
          return map;
        },
        options);
  }

  /**
   * Takes the first that exists of: the option {@code start}, query lines, marks, and random
   * queries.
   */
  private List<GridQuery> chooseQueries(Options options) {
    boolean diagonals = GridFormats.hasDiagonals(options, map.isMovingAi());
    List<GridQuery> listed = readQueryLines(diagonals);
    Optional<Point> start = pointOption(START, options).or(map::start);
    Optional<Point> goal = pointOption(GOAL, options).or(map::goal);
    if (start.isPresent() != goal.isPresent()) {
      throw new Line(path, 1, "")
          .error(
              "there is a "
                  + (start.isPresent() ? "start but no goal" : "goal but no start")
                  + "; mark it on the map, or give it with --with");
    }
    if (start.isPresent() && (listed.isEmpty() || options.find(START).isPresent())) {
      return List.of(map.query(start.get(), goal.orElseThrow(), diagonals));
    }
    return listed.isEmpty() ? randomQueries(options, diagonals) : listed;
  }

  private List<GridQuery> readQueryLines(boolean diagonals) {
    lines.requireFewEnoughQueries();
    List<GridQuery> queries = new ArrayList<>();
    while (lines.hasNext()) {
      Line line = lines.next();
      if (!QUERY.matcher(line.text()).matches()) {
        throw line.error("expected a start and a goal, as in '1,1 18,13'");
      }
      List<String> words = line.words();
      queries.add(map.query(point(words.get(0), line), point(words.get(1), line), diagonals));
    }
    return queries;
  }

  private List<GridQuery> randomQueries(Options options, boolean diagonals) {
    if (map.isMovingAi() && options.find(QUERIES).isEmpty()) {
      notes.add(
          path
              + ": a map has no queries of its own; they come from its scenario, or from --with queries=N");
      return List.of();
    }
    int count = options.find(QUERIES).orElse(DEFAULT_QUERIES);
    notes.add(path + ": it has no queries, so " + count + " are drawn at random, always the same");
    try {
      return RandomQueries.draw(map.land(), diagonals, count, new Random(1));
    } catch (InputException e) {
      throw e.at(path);
    }
  }

  private Optional<Point> pointOption(Parameter<String> option, Options options) {
    return options
        .find(option)
        .map(text -> point(text, optionLines.getOrDefault(option.name(), new Line(path, 1, ""))));
  }

  private Point point(String text, Line line) {
    String[] parts = text.split(",", 3);
    if (parts.length != 2) {
      throw line.error("expected a cell as x,y, not '" + Names.shortened(text) + "'");
    }
    return map.point(parts[0], parts[1], line);
  }
}
