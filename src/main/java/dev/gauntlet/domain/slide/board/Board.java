package dev.gauntlet.domain.slide.board;

import static dev.gauntlet.domain.slide.board.Layout.NONE;

import dev.gauntlet.api.slide.SlidePuzzle;
import java.util.Arrays;

/**
 * A puzzle as the solvers see it. Each tile is named after its home, the cell where the goal has
 * it, so that no heuristic needs to know which goal it serves. Immutable.
 */
public final class Board {
  private final Layout layout;
  private final int[] tiles;
  private final int[] labels;
  private final int blank;
  private final int blankHome;

  public Board(SlidePuzzle puzzle) {
    int[] start = puzzle.start();
    labels = puzzle.goal();
    int[] homes = new int[labels.length];
    long walls = 0;
    for (int cell = 0; cell < labels.length; cell++) {
      if (labels[cell] == SlidePuzzle.WALL) {
        walls |= 1L << cell;
      } else {
        homes[labels[cell]] = cell;
      }
    }
    layout = new Layout(puzzle.width(), puzzle.height(), walls);
    tiles = new int[start.length];
    Arrays.setAll(tiles, cell -> start[cell] > SlidePuzzle.BLANK ? homes[start[cell]] : NONE);
    blankHome = homes[SlidePuzzle.BLANK];
    blank = blankIn(start);
  }

  /** The cell of the blank in an arrangement of a {@link SlidePuzzle}. */
  public static int blankIn(int[] arrangement) {
    int cell = 0;
    while (arrangement[cell] != SlidePuzzle.BLANK) {
      cell++;
    }
    return cell;
  }

  /** The puzzle that leads from this one's goal to its start. */
  public static SlidePuzzle reversed(SlidePuzzle puzzle) {
    return new SlidePuzzle(puzzle.width(), puzzle.goal(), puzzle.start());
  }

  public Layout layout() {
    return layout;
  }

  /** A copy of the tile in each cell at the start; {@code NONE} for the blank and the walls. */
  public int[] tiles() {
    return tiles.clone();
  }

  /** The tiles, as the set of their homes. */
  public long homes() {
    return layout.open() & ~(1L << blankHome);
  }

  /** The number that the puzzle gives a tile. */
  public int label(int tile) {
    return labels[tile];
  }

  /** The blank's cell at the start. */
  public int blank() {
    return blank;
  }

  /** The blank's cell in the goal. */
  public int blankHome() {
    return blankHome;
  }
}
