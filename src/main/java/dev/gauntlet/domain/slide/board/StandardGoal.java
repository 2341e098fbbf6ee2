package dev.gauntlet.domain.slide.board;

import dev.gauntlet.api.slide.SlidePuzzle;
import java.util.Arrays;

/**
 * The two standard goals. In both, the tiles count up row by row, and the number of a cell with a
 * wall is left out.
 */
public enum StandardGoal {
  /** The blank is in the first cell, as in Korf's instances. */
  BLANK_FIRST("blank-first"),
  /** The blank is in the last cell, as in the DevQuiz. */
  BLANK_LAST("blank-last");

  private final String optionValue;

  StandardGoal(String optionValue) {
    this.optionValue = optionValue;
  }

  /** The value of the option {@code goal} that selects it. */
  public String optionValue() {
    return optionValue;
  }

  public static StandardGoal named(String optionValue) {
    return BLANK_FIRST.optionValue.equals(optionValue) ? BLANK_FIRST : BLANK_LAST;
  }

  /** Returns {@code BLANK_FIRST} if a puzzle's goal begins with the blank, and else the other. */
  public static StandardGoal styleOf(SlidePuzzle puzzle) {
    return puzzle.goal()[0] == SlidePuzzle.BLANK ? BLANK_FIRST : BLANK_LAST;
  }

  /** Returns the goal cell of a tile, or of the blank, on a board with this number of cells. */
  public int home(int tile, int cells) {
    return this == BLANK_FIRST ? tile : (tile + cells - 1) % cells;
  }

  /** Returns the solved board that has the same walls as this board. */
  public int[] arrangement(int[] board) {
    int[] goal = new int[board.length];
    for (int tile = 0; tile < board.length; tile++) {
      int home = home(tile, board.length);
      goal[home] = board[home] == SlidePuzzle.WALL ? SlidePuzzle.WALL : tile;
    }
    return goal;
  }

  /** Whether a puzzle has this goal. */
  public boolean isGoalOf(SlidePuzzle puzzle) {
    return Arrays.equals(puzzle.goal(), arrangement(puzzle.goal()));
  }
}
