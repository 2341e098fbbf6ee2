package dev.gauntlet.domain.slide.board;

import static dev.gauntlet.domain.slide.board.Layout.NONE;

import dev.gauntlet.api.slide.SlidePuzzle;
import java.util.Arrays;

/**
 * A puzzle in the form that the solvers use. The <em>home</em> of a tile is its cell in the goal. A
 * tile is identified by its home, so that the heuristics work for any goal. The number that the
 * puzzle gives a tile is its <em>label</em>. Immutable.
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

  /** Returns the cell of the blank in the start or goal of a {@link SlidePuzzle}. */
  public static int blankIn(int[] arrangement) {
    int cell = 0;
    while (arrangement[cell] != SlidePuzzle.BLANK) {
      cell++;
    }
    return cell;
  }

  /** Returns the puzzle with its start and goal swapped. */
  public static SlidePuzzle reversed(SlidePuzzle puzzle) {
    return new SlidePuzzle(puzzle.width(), puzzle.goal(), puzzle.start());
  }

  public Layout layout() {
    return layout;
  }

  /** Returns the tile in each cell at the start, with {@code NONE} for the blank and the walls. */
  public int[] tiles() {
    return tiles.clone();
  }

  /** Returns the set of the homes of all tiles. */
  public long homes() {
    return layout.open() & ~(1L << blankHome);
  }

  /** Returns the number that the puzzle gives a tile. */
  public int label(int tile) {
    return labels[tile];
  }

  /** Returns the blank's cell at the start. */
  public int blank() {
    return blank;
  }

  /** Returns the blank's cell in the goal. */
  public int blankHome() {
    return blankHome;
  }

  /** Returns the sum of the tiles' Manhattan distances from their homes at the start. */
  public int manhattanDistance() {
    int distance = 0;
    for (int cell = 0; cell < tiles.length; cell++) {
      distance += tiles[cell] == NONE ? 0 : layout.manhattan(cell, tiles[cell]);
    }
    return distance;
  }
}
