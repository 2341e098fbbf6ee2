package dev.gauntlet.domain.slide.board;

import dev.gauntlet.api.slide.Direction;
import java.util.Arrays;
import java.util.List;

/**
 * The size and the walls of a board. A set of cells is a bitboard: a long with one bit for each
 * cell. A move is an index into {@link #DIRECTIONS}. Immutable.
 */
public final class Layout {
  /** The direction of each move. */
  static final List<Direction> DIRECTIONS = List.of(Direction.values());

  /** The number of directions. */
  public static final int MOVES = 4;

  /** Stands for no cell, and for the tile of a cell that has none. */
  public static final int NONE = -1;

  private final int width;
  private final int height;
  private final long open;
  private final long offLeftEdge;
  private final long offRightEdge;
  private final int[] neighbours;

  public Layout(int width, int height, long walls) {
    this.width = width;
    this.height = height;
    open = ((1L << cells()) - 1) & ~walls;
    long leftEdge = 0;
    for (int row = 0; row < height; row++) {
      leftEdge |= 1L << (row * width);
    }
    offLeftEdge = ~leftEdge;
    offRightEdge = ~(leftEdge << (width - 1));
    neighbours = new int[cells() * MOVES];
    for (int cell = 0; cell < cells(); cell++) {
      link(cell, Direction.LEFT, column(cell) > 0, cell - 1);
      link(cell, Direction.RIGHT, column(cell) < width - 1, cell + 1);
      link(cell, Direction.UP, row(cell) > 0, cell - width);
      link(cell, Direction.DOWN, row(cell) < height - 1, cell + width);
    }
  }

  private void link(int cell, Direction direction, boolean onBoard, int target) {
    boolean passable = onBoard && isOpen(cell) && isOpen(target);
    neighbours[cell * MOVES + move(direction)] = passable ? target : NONE;
  }

  public static int move(Direction direction) {
    return DIRECTIONS.indexOf(direction);
  }

  public static List<Direction> directions(int[] moves) {
    return Arrays.stream(moves).mapToObj(DIRECTIONS::get).toList();
  }

  /** Returns the move that undoes this one. */
  public static int opposite(int move) {
    return move ^ 1;
  }

  /** Returns the lowest cell of a set that is not empty. */
  public static int first(long cells) {
    return Long.numberOfTrailingZeros(cells);
  }

  public static boolean contains(long cells, int cell) {
    return ((cells >>> cell) & 1) != 0;
  }

  public int width() {
    return width;
  }

  public int height() {
    return height;
  }

  /** Returns the number of cells, walls included. */
  public int cells() {
    return width * height;
  }

  /** Returns the number of bits that the index of a cell needs. */
  public int bitsPerCell() {
    return Integer.SIZE - Integer.numberOfLeadingZeros(cells() - 1);
  }

  public int row(int cell) {
    return cell / width;
  }

  public int column(int cell) {
    return cell % width;
  }

  /** Returns the set of cells that are not walls. */
  public long open() {
    return open;
  }

  public boolean isOpen(int cell) {
    return contains(open, cell);
  }

  public int wallCount() {
    return cells() - Long.bitCount(open);
  }

  /**
   * Returns the cell that a move leads to, or {@link #NONE} if a wall or the edge is in the way.
   */
  public int neighbour(int cell, int move) {
    return neighbours[cell * MOVES + move];
  }

  /** Returns the move that leads from a cell to one of its neighbours. */
  int moveBetween(int from, int to) {
    int move = 0;
    while (neighbour(from, move) != to) {
      move++;
    }
    return move;
  }

  /** Returns the amount that a move adds to the index of a cell. */
  public int stride(int move) {
    return (move < 2 ? 1 : width) * (2 * (move & 1) - 1);
  }

  /** Returns the open cells to which a move leads from any of these cells. */
  public long moved(long cells, int move) {
    long movable = move == 0 ? offLeftEdge : move == 1 ? offRightEdge : -1L;
    return Long.rotateLeft(cells & movable, stride(move)) & open;
  }

  /** Returns the open cells that are next to any of these cells. */
  public long adjacentTo(long cells) {
    long sideways = ((cells & offLeftEdge) >>> 1) | ((cells & offRightEdge) << 1);
    return (sideways | (cells >>> width) | (cells << width)) & open;
  }

  /** Returns the cells that can be reached from a cell without entering an obstacle. */
  public long region(int cell, long obstacles) {
    return floodFill(1L << cell, obstacles);
  }

  /** Returns the cells that can be reached from any of these cells without entering an obstacle. */
  public long floodFill(long cells, long obstacles) {
    long region = cells;
    long free = open & ~obstacles;
    for (long before = 0; region != before && region != free; ) {
      before = region;
      region |= adjacentTo(region) & free;
    }
    return region;
  }

  int manhattan(int from, int to) {
    return Math.abs(row(from) - row(to)) + Math.abs(column(from) - column(to));
  }

  /** Returns the distance around the walls from each cell to the target, or 0 if it has no path. */
  public int[] stepsTo(int target) {
    int[] steps = new int[cells()];
    long reached = 0;
    long wave = 1L << target;
    for (int distance = 0; wave != 0; distance++) {
      for (long rest = wave; rest != 0; rest &= rest - 1) {
        steps[first(rest)] = distance;
      }
      reached |= wave;
      wave = adjacentTo(wave) & ~reached;
    }
    return steps;
  }
}
