package dev.gauntlet.domain.grid.format;

import dev.gauntlet.api.Line;
import dev.gauntlet.api.Source;
import dev.gauntlet.text.ErrorMessages;
import java.io.BufferedReader;
import java.io.IOException;
import java.util.Iterator;
import java.util.List;
import java.util.regex.Pattern;

/**
 * Reads the format {@code maze}, in which every character is a cell and spaces are open.
 *
 * <p>Editors add and remove spaces at the ends of lines, so those cannot show the size of a maze.
 * Its four corners do, and they must not be spaces.
 */
final class MazeReader {
  private static final MapRows.Legend LEGEND =
      new MapRows.Legend(
          " ",
          "#█+-|",
          "",
          "SA",
          "GEB",
          "a maze has spaces, the walls # █ + - |, the start S or A, and the goal G, E or B");
  private static final Pattern ARENA_ONLY = Pattern.compile("[.01,;]");
  private static final Pattern MAZE_ONLY = Pattern.compile("[ █+|ABE-]");
  private static final int SAMPLED_ROWS = 100;

  private MazeReader() {}

  static boolean resembles(Source source) {
    List<String> rows =
        source
            .lines()
            .takeWhile(line -> !QueryReader.canFollowMap(line))
            .limit(SAMPLED_ROWS)
            .map(
                line ->
                    line.text().substring(0, Math.min(line.text().length(), GridFormats.MAX_SIDE)))
            .toList();
    return rows.stream().anyMatch(row -> MAZE_ONLY.matcher(row).find())
        && rows.stream().noneMatch(row -> ARENA_ONLY.matcher(row).find())
        && LEGEND.has(rows.get(0).charAt(0));
  }

  static ParsedMap read(LineCursor lines) {
    // A Line has lost its leading spaces, so they are counted in the file's own text.
    try (BufferedReader text = new BufferedReader(lines.source().reader())) {
      return read(lines, text.lines().skip(lines.peek().number() - 1).iterator());
    } catch (IOException e) {
      throw ErrorMessages.unreadable(lines.source().path(), e);
    }
  }

  private static ParsedMap read(LineCursor lines, Iterator<String> rawLines) {
    Line line = lines.next();
    int width = line.text().length();
    int margin = indentation(rawLines.next());
    MapRows rows = new MapRows(LEGEND, width);
    rows.add(line.text(), line);
    while (lines.hasMapRow()) {
      if (lines.peek().number() != line.number() + 1) {
        throw lines.peek().error("a blank line comes before this row of the maze");
      }
      line = lines.next();
      int leadingCells = indentation(rawLines.next()) - margin;
      int trailingCells = width - leadingCells - line.text().length();
      if (leadingCells < 0 || trailingCells < 0) {
        throw line.error(
            "this row reaches beyond the first row; the corners of a maze must not be spaces");
      }
      rows.add(" ".repeat(leadingCells) + line.text() + " ".repeat(trailingCells), line);
    }
    if (line.text().length() != width) {
      throw line.error(
          "the last row is shorter than the first; the corners of a maze must not be spaces");
    }
    return rows.toMap(false);
  }

  private static int indentation(String rawLine) {
    return (int)
        rawLine
            .chars()
            .takeWhile(c -> Character.isWhitespace(c) || Character.isSpaceChar(c))
            .count();
  }
}
