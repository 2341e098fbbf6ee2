package dev.gauntlet.api.uttt;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A position of Ultimate Tic-Tac-Toe, with the rules in plain code. The judge and matches use these
 * rules, while the built-in solvers use bitboards of their own.
 *
 * @param marks the 81 cells, board by board: {@code X}, {@code O} or {@code .}
 * @param toMove {@code X} or {@code O}
 * @param sentTo the board that the last move points to, or {@link #ANY}
 * @param countsBoards whether, with no line, the side that has won more boards wins, as on
 *     CodinGame
 * @param history the moves from the empty grid, if they are known
 * @param solution what the judge knows of the position; a solver is never given it
 */
public record UtttPosition(
    String marks,
    char toMove,
    int sentTo,
    boolean countsBoards,
    Optional<List<Cell>> history,
    Optional<Solution> solution) {

  /** The forced board of a player who may move in any open board. */
  public static final int ANY = -1;

  /** The mark of an empty cell, and the owner of a board that nobody has won. */
  public static final char NOBODY = '.';

  private static final int[][] LINES = {
    {0, 1, 2}, {3, 4, 5}, {6, 7, 8}, {0, 3, 6}, {1, 4, 7}, {2, 5, 8}, {0, 4, 8}, {2, 4, 6}
  };

  /**
   * The known result of a position.
   *
   * @param value 1, 0 or -1, for the side to move
   * @param bestMoves the moves that keep the value; empty if they are not known
   */
  public record Solution(int value, List<Cell> bestMoves) {}

  /** The empty grid. */
  public static UtttPosition start(boolean countsBoards) {
    return new UtttPosition(
        ".".repeat(81), 'X', ANY, countsBoards, Optional.of(List.of()), Optional.empty());
  }

  /** Returns a copy of this position with the given solution, or with none. */
  public UtttPosition with(Optional<Solution> known) {
    return new UtttPosition(marks, toMove, sentTo, countsBoards, history, known);
  }

  /** The mark in a cell: {@code X}, {@code O} or {@link #NOBODY}. */
  public char mark(Cell cell) {
    return marks.charAt(9 * cell.board() + cell.square());
  }

  /** The side that has won a small board, or {@link #NOBODY}. */
  public char owner(int board) {
    return lineIn(marks, 9 * board);
  }

  /** Whether a small board is won or full. */
  public boolean isClosed(int board) {
    return owner(board) != NOBODY || marks.substring(9 * board, 9 * board + 9).indexOf(NOBODY) < 0;
  }

  /** The board that the next move must be in, or {@link #ANY}. */
  public int forcedBoard() {
    return sentTo == ANY || isClosed(sentTo) ? ANY : sentTo;
  }

  /** Whether the game has ended. */
  public boolean isOver() {
    return lineIn(owners(), 0) != NOBODY || IntStream.range(0, 9).allMatch(this::isClosed);
  }

  /** The side that has won a finished game, or {@link #NOBODY} for a draw. */
  public char winner() {
    String owners = owners();
    if (lineIn(owners, 0) != NOBODY || !countsBoards) {
      return lineIn(owners, 0);
    }
    int lead = owners.chars().map(owner -> owner == 'X' ? 1 : owner == 'O' ? -1 : 0).sum();
    return lead > 0 ? 'X' : lead < 0 ? 'O' : NOBODY;
  }

  /** The legal moves, board by board; none if the game is over. */
  public List<Cell> legalMoves() {
    List<Cell> legal = new ArrayList<>();
    int forced = forcedBoard();
    for (int board = 0; board < 9; board++) {
      if ((forced == ANY || forced == board) && !isClosed(board)) {
        for (int square = 0; square < 9; square++) {
          if (marks.charAt(9 * board + square) == NOBODY) {
            legal.add(Cell.of(board, square));
          }
        }
      }
    }
    return isOver() ? List.of() : legal;
  }

  /** The position after a legal move. */
  public UtttPosition after(Cell move) {
    StringBuilder marked = new StringBuilder(marks);
    marked.setCharAt(9 * move.board() + move.square(), toMove);
    Optional<List<Cell>> longer =
        history.map(moves -> Stream.concat(moves.stream(), Stream.of(move)).toList());
    return new UtttPosition(
        marked.toString(),
        toMove == 'X' ? 'O' : 'X',
        move.square(),
        countsBoards,
        longer,
        Optional.empty());
  }

  private String owners() {
    StringBuilder owners = new StringBuilder();
    for (int board = 0; board < 9; board++) {
      owners.append(owner(board));
    }
    return owners.toString();
  }

  private static char lineIn(String nine, int offset) {
    for (int[] line : LINES) {
      char mark = nine.charAt(offset + line[0]);
      if (mark != NOBODY
          && mark == nine.charAt(offset + line[1])
          && mark == nine.charAt(offset + line[2])) {
        return mark;
      }
    }
    return NOBODY;
  }
}
