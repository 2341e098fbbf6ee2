package dev.gauntlet.domain.slide;

import dev.gauntlet.api.slide.Direction;
import dev.gauntlet.api.slide.SlidePuzzle;
import dev.gauntlet.domain.slide.board.Notation;
import java.util.ArrayList;
import java.util.List;

/** Draws boards in characters: tiles by number, walls as {@code ##} and the blank as a dot. */
final class SlidePicture {
  private SlidePicture() {}

  static String draw(int width, int[] cells) {
    String border = "+" + "-".repeat(3 * width + 1) + "+";
    StringBuilder picture = new StringBuilder(border).append('\n');
    for (int rowStart = 0; rowStart < cells.length; rowStart += width) {
      picture.append('|');
      for (int cell = rowStart; cell < rowStart + width; cell++) {
        String face = face(cells[cell]);
        picture.append(" ".repeat(3 - face.length())).append(face);
      }
      picture.append(" |\n");
    }
    return picture.append(border).toString();
  }

  private static String face(int tile) {
    return switch (tile) {
      case SlidePuzzle.WALL -> "##";
      case SlidePuzzle.BLANK -> ".";
      default -> Integer.toString(tile);
    };
  }

  /** Draws the start, and the board after each move of a valid answer, each under a caption. */
  static List<String> drawFrames(SlidePuzzle puzzle, String answer) {
    List<Direction> moves = Notation.moves(answer);
    SlideJudge judge = new SlideJudge(puzzle);
    List<String> frames = new ArrayList<>();
    frames.add("start\n" + draw(puzzle.width(), judge.cells()));
    for (Direction move : moves) {
      judge.move(move);
      String caption = "move " + frames.size() + " of " + moves.size() + ": " + move.letter();
      frames.add(caption + "\n" + draw(puzzle.width(), judge.cells()));
    }
    return frames;
  }
}
