package dev.gauntlet.domain.uttt;

import dev.gauntlet.api.InputException;
import dev.gauntlet.api.Options;
import dev.gauntlet.api.Problem;
import dev.gauntlet.api.Source;
import dev.gauntlet.api.uttt.Cell;
import dev.gauntlet.api.uttt.UtttPosition;
import dev.gauntlet.text.Column;
import dev.gauntlet.text.Numbers;
import dev.gauntlet.text.Table;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * Reads the format {@code moves}: a CSV file of games so far, with optional values and best moves.
 */
final class MoveListReader {
  private static final Column MOVES = Column.of("moves");
  private static final Column NAME = Column.of("id", "name");
  private static final Pattern MOVES_HEADING = Pattern.compile("(?i)moves");
  private static final Pattern SEPARATORS = Pattern.compile("[\\h,;]+");

  /** The end of a single move that pandas has written as a floating-point number. */
  private static final Pattern DECIMAL_ZEROS = Pattern.compile("\\.0++$");

  private static final int MAX_HEADER_LINE = 30;

  private final boolean countsBoards;
  private final Column valueColumn;
  private final Column bestColumn;

  private MoveListReader(Options options) {
    countsBoards = UtttFormats.countsBoards(options);
    valueColumn = Column.of(options.get(UtttFormats.RULES) + "_value", "value");
    bestColumn = Column.of(options.get(UtttFormats.RULES) + "_best", "best");
  }

  static boolean resembles(Source source) {
    return source
        .lines()
        .limit(MAX_HEADER_LINE)
        .anyMatch(line -> MOVES_HEADING.matcher(line.text()).find());
  }

  static List<Problem<UtttPosition>> read(Source source, Options options) {
    MoveListReader reader = new MoveListReader(options);
    List<Problem<UtttPosition>> problems = new ArrayList<>();
    Table.read(source, List.of(MOVES), row -> problems.add(reader.readRow(row)));
    return problems;
  }

  private Problem<UtttPosition> readRow(Table.Row row) {
    String name = row.text(NAME);
    String moves = row.text(MOVES);
    String value = row.text(valueColumn);
    String bestMoves = row.text(bestColumn);
    try {
      UtttPosition position = replay(cells(moves));
      return UtttFormats.problem(name, position.with(solution(position, value, cells(bestMoves))));
    } catch (InputException e) {
      throw row.error(String.valueOf(e.getMessage()));
    }
  }

  private UtttPosition replay(List<Cell> moves) {
    UtttPosition position = UtttPosition.start(countsBoards);
    for (Cell move : moves) {
      requireLegal(position, move);
      position = position.after(move);
    }
    return position;
  }

  private Optional<UtttPosition.Solution> solution(
      UtttPosition position, String value, List<Cell> bestMoves) {
    bestMoves.forEach(move -> requireLegal(position, move));
    if (value.isEmpty() && !bestMoves.isEmpty()) {
      throw new InputException("the best moves need the position's value, under " + valueColumn);
    }
    return value.isEmpty()
        ? Optional.empty()
        : Optional.of(new UtttPosition.Solution(Notation.value(value), bestMoves));
  }

  private static List<Cell> cells(String text) {
    List<String> words =
        SEPARATORS
            .splitAsStream(text)
            .filter(word -> !word.isEmpty())
            .limit(Notation.CELLS + 1)
            .toList();
    if (words.size() > 1 && words.stream().anyMatch(word -> word.length() == 1)) {
      throw new InputException(
          "write each move as two digits with no space between them, as in '44 33'");
    }
    if (words.size() > Notation.CELLS) {
      throw new InputException("a list may have at most " + Notation.CELLS + " moves");
    }
    return words.stream()
        .map(word -> Notation.cell(DECIMAL_ZEROS.matcher(word).replaceFirst("")))
        .toList();
  }

  private static void requireLegal(UtttPosition position, Cell move) {
    if (!position.legalMoves().contains(move)) {
      throw new InputException(
          "after "
              + Numbers.counted(position.history().orElseThrow().size(), "move")
              + ", "
              + Notation.whyIllegal(position, move));
    }
  }
}
