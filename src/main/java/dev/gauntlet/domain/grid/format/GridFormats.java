package dev.gauntlet.domain.grid.format;

import dev.gauntlet.api.Line;
import dev.gauntlet.api.Options;
import dev.gauntlet.api.Parameter;
import dev.gauntlet.api.ProblemSet;
import dev.gauntlet.api.Source;
import dev.gauntlet.api.grid.GridQuery;
import dev.gauntlet.text.FileFormat;
import dev.gauntlet.text.FileFormats;
import dev.gauntlet.text.Names;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The formats of the problem files that the domains {@code grid} and {@code chase} share. */
public final class GridFormats {
  /** The most columns, and the most rows, of a map. */
  public static final int MAX_SIDE = 8192;

  /** The scenarios that are least precise give their lengths to two decimals. */
  public static final double LENGTH_TOLERANCE = 0.0051;

  /** The option that chooses between 4-connected and 8-connected grids. */
  public static final Parameter<String> MOVES =
      Parameter.choice(
          "moves",
          List.of("4", "8"),
          "The neighbours of a cell. Diagonal steps cut no corners. The default is 4 in an arena or maze, and otherwise 8.");

  static final int MAX_QUERIES = 1_000_000;

  private static final Parameter<String> MAP =
      Parameter.file(
          "map", "The map of a scenario. The default is the map that it names, in its own folder.");

  private final List<Parameter<?>> domainOptions;
  private final FileFormats<QueryFile> problemFormats;

  /**
   * The contents of a problem file.
   *
   * @param queries the queries, with notes on how they were read
   * @param options the user's options, and those that only the file sets
   */
  public record QueryFile(ProblemSet<GridQuery> queries, Options options) {}

  /**
   * Declares the formats for a domain with these options, which a file may also set under its map.
   */
  public GridFormats(List<Parameter<?>> domainOptions) {
    this.domainOptions = List.copyOf(domainOptions);
    List<FileFormat<QueryFile>> formats = new ArrayList<>();
    formats.add(
        new FileFormat<>(
            "scenario",
            "a Moving AI .scen file, which begins with 'version 1'",
            (source, options) ->
                source.lines().findFirst().filter(ScenarioReader::beginsScenario).isPresent(),
            GridFormats::readScenario));
    formats.addAll(mapFormats(this::readQueries));
    problemFormats = new FileFormats<>(formats, (one, other) -> false);
  }

  /** All options of the domain: its own, and those of the formats. */
  public List<Parameter<?>> parameters() {
    return Stream.of(
            domainOptions,
            List.<Parameter<?>>of(MAP),
            QueryReader.PARAMETERS,
            List.<Parameter<?>>of(problemFormats.parameter()))
        .flatMap(List::stream)
        .toList();
  }

  /** Reads a problem file in the one format that fits it. */
  public QueryFile read(Source source, Options options) {
    return problemFormats.read(source, options);
  }

  static boolean hasDiagonals(Options options, boolean byDefault) {
    return options.find(MOVES).map("8"::equals).orElse(byDefault);
  }

  /** Reads the lines that follow the map in a file. */
  private interface AfterMap<T> {
    T read(ParsedMap map, LineCursor lines, Options options);
  }

  private static <T> List<FileFormat<T>> mapFormats(AfterMap<T> afterMap) {
    return List.of(
        mapFormat(
            "moving-ai",
            "a Moving AI .map file, which begins with 'type octile'",
            MovingAiMapReader::resembles,
            MovingAiMapReader::read,
            afterMap),
        mapFormat(
            "arena",
            "rows of # and . or of 1 and 0, in which spaces only separate cells",
            ArenaReader::resembles,
            ArenaReader::read,
            afterMap),
        mapFormat(
            "maze",
            "rows of walls such as #, in which spaces are open cells",
            MazeReader::resembles,
            MazeReader::read,
            afterMap));
  }

  private static <T> FileFormat<T> mapFormat(
      String name,
      String expected,
      Predicate<Source> resembles,
      Function<LineCursor, ParsedMap> mapReader,
      AfterMap<T> afterMap) {
    return new FileFormat<>(
        name,
        expected,
        (source, options) -> resembles.test(source),
        (source, options) -> {
          LineCursor lines = new LineCursor(source);
          return afterMap.read(mapReader.apply(lines), lines, options);
        });
  }

  private QueryFile readQueries(ParsedMap map, LineCursor lines, Options options) {
    return new QueryReader(map, lines).read(options, domainOptions);
  }

  private static QueryFile readScenario(Source source, Options options) {
    Map<String, ParsedMap> maps = new HashMap<>();
    BiFunction<String, Line, ParsedMap> mapFinder =
        (name, line) ->
            maps.computeIfAbsent(
                options.find(MAP).orElse(name), path -> readMapBeside(source, path, line));
    return new QueryFile(ScenarioReader.read(new LineCursor(source), mapFinder, options), options);
  }

  private static ParsedMap readMapBeside(Source scenario, String path, Line line) {
    Source file =
        scenario
            .companion(path)
            .or(() -> scenario.companion(path + ".gz"))
            .orElseThrow(
                () ->
                    line.error(
                        "the map '"
                            + Names.shortened(path)
                            + "' is not beside this file; name it with --with map=FILE"));
    return new FileFormats<>(mapFormats(GridFormats::mapAlone), (one, other) -> false)
        .read(file, Options.DEFAULTS);
  }

  /** The map file of a scenario may have options and queries of its own, but nothing else. */
  private static ParsedMap mapAlone(ParsedMap map, LineCursor lines, Options options) {
    while (lines.hasNext()) {
      Line line = lines.next();
      if (!QueryReader.canFollowMap(line)) {
        throw line.error("expected an option, a query or a scenario after the map");
      }
    }
    return map;
  }
}
