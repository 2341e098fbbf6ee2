package dev.gauntlet.domain.grid.format;

import dev.gauntlet.api.Line;
import dev.gauntlet.api.Options;
import dev.gauntlet.api.Problem;
import dev.gauntlet.api.ProblemSet;
import dev.gauntlet.api.grid.GridQuery;
import dev.gauntlet.api.grid.Point;
import dev.gauntlet.text.Numbers;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.regex.Pattern;

/** Reads the format {@code scenario}: Moving AI's list of queries with their optimal lengths. */
final class ScenarioReader {
  private static final Pattern VERSION = Pattern.compile("(?i)version\\b.*");
  private static final Pattern VERSION_ONE = Pattern.compile("(?i)version\\h+1([.,]0)?");

  /** A bucket, and then the name of a map. The name has a letter that no arena can hold. */
  private static final Pattern ENTRY_START = Pattern.compile("(?i)\\d++\\h++\\S*?[a-z&&[^sge]]");

  private static final int MAX_LINE_LENGTH = 5000;

  /** The fields that follow the name of the map, which may itself hold spaces. */
  private static final int NUMBER_FIELDS = 7;

  /** If a larger share of the entries disagrees with the map, no length is trusted. */
  private static final double MAX_DISAGREEING_SHARE = 0.01;

  /**
   * One line of a scenario.
   *
   * @param lineNumber the number of the line in its file
   * @param query the query
   * @param length the optimal length with 8 moves, as the file gives it
   * @param fitsSize whether the line gives the true size of its map
   */
  record Entry(int lineNumber, GridQuery query, double length, boolean fitsSize) {
    /**
     * Between different cells, 0 means "no path" in GPPC scenarios and "not given" in MAPF ones.
     */
    boolean hasLength() {
      return length != 0 || query.start().equals(query.goal());
    }
  }

  private ScenarioReader() {}

  /** Whether a line is the version line of a scenario or, since that may be missing, an entry. */
  static boolean beginsScenario(Line line) {
    return VERSION.matcher(line.text()).matches()
        || (line.text().length() <= MAX_LINE_LENGTH
            && ENTRY_START.matcher(line.text()).lookingAt()
            && line.words().size() >= 2 + NUMBER_FIELDS);
  }

  /**
   * Reads the remaining lines.
   *
   * @param mapFinder finds a map by its file name, or throws an error at the given line
   */
  static ProblemSet<GridQuery> read(
      LineCursor lines, BiFunction<String, Line, ParsedMap> mapFinder, Options options) {
    if (!Character.isDigit(lines.peek().text().charAt(0))) {
      Line version = lines.next();
      if (!VERSION_ONE.matcher(version.text()).matches()) {
        throw version.error("expected 'version 1'");
      }
    }
    lines.requireFewEnoughQueries();
    boolean diagonals = GridFormats.hasDiagonals(options, true);
    List<Entry> entries = new ArrayList<>();
    while (lines.hasNext()) {
      entries.add(readEntry(lines.next(), mapFinder, diagonals));
    }
    return withBestKnownScores(entries, lines.source().path());
  }

  private static Entry readEntry(
      Line line, BiFunction<String, Line, ParsedMap> mapFinder, boolean diagonals) {
    if (line.text().length() > MAX_LINE_LENGTH) {
      throw line.error("a line of a scenario may have at most " + MAX_LINE_LENGTH + " characters");
    }
    List<String> words = line.words();
    if (words.size() < 2 + NUMBER_FIELDS) {
      throw line.error(
          "expected 9 fields (bucket, map, width, height, start x and y, goal x and y, length), not "
              + words.size());
    }
    var unused = line.integer(words.get(0), "the bucket", 0, Integer.MAX_VALUE);
    String mapPath = String.join(" ", words.subList(1, words.size() - NUMBER_FIELDS));
    ParsedMap map =
        mapFinder.apply(
            mapPath.substring(Math.max(mapPath.lastIndexOf('/'), mapPath.lastIndexOf('\\')) + 1),
            line);
    List<String> numbers = words.subList(words.size() - NUMBER_FIELDS, words.size());
    int width = line.integer(numbers.get(0), "the width", 0, Integer.MAX_VALUE);
    int height = line.integer(numbers.get(1), "the height", 0, Integer.MAX_VALUE);
    Point start = map.point(numbers.get(2), numbers.get(3), line);
    Point goal = map.point(numbers.get(4), numbers.get(5), line);
    double length = line.read(() -> Numbers.parse(numbers.get(6), true));
    return new Entry(
        line.number(),
        map.query(start, goal, diagonals),
        length,
        width == map.land().width() && height == map.land().height());
  }

  private static ProblemSet<GridQuery> withBestKnownScores(List<Entry> entries, String path) {
    Set<Entry> disagreeing = ScenarioCheck.disagreeing(entries);
    boolean isTrusted = disagreeing.size() <= MAX_DISAGREEING_SHARE * entries.size();
    List<Problem<GridQuery>> problems =
        entries.stream()
            .map(
                entry ->
                    isTrusted
                            && entry.hasLength()
                            && entry.query().diagonals()
                            && !disagreeing.contains(entry)
                        ? new Problem<>("", entry.query(), entry.length())
                        : new Problem<>("", entry.query()))
            .toList();
    List<String> warnings =
        disagreeing.stream()
            .limit(1)
            .map(
                first ->
                    "%s: the scenario disagrees with its map in at least %s of %s queries, the first on line %s; no solver is at fault, and %s not used as best-known scores"
                        .formatted(
                            path,
                            disagreeing.size(),
                            entries.size(),
                            first.lineNumber(),
                            isTrusted ? "those lengths are" : "its lengths are"))
            .toList();
    return new ProblemSet<>(problems, List.of(), warnings);
  }
}
