package dev.gauntlet.domain.slide;

import dev.gauntlet.domain.slide.board.BoardSize;
import java.util.List;

/**
 * Statistics of the boards of one size in the DevQuiz set, which the generator imitates.
 *
 * @param size the width and height of the boards
 * @param depth the length of a {@link Scramble} that gives their mean Manhattan distance
 * @param byWalls the number of boards with no wall, with one wall, and so on
 */
record DevQuizDistribution(BoardSize size, int depth, List<Integer> byWalls) {
  static final List<DevQuizDistribution> DEVQUIZ =
      List.of(
          row(3, 3, 22, 35, 22),
          row(3, 4, 33, 26, 43, 27),
          row(3, 5, 61, 67, 54, 36),
          row(3, 6, 81, 88, 71, 49, 23),
          row(4, 3, 31, 26, 33, 28),
          row(4, 4, 62, 50, 59, 43, 53),
          row(4, 5, 77, 108, 95, 82, 71, 52),
          row(4, 6, 89, 113, 107, 97, 87, 78, 54),
          row(5, 3, 57, 64, 48, 44),
          row(5, 4, 77, 101, 106, 95, 71, 57),
          row(5, 5, 89, 130, 113, 92, 112, 80, 80),
          row(5, 6, 94, 65, 62, 66, 64, 65, 67, 60),
          row(6, 3, 79, 105, 74, 44, 20),
          row(6, 4, 92, 109, 104, 80, 71, 87, 58),
          row(6, 5, 97, 48, 72, 66, 66, 57, 60, 56),
          row(6, 6, 106, 48, 38, 38, 44, 42, 48, 44, 55, 47));

  private static DevQuizDistribution row(int width, int height, int depth, Integer... byWalls) {
    return new DevQuizDistribution(new BoardSize(width, height), depth, List.of(byWalls));
  }
}
