package dev.gauntlet.api.slide;

import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A sliding-tile board and its goal. Cells are numbered from 0, row by row from the top left; each
 * holds a tile from 1 to 35, the {@link #BLANK} or a {@link #WALL}. Immutable.
 */
public final class SlidePuzzle {
  /** The value of the empty cell. */
  public static final int BLANK = 0;

  /** The value of a cell that nothing can enter. */
  public static final int WALL = -1;

  /** The smallest width or height of a board. */
  public static final int MIN_SIDE = 3;

  /** The largest width or height of a board. */
  public static final int MAX_SIDE = 6;

  private final int width;
  private final int[] start;
  private final int[] goal;

  /**
   * Makes a puzzle from copies of two arrangements.
   *
   * @throws IllegalArgumentException unless both hold the same walls and the same distinct tiles
   */
  public SlidePuzzle(int width, int[] start, int[] goal) {
    this.width = width;
    this.start = start.clone();
    this.goal = goal.clone();
    if (!isSide(width) || start.length % width != 0 || !isSide(height())) {
      throw new IllegalArgumentException(
          "no board has " + start.length + " cells in rows of " + width);
    }
    if (goal.length != start.length
        || tileSet(start) != tileSet(goal)
        || wallSet(start) != wallSet(goal)) {
      throw new IllegalArgumentException("start and goal differ in their tiles or walls");
    }
  }

  private static boolean isSide(int length) {
    return length >= MIN_SIDE && length <= MAX_SIDE;
  }

  private static long tileSet(int[] cells) {
    long tiles = 0;
    for (int tile : cells) {
      if (tile < WALL || tile >= cells.length || (tile != WALL && (tiles & (1L << tile)) != 0)) {
        throw new IllegalArgumentException("tile " + tile + " is out of range or repeated");
      }
      tiles |= tile == WALL ? 0 : 1L << tile;
    }
    if ((tiles & (1L << BLANK)) == 0) {
      throw new IllegalArgumentException("there is no blank");
    }
    return tiles;
  }

  private static long wallSet(int[] cells) {
    long walls = 0;
    for (int cell = 0; cell < cells.length; cell++) {
      walls |= cells[cell] == WALL ? 1L << cell : 0;
    }
    return walls;
  }

  /** The number of columns. */
  public int width() {
    return width;
  }

  /** The number of rows. */
  public int height() {
    return start.length / width;
  }

  /** Returns a copy of the contents of the cells at the start. */
  public int[] start() {
    return start.clone();
  }

  /** Returns a copy of the contents of the cells in the goal. */
  public int[] goal() {
    return goal.clone();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof SlidePuzzle that
        && width == that.width
        && Arrays.equals(start, that.start)
        && Arrays.equals(goal, that.goal);
  }

  @Override
  public int hashCode() {
    return Objects.hash(width, Arrays.hashCode(start), Arrays.hashCode(goal));
  }

  @Override
  public String toString() {
    return width + "x" + height() + " " + Arrays.toString(start) + " to " + Arrays.toString(goal);
  }
}
