package dev.gauntlet.domain.slide;

import dev.gauntlet.api.Verdict;
import dev.gauntlet.api.slide.Direction;
import dev.gauntlet.api.slide.SlidePuzzle;
import dev.gauntlet.domain.slide.board.Notation;
import java.util.Arrays;
import java.util.Optional;

/**
 * Judges an answer by playing it move by move on a plain array. It shares no code with the solvers.
 */
final class SlideJudge {
  private final int width;
  private final int height;
  private final int[] cells;
  private int row;
  private int column;

  SlideJudge(SlidePuzzle puzzle) {
    width = puzzle.width();
    height = puzzle.height();
    cells = puzzle.start();
    for (int cell = 0; cell < cells.length; cell++) {
      if (cells[cell] == SlidePuzzle.BLANK) {
        row = cell / width;
        column = cell % width;
      }
    }
  }

  /** Accepts legal moves that end in the goal. Letter case and spaces are ignored. */
  static Verdict judge(SlidePuzzle puzzle, String answer) {
    SlideJudge judge = new SlideJudge(puzzle);
    int moves = 0;
    for (int index = 0; index < answer.length(); index++) {
      char letter = answer.charAt(index);
      if (Character.isWhitespace(letter)) {
        continue;
      }
      moves++;
      Optional<Direction> direction = Notation.direction(letter);
      Optional<String> fault =
          direction.isPresent() ? judge.move(direction.get()) : Optional.of("is not L, R, U or D");
      if (fault.isPresent()) {
        String shown = Character.toString(answer.codePointAt(index));
        return Verdict.invalid("move " + moves + " (" + shown + ") " + fault.get());
      }
    }
    return Arrays.equals(judge.cells, puzzle.goal())
        ? Verdict.valid(moves)
        : Verdict.invalid(
            "the moves end in " + Notation.symbols(judge.cells) + ", not in the goal");
  }

  /** Moves the blank, or returns the reason why the move is illegal. */
  Optional<String> move(Direction direction) {
    int toRow = row;
    int toColumn = column;
    switch (direction) {
      case LEFT -> toColumn--;
      case RIGHT -> toColumn++;
      case UP -> toRow--;
      case DOWN -> toRow++;
    }
    if (toRow < 0 || toRow >= height || toColumn < 0 || toColumn >= width) {
      return Optional.of("leaves the board");
    }
    int tile = cells[toRow * width + toColumn];
    if (tile == SlidePuzzle.WALL) {
      return Optional.of("runs into a wall");
    }
    cells[row * width + column] = tile;
    cells[toRow * width + toColumn] = SlidePuzzle.BLANK;
    row = toRow;
    column = toColumn;
    return Optional.empty();
  }

  /** Returns a copy of the present contents of the cells. */
  int[] cells() {
    return cells.clone();
  }
}
