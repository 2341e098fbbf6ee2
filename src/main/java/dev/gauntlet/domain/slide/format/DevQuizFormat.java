package dev.gauntlet.domain.slide.format;

import dev.gauntlet.api.Line;
import dev.gauntlet.api.Options;
import dev.gauntlet.api.ProblemSet;
import dev.gauntlet.api.Source;
import dev.gauntlet.api.slide.Direction;
import dev.gauntlet.api.slide.SlidePuzzle;
import dev.gauntlet.domain.slide.board.BoardSize;
import dev.gauntlet.domain.slide.board.Layout;
import dev.gauntlet.domain.slide.board.Notation;
import dev.gauntlet.domain.slide.board.StandardGoal;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.math.NumberUtils;

/**
 * Reads the formats {@code devquiz} and {@code devquiz-boards}. A board is a line such as {@code
 * 3,3,40=215=86}, which may end with a comma and its goal. The first format begins with a line of
 * four budgets and a line with the number of boards.
 */
final class DevQuizFormat {
  /** The lines before the first board. */
  static final int HEADER_LINES = 2;

  private static final int START_FIELD = 2;
  private static final int GOAL_FIELD = 3;

  /** A third field of this length is taken for cells, so that a short board gets a clear error. */
  private static final int MIN_CELLS = 4;

  private static final Pattern SPACES = Pattern.compile("\\h+");

  private DevQuizFormat() {}

  /** Whether a line is meant as a DevQuiz board, and not as three or four tiles. */
  static boolean isBoard(TileLine line) {
    List<String> fields = fields(line);
    boolean isBudgets = line.fields().size() == 1 && line.size() == Layout.MOVES;
    return fields.size() > START_FIELD
        && !isBudgets
        && fields.stream().limit(START_FIELD).allMatch(side -> NumberUtils.toInt(side.strip()) > 0)
        && fields.get(START_FIELD).strip().length() >= MIN_CELLS;
  }

  /** Splits a line at its commas, or at its spaces and tabs if it has no comma. */
  private static List<String> fields(TileLine line) {
    return line.fields().size() > 1 ? line.fields() : line.values();
  }

  /** Whether the first lines are budgets and a number of boards. */
  static boolean hasHeader(List<TileLine> first) {
    return first.size() >= HEADER_LINES
        && first.get(0).size() == Layout.MOVES
        && first.get(1).size() == 1;
  }

  /** Whether the first lines are meant as a header, even if the number of boards is missing. */
  static boolean resembles(List<TileLine> first) {
    return hasHeader(first)
        || (first.get(0).size() == Layout.MOVES
            && !isBoard(first.get(0))
            && (first.size() == 1 || isBoard(first.get(1))));
  }

  static ProblemSet<SlidePuzzle> readWithHeader(Source source, Options options) {
    TileLines lines = new TileLines(source);
    TileLine budgetLine = lines.next();
    budgets(budgetLine);
    lines.requireMore(budgetLine.line(), "the number of boards");
    TileLine countLine = lines.next();
    Line last = countLine.line();
    int count =
        last.integer(
            String.join(" ", countLine.values()),
            "the number of boards",
            1,
            SlideReader.MAX_BOARDS);
    String announced = count + " boards that line " + last.number() + " announces";
    List<ListedBoard> boards = new ArrayList<>();
    while (lines.hasNext()) {
      TileLine line = lines.next();
      last = line.line();
      if (boards.size() == count) {
        throw last.error("the file goes on after the " + announced);
      }
      boards.add(board(line));
    }
    if (boards.size() < count) {
      throw last.error("the file ends after " + boards.size() + " of the " + announced);
    }
    return new GoalChoice(source, options, boards).prescribed(StandardGoal.BLANK_LAST);
  }

  static ProblemSet<SlidePuzzle> readBoards(Source source, Options options) {
    List<ListedBoard> boards = new ArrayList<>();
    for (TileLines lines = new TileLines(source); lines.hasNext(); ) {
      boards.add(board(lines.next()));
    }
    return new GoalChoice(source, options, boards).prescribed(StandardGoal.BLANK_LAST);
  }

  /** Reads one budget for each {@link Direction}, in the order of that enum. */
  static long[] budgets(TileLine line) {
    if (line.size() != Layout.MOVES) {
      throw line.line().error("expected the 4 budgets for L, R, U and D");
    }
    return Stream.of(Direction.values())
        .mapToLong(
            direction ->
                line.line()
                    .integer(
                        line.values().get(Layout.move(direction)),
                        "the budget for " + direction.letter(),
                        0,
                        Integer.MAX_VALUE))
        .toArray();
  }

  private static ListedBoard board(TileLine tileLine) {
    Line line = tileLine.line();
    List<String> fields = fields(tileLine);
    if (fields.size() <= START_FIELD || fields.size() > GOAL_FIELD + 1) {
      throw line.error("a board is width,height,cells, as in 3,3,40=215=86");
    }
    BoardSize size =
        new BoardSize(
            line.integer(fields.get(0), "the width", SlidePuzzle.MIN_SIDE, SlidePuzzle.MAX_SIDE),
            line.integer(fields.get(1), "the height", SlidePuzzle.MIN_SIDE, SlidePuzzle.MAX_SIDE));
    Arrangement start = arrangement(line, size, fields.get(START_FIELD));
    return fields.size() > GOAL_FIELD
        ? new ListedBoard(start, arrangement(line, size, fields.get(GOAL_FIELD)))
        : new ListedBoard(start);
  }

  private static Arrangement arrangement(Line line, BoardSize size, String symbols) {
    int[] cells =
        SPACES.matcher(symbols).replaceAll("").codePoints().map(each -> cell(line, each)).toArray();
    if (cells.length != size.cells()) {
      throw line.error("a " + size + " board has " + size.cells() + " cells, not " + cells.length);
    }
    return new Arrangement(line, size.width(), cells);
  }

  private static int cell(Line line, int symbol) {
    if (symbol == Notation.WALL) {
      return SlidePuzzle.WALL;
    }
    int tile = Character.digit(symbol, Notation.RADIX);
    if (tile < 0) {
      throw line.error("'" + Character.toString(symbol) + "' is no cell: use 0-9, A-Z or =");
    }
    return tile;
  }
}
