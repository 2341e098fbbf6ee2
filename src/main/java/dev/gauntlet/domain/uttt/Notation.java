package dev.gauntlet.domain.uttt;

import static java.util.stream.Collectors.joining;

import dev.gauntlet.api.InputException;
import dev.gauntlet.api.uttt.Cell;
import dev.gauntlet.api.uttt.UtttPosition;
import dev.gauntlet.text.Names;
import java.util.List;
import java.util.stream.IntStream;

/** Converts moves, values and positions to and from text. */
final class Notation {
  /** The number of cells in the grid. */
  static final int CELLS = 81;

  private static final List<String> VALUES = List.of("loss", "draw", "win");

  private Notation() {}

  static Cell cell(int move) {
    return Cell.of(move / 9, move % 9);
  }

  static int move(Cell cell) {
    return 9 * cell.board() + cell.square();
  }

  /**
   * Reads a move as row and column. One digit means row 0, because spreadsheets drop a leading
   * zero.
   */
  static Cell cell(String text) {
    if (!text.matches("[0-8]{1,2}")) {
      throw new InputException(
          "a move is a row and a column from 0 to 8, as in 44; not '"
              + Names.shortened(text)
              + "'");
    }
    return new Cell(Integer.parseInt(text) / 10, Integer.parseInt(text) % 10);
  }

  static String word(int value) {
    return VALUES.get(value + 1);
  }

  static int value(String word) {
    return VALUES.indexOf(Names.find("value", word, VALUES, each -> each)) - 1;
  }

  /** Writes a position in the format {@code cells}. */
  static String line(UtttPosition position) {
    String cells =
        IntStream.range(0, CELLS)
            .mapToObj(index -> String.valueOf(position.mark(new Cell(index / 9, index % 9))))
            .collect(joining());
    int forced = position.forcedBoard();
    return String.join(
        " ",
        cells,
        String.valueOf(position.toMove()),
        forced == UtttPosition.ANY ? "any" : Integer.toString(forced),
        "rows",
        position.countsBoards() ? "codingame" : "standard");
  }

  static String whyIllegal(UtttPosition position, Cell move) {
    String why;
    if (position.isOver()) {
      why = "the game is over";
    } else if (position.mark(move) != UtttPosition.NOBODY) {
      why = "the cell is taken";
    } else {
      why =
          position.isClosed(move.board())
              ? "its board is closed"
              : "it must be in board " + position.forcedBoard();
    }
    return "the move " + move + " is illegal: " + why;
  }
}
