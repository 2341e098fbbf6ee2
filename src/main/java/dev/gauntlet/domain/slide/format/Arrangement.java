package dev.gauntlet.domain.slide.format;

import dev.gauntlet.api.Line;
import dev.gauntlet.api.slide.SlidePuzzle;
import dev.gauntlet.domain.slide.board.BoardSize;
import dev.gauntlet.domain.slide.board.StandardGoal;
import java.util.Arrays;
import java.util.BitSet;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The cells of a start or a goal, checked to have a blank and distinct tiles. */
final class Arrangement {
  /** The goal of the 8-puzzle in Nilsson's textbook. */
  private static final int[] SPIRAL = {1, 2, 3, 8, 0, 4, 7, 6, 5};

  private final Line line;
  private final int width;
  private final int[] cells;

  /** Checks the cells, which begin on this line and fill whole rows. */
  Arrangement(Line line, int width, int[] cells) {
    this.line = line;
    this.width = width;
    this.cells = cells;
    int height = cells.length / width;
    if (Math.min(width, height) < SlidePuzzle.MIN_SIDE
        || Math.max(width, height) > SlidePuzzle.MAX_SIDE) {
      throw line.error(
          "the board is %s, but its sides must be from %s to %s"
              .formatted(new BoardSize(width, height), SlidePuzzle.MIN_SIDE, SlidePuzzle.MAX_SIDE));
    }
    requireDistinctTiles();
  }

  private void requireDistinctTiles() {
    BitSet seen = new BitSet();
    for (int tile : cells) {
      if (tile >= cells.length) {
        throw line.error(
            name(tile) + " is too high for a board of " + cells.length + " cells; the blank is 0");
      }
      if (tile != SlidePuzzle.WALL) {
        if (seen.get(tile)) {
          throw line.error(name(tile) + " is repeated");
        }
        seen.set(tile);
      }
    }
    if (!seen.get(SlidePuzzle.BLANK)) {
      throw line.error("the board has no blank, which is written 0");
    }
  }

  private static String name(int tile) {
    return tile == SlidePuzzle.BLANK ? "the blank" : "tile " + tile;
  }

  Line line() {
    return line;
  }

  /** Returns the puzzle from this start to a goal that the file states. */
  SlidePuzzle to(Arrangement goal) {
    if (!hasSameSizeAs(goal)) {
      throw goal.line.error("the goal has another size than the start on line " + line.number());
    }
    try {
      return new SlidePuzzle(width, cells, goal.cells);
    } catch (IllegalArgumentException e) {
      throw goal.line.error("the start and the goal differ in their tiles or walls");
    }
  }

  boolean hasSameSizeAs(Arrangement other) {
    return width == other.width && cells.length == other.cells.length;
  }

  /** Returns the puzzle from this start to a standard goal. */
  SlidePuzzle to(StandardGoal goal) {
    OptionalInt homeless = tileWithoutHome(goal);
    if (homeless.isPresent()) {
      throw line.error(
          name(homeless.getAsInt())
              + " has a wall where the goal "
              + goal.optionValue()
              + " needs it");
    }
    return new SlidePuzzle(width, cells, goal.arrangement(cells));
  }

  /** Whether no wall stands on the cell where this goal needs one of the tiles. */
  boolean fits(StandardGoal goal) {
    return tileWithoutHome(goal).isEmpty();
  }

  private OptionalInt tileWithoutHome(StandardGoal goal) {
    return tiles()
        .filter(tile -> cells[goal.home(tile, cells.length)] == SlidePuzzle.WALL)
        .findFirst();
  }

  private IntStream tiles() {
    return IntStream.of(cells).filter(tile -> tile != SlidePuzzle.WALL);
  }

  /** Whether these cells are a standard goal, or the spiral goal of the 8-puzzle. */
  boolean isWellKnownGoal() {
    return Arrays.equals(cells, SPIRAL)
        || Stream.of(StandardGoal.values())
            .anyMatch(goal -> Arrays.equals(cells, goal.arrangement(cells)));
  }
}
