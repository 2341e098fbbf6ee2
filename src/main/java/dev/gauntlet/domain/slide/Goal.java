package dev.gauntlet.domain.slide;

import dev.gauntlet.api.slide.SlidePuzzle;

/** The two usual goals. In both the tiles count up row by row, and a wall uses up its number. */
enum Goal {
  /** Korf's: the blank, then tile 1. */
  BLANK_FIRST("blank-first"),
  /** The DevQuiz's: tile 1 first, and the blank in the last cell. */
  BLANK_LAST("blank-last");

  private final String word;

  Goal(String word) {
    this.word = word;
  }

  /** The value of the option {@code goal} that selects it. */
  String word() {
    return word;
  }

  static Goal named(String word) {
    return BLANK_FIRST.word.equals(word) ? BLANK_FIRST : BLANK_LAST;
  }

  /** The style of a puzzle's goal, going by where it has the blank. */
  static Goal styleOf(SlidePuzzle puzzle) {
    return puzzle.goal()[0] == SlidePuzzle.BLANK ? BLANK_FIRST : BLANK_LAST;
  }

  /** The cell where a tile, or the blank, belongs on a board of so many cells. */
  int home(int tile, int cells) {
    return this == BLANK_FIRST ? tile : (tile + cells - 1) % cells;
  }

  /** The solved board that has the walls of this one. */
  int[] arrangement(int[] board) {
    int[] goal = new int[board.length];
    for (int tile = 0; tile < board.length; tile++) {
      int home = home(tile, board.length);
      goal[home] = board[home] == SlidePuzzle.WALL ? SlidePuzzle.WALL : tile;
    }
    return goal;
  }
}
