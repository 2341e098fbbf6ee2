package dev.gauntlet.domain.slide.board;

import static dev.gauntlet.domain.slide.board.Layout.NONE;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/**
 * Decides without a search whether a board can be solved.
 *
 * <p>Moves can be undone, so the blank may first walk to its home by any path. The open cells then
 * split into <em>blocks</em>, the biconnected components of the grid. The blank enters each block
 * through one cell, its entrance. Whenever the blank is home again, the other cells of a block hold
 * the tiles that they held before. A block that is a ring can only rotate its tiles. Any other
 * block can reach every even permutation and no odd one (Wilson, "Graph puzzles, homotopy, and the
 * alternating group", 1974).
 */
public final class SolvabilityCheck {
  private final Board board;
  private final Layout layout;
  private final int[] tiles;

  private SolvabilityCheck(Board board) {
    this.board = board;
    layout = board.layout();
    tiles = board.tiles();
  }

  /** Returns the reason why the board has no answer, or nothing if it has one. */
  public static Optional<String> whyUnsolvable(Board board) {
    return new SolvabilityCheck(board).decide();
  }

  private Optional<String> decide() {
    long reachable = layout.region(board.blankHome(), 0);
    if (!Layout.contains(reachable, board.blank())) {
      return Optional.of("walls keep the blank from its goal cell");
    }
    walkBlankHome();
    for (long rest = layout.open() & ~reachable; rest != 0; rest &= rest - 1) {
      int cell = Layout.first(rest);
      if (tiles[cell] != cell) {
        return Optional.of(
            "tile " + board.label(tiles[cell]) + " is walled in, away from its goal");
      }
    }
    if (isOdd(board.homes())) {
      return Optional.of("the tiles are in an order of the wrong parity");
    }
    return blocks().stream().map(this::whyStuck).flatMap(Optional::stream).findFirst();
  }

  private void walkBlankHome() {
    int[] steps = layout.stepsTo(board.blankHome());
    for (int blank = board.blank(); blank != board.blankHome(); ) {
      long ways = layout.adjacentTo(1L << blank);
      while (steps[Layout.first(ways)] > steps[blank]) {
        ways &= ways - 1;
      }
      int next = Layout.first(ways);
      tiles[blank] = tiles[next];
      tiles[next] = NONE;
      blank = next;
    }
  }

  private Optional<String> whyStuck(Block block) {
    for (long rest = block.inside(); rest != 0; rest &= rest - 1) {
      int tile = tiles[Layout.first(rest)];
      if (!Layout.contains(block.inside(), tile)) {
        return Optional.of("tile " + board.label(tile) + " cannot pass a bottleneck to its goal");
      }
    }
    if (isRing(block.cells()) && !isRotated(block)) {
      return Optional.of("the tiles on a ring are out of order, and cannot pass each other");
    }
    return isOdd(block.inside())
        ? Optional.of("the tiles on one side of a bottleneck are in an order of the wrong parity")
        : Optional.empty();
  }

  /** Whether the tiles in these cells are an odd permutation. Their homes must be these cells. */
  private boolean isOdd(long cells) {
    int inversions = 0;
    long seen = 0;
    for (long rest = cells; rest != 0; rest &= rest - 1) {
      int tile = tiles[Layout.first(rest)];
      inversions += Long.bitCount(seen >>> tile);
      seen |= 1L << tile;
    }
    return inversions % 2 == 1;
  }

  private boolean isRing(long cells) {
    for (long rest = cells; rest != 0; rest &= rest - 1) {
      if (Long.bitCount(layout.adjacentTo(Long.lowestOneBit(rest)) & cells) != 2) {
        return false;
      }
    }
    return true;
  }

  /** Whether the tiles of a ring are in the cyclic order of their homes. */
  private boolean isRotated(Block ring) {
    List<Integer> homes = new ArrayList<>();
    int cell = ring.entrance();
    for (long rest = ring.inside(); rest != 0; rest &= ~(1L << cell)) {
      cell = Layout.first(layout.adjacentTo(1L << cell) & rest);
      homes.add(cell);
    }
    List<Integer> found = homes.stream().map(home -> tiles[home]).toList();
    Collections.rotate(homes, found.indexOf(homes.get(0)));
    return homes.equals(found);
  }

  private List<Block> blocks() {
    List<Block> blocks = new ArrayList<>();
    explore(board.blankHome(), 0, blocks);
    return blocks;
  }

  /**
   * Finds the blocks below a cell by depth-first search (Hopcroft and Tarjan, 1973). A subtree with
   * no edge to a cell above its parent completes a block.
   *
   * @param above the cells on the search's path to this one
   * @return the cells of this one's subtree that are in no block yet
   */
  private long explore(int cell, long above, List<Block> blocks) {
    long unplaced = 1L << cell;
    long children = layout.adjacentTo(1L << cell) & ~above;
    long path = above | (1L << cell);
    while (children != 0) {
      int child = Layout.first(children);
      long subtree = layout.region(child, path);
      long below = explore(child, path, blocks);
      if ((layout.adjacentTo(subtree) & above) == 0) {
        blocks.add(new Block(cell, below));
      } else {
        unplaced |= below;
      }
      children &= ~subtree;
    }
    return unplaced;
  }

  private record Block(int entrance, long inside) {
    long cells() {
      return inside | (1L << entrance);
    }
  }
}
