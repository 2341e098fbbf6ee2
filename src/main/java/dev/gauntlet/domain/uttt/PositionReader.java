package dev.gauntlet.domain.uttt;

import static java.util.stream.Collectors.joining;

import dev.gauntlet.api.InputException;
import dev.gauntlet.api.Line;
import dev.gauntlet.api.Options;
import dev.gauntlet.api.Parameter;
import dev.gauntlet.api.Problem;
import dev.gauntlet.api.ProblemSet;
import dev.gauntlet.api.Source;
import dev.gauntlet.api.uttt.Cell;
import dev.gauntlet.api.uttt.UtttPosition;
import dev.gauntlet.domain.uttt.bitboard.BitboardPosition;
import dev.gauntlet.text.Column;
import dev.gauntlet.text.Numbers;
import dev.gauntlet.text.Table;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Reads positions: a CSV of move lists with what is known of them, or lines of 81 cells. */
final class PositionReader {
  static final Parameter<String> RULES =
      Parameter.choice(
              "rules",
              List.of("codingame", "standard"),
              "With no line of boards, codingame counts the boards won, and standard draws.")
          .withDefault("codingame");
  static final Parameter<String> ORDER =
      Parameter.choice(
          "order",
          List.of("rows", "boards"),
          "How the 81 cells of a line run: by rows of the grid, or small board by small board.");

  private static final Column MOVES = Column.of("moves");
  private static final Column NAME = Column.of("id", "name");
  private static final Pattern GRID = Pattern.compile("(?i)[xo._0-]{60,}([\\h,;].*)?");
  private static final Pattern SEPARATORS = Pattern.compile("[\\h,;]+");

  private final Source source;
  private final Options options;
  private final Column value;
  private final Column best;
  private final List<Problem<UtttPosition>> problems = new ArrayList<>();

  PositionReader(Source source, Options options) {
    this.source = source;
    this.options = options;
    value = Column.of(options.get(RULES) + "_value", "value");
    best = Column.of(options.get(RULES) + "_best", "best");
  }

  static boolean countsBoards(Options options) {
    return options.get(RULES).equals("codingame");
  }

  ProblemSet<UtttPosition> read() {
    List<Line> lines = source.lines().filter(line -> !line.text().startsWith("#")).toList();
    if (lines.stream().limit(2).anyMatch(line -> GRID.matcher(line.text()).matches())) {
      boolean hasHeader = lines.get(0).text().matches("[\\p{L}\\h,;_]{1,59}");
      lines.stream()
          .skip(hasHeader ? 1 : 0)
          .forEach(line -> add("", line.place(), () -> grid(line.text())));
    } else {
      Table.read(
          source, List.of(MOVES), row -> add(row.text(NAME), row.place(), () -> replay(row)));
    }
    List<String> notes = new ArrayList<>();
    long withoutValue =
        problems.stream().filter(problem -> problem.instance().solution().isEmpty()).count();
    if (withoutValue > 0) {
      notes.add(
          "%s: every legal move counts as solved, and scores 0, in the %s with no known value"
              .formatted(source.path(), Numbers.counted(withoutValue, "position")));
    }
    long withoutBestMoves =
        problems.stream()
            .flatMap(problem -> problem.instance().solution().stream())
            .filter(known -> known.value() >= 0 && known.bestMoves().isEmpty())
            .count();
    if (withoutBestMoves > 0) {
      notes.add(
          "%s: the judge searches for the best moves of the %s with only a value; where that takes over %s positions, no move counts as solved"
              .formatted(
                  source.path(),
                  Numbers.counted(withoutBestMoves, "position"),
                  BestMoveFinder.MAX_POSITIONS));
    }
    return new ProblemSet<>(problems, notes);
  }

  private void add(String name, String place, Supplier<UtttPosition> reading) {
    try {
      UtttPosition position = reading.get();
      if (position.isOver()) {
        throw new InputException("this game is over, so there is no move to find");
      }
      problems.add(new Problem<>(name, position));
    } catch (InputException e) {
      throw e.at(place);
    }
  }

  private UtttPosition replay(Table.Row row) {
    UtttPosition position = UtttPosition.start(countsBoards(options));
    for (Cell move : cells(row.text(MOVES))) {
      position = position.after(legal(position, move));
    }
    List<Cell> bestMoves = cells(row.text(best));
    for (Cell move : bestMoves) {
      legal(position, move);
    }
    if (row.text(value).isEmpty() && !bestMoves.isEmpty()) {
      throw new InputException("the best moves need the position's value, under " + value);
    }
    return position.with(
        Optional.of(row.text(value))
            .filter(word -> !word.isEmpty())
            .map(word -> new UtttPosition.Solution(Notation.value(word), bestMoves)));
  }

  private static List<Cell> cells(String text) {
    List<String> words = SEPARATORS.splitAsStream(text).filter(word -> !word.isEmpty()).toList();
    if (words.size() > 1 && words.stream().anyMatch(word -> word.length() == 1)) {
      throw new InputException(
          "write each move as two digits with no space between them, as in '44 33'");
    }
    return words.stream().map(Notation::cell).toList();
  }

  private static Cell legal(UtttPosition position, Cell move) {
    if (!position.legalMoves().contains(move)) {
      throw new InputException(
          "after "
              + Numbers.counted(position.history().orElseThrow().size(), "move")
              + ", "
              + Notation.whyIllegal(position, move));
    }
    return move;
  }

  /** A line may end with its own order and rules; the user's options override them. */
  private UtttPosition grid(String text) {
    List<String> words = List.of(SEPARATORS.split(text.toUpperCase(Locale.ROOT)));
    if (words.size() < 3
        || words.size() > 5
        || !words.get(1).matches("[XO]")
        || !words.get(2).matches("[0-8]|ANY|-1?")) {
      throw new InputException(
          "expected 81 cells, the side to move (X or O), and the forced board (0 to 8, or any)");
    }
    String cells = words.get(0).replaceAll("[_0-]", ".");
    if (!cells.matches("[XO.]{81}")) {
      throw new InputException(
          cells.length() == 81
              ? "a cell must be X, O or '.'"
              : "a grid has 81 cells, not " + cells.length());
    }
    String order =
        options
            .find(ORDER)
            .or(() -> words.stream().skip(3).findFirst().map(ORDER::parse))
            .orElseThrow(
                () ->
                    new InputException(
                        "say how the cells run, with --with order=rows or --with order=boards"));
    boolean countsBoards =
        (words.size() == 5 && !options.given().containsKey(RULES.name()))
            ? RULES.parse(words.get(4)).equals("codingame")
            : countsBoards(options);
    String marks =
        order.equals("boards")
            ? cells
            : IntStream.range(0, 81)
                .mapToObj(Notation::cell)
                .map(cell -> String.valueOf(cells.charAt(9 * cell.row() + cell.column())))
                .collect(joining());
    int sentTo = words.get(2).matches("[0-8]") ? Integer.parseInt(words.get(2)) : UtttPosition.ANY;
    UtttPosition position =
        new UtttPosition(
            marks,
            words.get(1).charAt(0),
            sentTo,
            countsBoards,
            Optional.empty(),
            Optional.empty());
    requirePossible(position);
    return position;
  }

  private static void requirePossible(UtttPosition position) {
    String marks = position.marks();
    int lead = marks.chars().map(mark -> mark == 'X' ? 1 : mark == 'O' ? -1 : 0).sum();
    if (Math.abs(lead) > 1 || lead == (position.toMove() == 'X' ? 1 : -1)) {
      throw new InputException(
          "%s cannot be to move, with %s X and %s O"
              .formatted(
                  position.toMove(),
                  marks.replaceAll("[^X]", "").length(),
                  marks.replaceAll("[^O]", "").length()));
    }
    BitboardPosition bits = new BitboardPosition(position);
    if ((bits.won(0) & bits.won(1)) != 0) {
      throw new InputException(
          "both sides have a line in board "
              + Integer.numberOfTrailingZeros(bits.won(0) & bits.won(1))
              + "; is the order right?");
    }
  }
}
