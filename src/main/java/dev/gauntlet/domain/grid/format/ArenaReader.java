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
  private static final Pattern SEPARATORS = Pattern.compile("[\\h,;\"]+");

  /** Two commas or semicolons with no cell between them, and with cells on both sides. */
  private static final Pattern EMPTY_CELL =
      Pattern.compile("[^\\h,;]\\h*+[,;]\\h*+[,;][\\h,;]*+[^\\h,;]");

  /** A cell as NumPy, pandas or a spreadsheet writes a floating-point number. */
  private static final Pattern DECIMAL_CELL = Pattern.compile("(?i)[01](\\.0++)?(e\\+00)?");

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
    addRow(rows, first);
    while (lines.hasMapRow()) {
      addRow(rows, lines.next());
    }
    return rows.toMap(false);
  }

  /** Adds a row, unless it has only separators, which is how a spreadsheet saves a blank line. */
  private static void addRow(MapRows rows, Line line) {
    if (EMPTY_CELL.matcher(line.text()).find()) {
      throw line.error("this row has an empty cell; write an open cell as 0 or .");
    }
    String cells = cells(line);
    if (!cells.isEmpty()) {
      rows.add(cells, line);
    }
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
