package dev.gauntlet.domain.grid.format;

import static java.util.stream.Collectors.joining;

import dev.gauntlet.api.Line;
import dev.gauntlet.api.Source;
import java.util.List;
import java.util.regex.Pattern;

/**
 * Reads the format {@code arena}: rows of cells, which spaces, commas or semicolons may separate.
 */
final class ArenaReader {
  private static final MapRows.Legend LEGEND =
      new MapRows.Legend(
          ".0", "#1", "", "S", "G", "an arena has # and . or 1 and 0, and the marks S and G");
  private static final Pattern SEPARATORS = Pattern.compile("[\\h,;]+");

  /** A cell as NumPy and pandas write it from an array of floats. */
  private static final Pattern DECIMAL_CELL = Pattern.compile("[01]\\.0++(e\\+00)?");

  private ArenaReader() {}

  static boolean resembles(Source source) {
    return source
        .lines()
        .limit(1)
        .filter(line -> !ScenarioReader.beginsScenario(line))
        .map(ArenaReader::cells)
        .anyMatch(cells -> !cells.isEmpty() && LEGEND.has(cells.charAt(0)));
  }

  static ParsedMap read(LineCursor lines) {
    Line first = lines.next();
    String firstCells = cells(first);
    if (firstCells.isEmpty()) {
      throw first.error("the first row has no cells");
    }
    MapRows rows = new MapRows(LEGEND, firstCells.length());
    rows.add(firstCells, first);
    while (lines.hasMapRow()) {
      Line line = lines.next();
      rows.add(cells(line), line);
    }
    return rows.toMap(false);
  }

  /** Returns a row with one character for each cell. */
  private static String cells(Line line) {
    List<String> words =
        SEPARATORS
            .splitAsStream(line.text())
            .filter(word -> !word.isEmpty())
            .limit(GridFormats.MAX_SIDE + 1)
            .toList();
    boolean areDecimals =
        words.size() > 1 && words.stream().allMatch(word -> DECIMAL_CELL.matcher(word).matches());
    return words.stream().map(word -> areDecimals ? word.substring(0, 1) : word).collect(joining());
  }
}
