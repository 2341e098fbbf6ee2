package dev.gauntlet.domain.grid;

import dev.gauntlet.api.grid.GridMap;
import dev.gauntlet.search.IntList;
import java.util.BitSet;
import java.util.Random;
import java.util.stream.IntStream;

/** Builds the walls of a random map. The border of the map always stays blocked. */
final class MapBuilder {
  private static final int MAX_WALL_STEPS = 4;

  private final int width;
  private final int height;
  private final Random random;
  private final BitSet open = new BitSet();

  MapBuilder(int width, int height, Random random) {
    this.width = width;
    this.height = height;
    this.random = random;
  }

  private void set(int x, int y, boolean isOpen) {
    if (x > 0 && y > 0 && x < width - 1 && y < height - 1) {
      open.set(y * width + x, isOpen);
    }
  }

  /**
   * Blocks each cell with the chance {@code walls}. The cell 1,1 stays open, so that one cell is.
   */
  void scatter(double walls) {
    for (int cell = 0; cell < width * height; cell++) {
      set(cell % width, cell / width, random.nextDouble() >= walls || cell == width + 1);
    }
  }

  /**
   * Adds short walls in pairs that are symmetric about the centre, until about the share {@code
   * walls} of the cells is blocked.
   */
  void arena(double walls) {
    scatter(0);
    for (double left = walls * (width - 2) * (height - 2); left > 2 * MAX_WALL_STEPS; ) {
      int x = random.nextInt(width);
      int y = random.nextInt(height);
      int across = random.nextInt(2);
      for (int step = 1 + random.nextInt(MAX_WALL_STEPS); step >= 0; step--, left -= 2) {
        set(x + across * step, y + (1 - across) * step, false);
        set(width - 1 - x - across * step, height - 1 - y - (1 - across) * step, false);
      }
    }
  }

  /**
   * Divides the map into square rooms, one every {@code pitch} cells. Opens the doors of a random
   * depth-first spanning tree, and a share of the other doors.
   */
  void maze(int pitch, double extraDoorShare) {
    IntStream.range(0, width * height)
        .forEach(
            cell ->
                set(
                    cell % width,
                    cell / width,
                    cell % width % pitch != 0 && cell / width % pitch != 0));
    int columns = (width - 3) / pitch + 1;
    int rows = (height - 3) / pitch + 1;
    BitSet entered = new BitSet();
    IntList stack = new IntList();
    entered.set(0);
    stack.add(0);
    while (!stack.isEmpty()) {
      int room = stack.get(stack.size() - 1);
      int[] next = neighbours(room, columns, rows).filter(other -> !entered.get(other)).toArray();
      if (next.length == 0) {
        stack.pop();
        neighbours(room, columns, rows)
            .filter(other -> other > room && random.nextDouble() < extraDoorShare)
            .forEach(other -> openDoor(room, other, columns, pitch));
      } else {
        int other = next[random.nextInt(next.length)];
        openDoor(Math.min(room, other), Math.max(room, other), columns, pitch);
        entered.set(other);
        stack.add(other);
      }
    }
  }

  /** Opens one cell of the wall between a room and its neighbour to the right or below. */
  private void openDoor(int room, int later, int columns, int pitch) {
    int x = room % columns * pitch;
    int y = room / columns * pitch;
    int along = 1 + random.nextInt(pitch - 1);
    if (later / columns == room / columns) {
      set(x + pitch, Math.min(y + along, height - 2), true);
    } else {
      set(Math.min(x + along, width - 2), y + pitch, true);
    }
  }

  private static IntStream neighbours(int cell, int columns, int rows) {
    return IntStream.of(
            cell % columns + 1 < columns ? cell + 1 : -1,
            cell % columns > 0 ? cell - 1 : -1,
            cell / columns + 1 < rows ? cell + columns : -1,
            cell - columns)
        .filter(other -> other >= 0);
  }

  /** Returns the map with only its largest connected component open. This uses up the builder. */
  GridMap largestComponent() {
    BitSet largest = new BitSet();
    int largestSize = 0;
    for (int first = open.nextSetBit(0); first >= 0; first = open.nextSetBit(first)) {
      IntList component = new IntList();
      component.add(first);
      open.clear(first);
      for (int index = 0; index < component.size(); index++) {
        neighbours(component.get(index), width, height)
            .filter(open::get)
            .forEach(
                cell -> {
                  open.clear(cell);
                  component.add(cell);
                });
      }
      if (component.size() > largestSize) {
        largestSize = component.size();
        largest.clear();
        IntStream.range(0, largestSize).map(component::get).forEach(largest::set);
      }
    }
    return new GridMap(width, height, largest);
  }
}
