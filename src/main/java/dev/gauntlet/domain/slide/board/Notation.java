package dev.gauntlet.domain.slide.board;

import dev.gauntlet.api.slide.Direction;
import dev.gauntlet.api.slide.SlidePuzzle;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** Writes boards and answers as text, and reads answers. */
public final class Notation {
  /** The character for a wall in a DevQuiz line. */
  public static final char WALL = '=';

  /** A DevQuiz line writes the blank and the tiles as digits in this base. */
  public static final int RADIX = 36;

  private Notation() {}

  /** Writes the start as a DevQuiz line, as in {@code 3,3,40=215=86}. */
  public static String devQuizLine(SlidePuzzle puzzle) {
    return puzzle.width() + "," + puzzle.height() + "," + symbols(puzzle.start());
  }

  /** Writes the start and the goal, as in {@code 3,3,283164705,123804765}. */
  public static String devQuizLineWithGoal(SlidePuzzle puzzle) {
    return devQuizLine(puzzle) + "," + symbols(puzzle.goal());
  }

  /** Writes the start as numbers with spaces between them. */
  public static String korfLine(SlidePuzzle puzzle) {
    return Arrays.stream(puzzle.start())
        .mapToObj(Integer::toString)
        .collect(Collectors.joining(" "));
  }

  /** Writes one character for each cell. */
  public static String symbols(int[] arrangement) {
    StringBuilder text = new StringBuilder(arrangement.length);
    for (int tile : arrangement) {
      text.append(symbol(tile));
    }
    return text.toString();
  }

  public static char symbol(int tile) {
    return tile == SlidePuzzle.WALL ? WALL : Character.toUpperCase(Character.forDigit(tile, RADIX));
  }

  /** Writes an answer, as in {@code LLURD}. */
  public static String letters(List<Direction> moves) {
    StringBuilder text = new StringBuilder(moves.size());
    moves.forEach(move -> text.append(move.letter()));
    return text.toString();
  }

  /** Returns the move that a letter of either case stands for. */
  public static Optional<Direction> direction(char letter) {
    return switch (letter) {
      case 'L', 'l' -> Optional.of(Direction.LEFT);
      case 'R', 'r' -> Optional.of(Direction.RIGHT);
      case 'U', 'u' -> Optional.of(Direction.UP);
      case 'D', 'd' -> Optional.of(Direction.DOWN);
      default -> Optional.empty();
    };
  }

  /** Reads the moves of an answer that the judge has accepted. */
  public static List<Direction> moves(String answer) {
    List<Direction> moves = new ArrayList<>(answer.length());
    for (int index = 0; index < answer.length(); index++) {
      direction(answer.charAt(index)).ifPresent(moves::add);
    }
    return moves;
  }
}
