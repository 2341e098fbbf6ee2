package dev.gauntlet.domain.uttt;

import static java.util.stream.Collectors.joining;

import dev.gauntlet.api.InputException;
import dev.gauntlet.api.Line;
import dev.gauntlet.api.Options;
import dev.gauntlet.api.Parameter;
import dev.gauntlet.api.Problem;
import dev.gauntlet.api.Source;
import dev.gauntlet.api.uttt.UtttPosition;
import dev.gauntlet.domain.uttt.bitboard.BitboardPosition;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Reads the format {@code cells}. Each line has 81 cells, the side to move and the forced board. It
 * may end with the order of its cells and its rules, but the user's options take priority.
 */
final class CellLineReader {
  static final Parameter<String> ORDER =
      Parameter.choice(
          "order",
          List.of("rows", "boards"),
          "The order of the 81 cells in a line: row by row of the grid, or small board by small board.");

  private static final Pattern CELLS = Pattern.compile("(?i)[xo._0-]{60,}+([\\h,;].*)?");
  private static final Pattern HEADER = Pattern.compile("(?i)(?![xo_]{9})[\\p{L}\\h,;_]{1,59}");
  private static final Pattern SEPARATORS = Pattern.compile("[\\h,;]+");
  private static final int MIN_FIELDS = 3;
  private static final int MAX_FIELDS = 5;

  private CellLineReader() {}

  static boolean resembles(Source source) {
    return withoutComments(source).limit(2).anyMatch(line -> CELLS.matcher(line.text()).matches());
  }

  static List<Problem<UtttPosition>> read(Source source, Options options) {
    boolean hasHeader =
        withoutComments(source).limit(1).anyMatch(line -> HEADER.matcher(line.text()).matches());
    return withoutComments(source)
        .skip(hasHeader ? 1 : 0)
        .map(line -> line.read(() -> UtttFormats.problem("", position(line.text(), options))))
        .toList();
  }

  private static Stream<Line> withoutComments(Source source) {
    return source.lines().filter(line -> !line.text().startsWith("#"));
  }

  private static UtttPosition position(String text, Options options) {
    List<String> fields =
        SEPARATORS.splitAsStream(text.toUpperCase(Locale.ROOT)).limit(MAX_FIELDS + 1).toList();
    if (fields.size() < MIN_FIELDS
        || fields.size() > MAX_FIELDS
        || !fields.get(1).matches("[XO]")
        || !fields.get(2).matches("[0-8]|ANY|-1?")) {
      throw new InputException(
          "expected 81 cells, the side to move (X or O), and the forced board (0 to 8, or any)");
    }
    String cells = cells(fields.get(0));
    Optional<String> orderInLine = fields.stream().skip(MIN_FIELDS).findFirst().map(ORDER::parse);
    Optional<String> rulesInLine =
        fields.stream().skip(MIN_FIELDS + 1).findFirst().map(UtttFormats.RULES::parse);
    String order =
        options
            .find(ORDER)
            .or(() -> orderInLine)
            .orElseThrow(
                () ->
                    new InputException(
                        "give the order of the cells, with --with order=rows or --with order=boards"));
    boolean countsBoards =
        rulesInLine
            .filter(rules -> !options.given().containsKey(UtttFormats.RULES.name()))
            .map("codingame"::equals)
            .orElse(UtttFormats.countsBoards(options));
    UtttPosition position =
        new UtttPosition(
            order.equals("boards") ? cells : boardByBoard(cells),
            fields.get(1).charAt(0),
            fields.get(2).matches("[0-8]") ? Integer.parseInt(fields.get(2)) : UtttPosition.ANY,
            countsBoards,
            Optional.empty(),
            Optional.empty());
    requirePossible(position);
    return position;
  }

  private static String cells(String field) {
    if (field.length() != Notation.CELLS) {
      throw new InputException("a grid has 81 cells, not " + field.length());
    }
    if (!field.matches("[XO._0-]+")) {
      throw new InputException("a cell must be X, O or '.'");
    }
    return field.replaceAll("[_0-]", ".");
  }

  private static String boardByBoard(String rowByRow) {
    return IntStream.range(0, Notation.CELLS)
        .mapToObj(Notation::cell)
        .map(cell -> String.valueOf(rowByRow.charAt(9 * cell.row() + cell.column())))
        .collect(joining());
  }

  /** Refuses counts of marks, and lines of both sides in one board, that no game can reach. */
  private static void requirePossible(UtttPosition position) {
    long crosses = position.marks().chars().filter(mark -> mark == 'X').count();
    long noughts = position.marks().chars().filter(mark -> mark == 'O').count();
    long leadOfLastMover = position.toMove() == 'X' ? noughts - crosses : crosses - noughts;
    if (leadOfLastMover != 0 && leadOfLastMover != 1) {
      throw new InputException(
          "%s cannot be to move, with %s X and %s O"
              .formatted(position.toMove(), crosses, noughts));
    }
    BitboardPosition bits = new BitboardPosition(position);
    int wonByBoth = bits.won(0) & bits.won(1);
    if (wonByBoth != 0) {
      throw new InputException(
          "both sides have a line in board "
              + Integer.numberOfTrailingZeros(wonByBoth)
              + "; is the order right?");
    }
  }
}
