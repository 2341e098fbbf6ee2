package dev.gauntlet.domain.slide.board;

import dev.gauntlet.api.slide.Direction;
import java.util.Arrays;
import java.util.List;

/**
 * The shape of a board: its size and its walls. A set of cells is a long with a bit for each cell,
 * and a move is an index into {@link #DIRECTIONS}. Immutable.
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

  /** The move that cancels this one. */
  public static int opposite(int move) {
    return move ^ 1;
  }

  /** The lowest cell of a set that is not empty. */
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

  /** The number of cells, walls included. */
  public int cells() {
    return width * height;
  }

  /** The bits that the number of a cell takes. */
  public int bitsPerCell() {
    return Integer.SIZE - Integer.numberOfLeadingZeros(cells() - 1);
  }

  public int row(int cell) {
    return cell / width;
  }

  public int column(int cell) {
    return cell % width;
  }

  /** The cells that are not walls. */
  public long open() {
    return open;
  }

  public boolean isOpen(int cell) {
    return contains(open, cell);
  }

  public int wallCount() {
    return cells() - Long.bitCount(open);
  }

  /** Where a move leads from a cell, or {@link #NONE} if a wall or the edge is in the way. */
  public int neighbour(int cell, int move) {
    return neighbours[cell * MOVES + move];
  }

  /** The move that leads from a cell to one of its neighbours. */
  int moveBetween(int from, int to) {
    int move = 0;
    while (neighbour(from, move) != to) {
      move++;
    }
    return move;
  }

  /** What a move adds to the number of a cell. */
  public int stride(int move) {
    return (move < 2 ? 1 : width) * (2 * (move & 1) - 1);
  }

  /** The open cells to which a move leads from any of these. */
  public long moved(long cells, int move) {
    long movable = move == 0 ? offLeftEdge : move == 1 ? offRightEdge : -1L;
    return Long.rotateLeft(cells & movable, stride(move)) & open;
  }

  /** The open cells that are next to any of these. */
  public long adjacentTo(long cells) {
    long sideways = ((cells & offLeftEdge) >>> 1) | ((cells & offRightEdge) << 1);
    return (sideways | (cells >>> width) | (cells << width)) & open;
  }

  /** The cells that can be reached from a cell without entering the obstacles. */
  public long region(int cell, long obstacles) {
    return floodFill(1L << cell, obstacles);
  }

  /** The cells that can be reached from any of these without entering the obstacles. */
  public long floodFill(long cells, long obstacles) {
    long region = cells;
    long free = open & ~obstacles;
    for (long before = 0; region != before && region != free; ) {
      before = region;
      region |= adjacentTo(region) & free;
    }
    return region;
  }

  public int manhattan(int from, int to) {
    return Math.abs(row(from) - row(to)) + Math.abs(column(from) - column(to));
  }

  /** The steps from each cell to this one, going round walls; 0 where there is no way. */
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
