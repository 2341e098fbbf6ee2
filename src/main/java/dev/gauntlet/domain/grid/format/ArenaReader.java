package dev.gauntlet.domain.grid.format;

import static java.util.stream.Collectors.joining;

import dev.gauntlet.api.Line;
import dev.gauntlet.api.Source;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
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

  /** A row of separated numbers, one of which has several digits, such as a cost or a size. */
  private static final Pattern LARGE_NUMBER =
      Pattern.compile("(?=[\\d\\h,;]++$)(?=.*\\d[\\h,;]++\\d).*\\d\\d.*");

  /** Blocks of rows that are all equally high, and at least this high, may be separate maps. */
  private static final int MIN_BLOCK_ROWS = 3;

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
    List<Line> blockStarts = new ArrayList<>(List.of(first));
    Set<Integer> blockHeights = new HashSet<>();
    Line last = first;
    while (lines.hasMapRow()) {
      Line row = lines.next();
      if (row.number() > last.number() + 1) {
        blockHeights.add(last.number() + 1 - blockStarts.get(blockStarts.size() - 1).number());
        blockStarts.add(row);
      }
      addRow(rows, row);
      last = row;
    }
    int lastHeight = last.number() + 1 - blockStarts.get(blockStarts.size() - 1).number();
    if (blockHeights.equals(Set.of(lastHeight)) && lastHeight >= MIN_BLOCK_ROWS) {
      throw blockStarts
          .get(1)
          .error(
              "a second map seems to begin here, after a blank line; put each map into a file of its own, or remove the blank line");
    }
    return rows.toMap(false);
  }

  /** Adds a row, unless it has only separators, which is how a spreadsheet saves a blank line. */
  private static void addRow(MapRows rows, Line line) {
    if (EMPTY_CELL.matcher(line.text()).find()) {
      throw line.error("this row has an empty cell; write an open cell as 0 or .");
    }
    if (LARGE_NUMBER.matcher(line.text()).matches()) {
      throw line.error(
          "this row has a number with several digits; each cell of an arena is 0 or 1");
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
