package dev.gauntlet.domain.slide.board;

import dev.gauntlet.api.slide.SlidePuzzle;

/** The two usual goals. In both the tiles count up row by row, and a wall uses up its number. */
public enum StandardGoal {
  /** Korf's: the blank, then tile 1. */
  BLANK_FIRST("blank-first"),
  /** The DevQuiz's: tile 1 first, and the blank in the last cell. */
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

  /** The style of a puzzle's goal, going by where it has the blank. */
  public static StandardGoal styleOf(SlidePuzzle puzzle) {
    return puzzle.goal()[0] == SlidePuzzle.BLANK ? BLANK_FIRST : BLANK_LAST;
  }

  /** The cell where a tile, or the blank, belongs on a board of so many cells. */
  public int home(int tile, int cells) {
    return this == BLANK_FIRST ? tile : (tile + cells - 1) % cells;
  }

  /** The solved board that has the walls of this one. */
  public int[] arrangement(int[] board) {
    int[] goal = new int[board.length];
    for (int tile = 0; tile < board.length; tile++) {
      int home = home(tile, board.length);
      goal[home] = board[home] == SlidePuzzle.WALL ? SlidePuzzle.WALL : tile;
    }
    return goal;
  }
}
