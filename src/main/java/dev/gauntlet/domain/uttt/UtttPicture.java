package dev.gauntlet.domain.uttt;

import static java.util.stream.Collectors.joining;

import dev.gauntlet.api.uttt.Cell;
import dev.gauntlet.api.uttt.UtttPosition;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Draws a position as text. */
final class UtttPicture {
  private UtttPicture() {}

  /**
   * Draws the grid with the large board beside it. The last move is in brackets, and each legal
   * move is a plus sign.
   */
  static String draw(UtttPosition position) {
    List<Cell> legal = position.legalMoves();
    Optional<Cell> last =
        position.history().flatMap(moves -> moves.stream().reduce((earlier, later) -> later));
    StringBuilder text = new StringBuilder("   0  1  2   3  4  5   6  7  8\n");
    for (int row = 0; row < 9; row++) {
      text.append(row == 3 || row == 6 ? "  ---------+---------+---------\n" : "")
          .append(row)
          .append(' ');
      for (int column = 0; column < 9; column++) {
        Cell cell = new Cell(row, column);
        char mark = legal.contains(cell) ? '+' : position.mark(cell);
        text.append(column == 3 || column == 6 ? "|" : "")
            .append(last.equals(Optional.of(cell)) ? "[" + mark + "]" : " " + mark + " ");
      }
      text.append(row / 3 == 1 ? "    " + largeRow(position, row % 3) : "").append('\n');
    }
    return text + status(position) + "\n";
  }

  private static String largeRow(UtttPosition position, int row) {
    return IntStream.range(3 * row, 3 * row + 3)
        .mapToObj(
            board ->
                position.isClosed(board) && position.owner(board) == UtttPosition.NOBODY
                    ? "="
                    : String.valueOf(position.owner(board)))
        .collect(joining(" "));
  }

  private static String status(UtttPosition position) {
    if (position.isOver()) {
      return position.winner() == UtttPosition.NOBODY ? "Drawn" : position.winner() + " has won";
    }
    return position.toMove()
        + " to move in "
        + (position.forcedBoard() == UtttPosition.ANY
            ? "any open board"
            : "board " + position.forcedBoard());
  }
}
