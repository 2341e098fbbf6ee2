package dev.gauntlet.domain.slide.format;

import static java.util.stream.Collectors.toSet;

import dev.gauntlet.api.Options;
import dev.gauntlet.api.ProblemSet;
import dev.gauntlet.api.Source;
import dev.gauntlet.api.slide.SlidePuzzle;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** Reads the format {@code rows}: each row of a board is a line, and no line gives the size. */
final class RowsFormat {
  private RowsFormat() {}

  static boolean resembles(List<TileLine> first) {
    TileLine row = first.get(0);
    return row.size() >= SlidePuzzle.MIN_SIDE
        && !ListFormat.isWholeBoard(row)
        && !DevQuizFormat.isBoard(row)
        && !DevQuizFormat.resembles(first);
  }

  static ProblemSet<SlidePuzzle> read(Source source, Options options) {
    List<ListedBoard> boards = new ArrayList<>();
    for (TileLines lines = new TileLines(source); lines.hasNext(); ) {
      boards.add(new ListedBoard(arrangement(lines)));
    }
    return new GoalChoice(source, options, boards).inferred(Optional.empty());
  }

  /** Reads the rows of one board, whose height is not known. */
  static Arrangement arrangement(TileLines lines) {
    List<TileLine> rows = new ArrayList<>(List.of(lines.next()));
    while (lines.peek().filter(next -> continuesBoard(rows, next)).isPresent()) {
      rows.add(lines.next());
    }
    return join(rows);
  }

  /**
   * A board ends at a heading, or at an empty line once it is as high as wide. It also ends when
   * its tiles fit its size and the next line repeats one of them.
   */
  private static boolean continuesBoard(List<TileLine> rows, TileLine next) {
    if (next.heading().isPresent() || rows.size() > SlidePuzzle.MAX_SIDE) {
      return false;
    }
    if (rows.size() < SlidePuzzle.MIN_SIDE) {
      return true;
    }
    int width = rows.get(0).size();
    boolean followsEmptyLine = next.line().number() > rows.get(rows.size() - 1).line().number() + 1;
    if (followsEmptyLine && rows.size() >= width) {
      return false;
    }
    int cellCount = rows.size() * width;
    Set<Integer> tiles =
        cells(rows).filter(tile -> tile != SlidePuzzle.WALL).boxed().collect(toSet());
    return tiles.stream().anyMatch(tile -> tile >= cellCount)
        || IntStream.of(next.cells()).noneMatch(tiles::contains);
  }

  /** Joins rows, which must have equal lengths, into a board. */
  static Arrangement join(List<TileLine> rows) {
    TileLine first = rows.get(0);
    for (TileLine row : rows) {
      if (row.size() != first.size()) {
        throw row.line()
            .error(
                "expected a row of %s numbers, as on line %s, not %s"
                    .formatted(first.size(), first.line().number(), row.size()));
      }
    }
    return new Arrangement(first.line(), first.size(), cells(rows).toArray());
  }

  private static IntStream cells(List<TileLine> rows) {
    return rows.stream().flatMapToInt(row -> IntStream.of(row.cells()));
  }
}
