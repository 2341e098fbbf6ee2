package dev.gauntlet.domain.slide.beam;

import static dev.gauntlet.domain.slide.board.Layout.MOVES;
import static dev.gauntlet.domain.slide.board.Layout.NONE;

import dev.gauntlet.domain.slide.board.Board;
import dev.gauntlet.domain.slide.board.Layout;
import java.util.Arrays;

/**
 * The graph behind every two-tile pattern database of a board. It holds all the ways in which two
 * tiles can move on a layout while the other tiles move for free.
 *
 * <p>A node is the cells of both tiles and the region that the blank is in. Flipping its lowest bit
 * swaps the tiles. An edge is an arrival of the blank and the cell of the tile that stays. Each
 * edge takes a pair exactly one move nearer to its home or one move farther. So a database needs
 * one bit per edge, and one bit-parallel breadth-first search fills 64 databases. Immutable.
 */
final class PairGraph {
  private final int cells;
  private final long area;
  private final Arrivals arrivals;

  /** For two cells, the lower first, the index of the first region that tiles in them leave. */
  private final int[] firstRegion;

  private final long[] regions;
  private final int[] edges;
  private final int[] sources;
  private final int[] targets;
  private int regionCount;
  private int edgeCount;

  /** Lists the nodes and edges of the cells that a board's blank can reach. */
  PairGraph(Board board) {
    Layout layout = board.layout();
    cells = layout.cells();
    area = layout.region(board.blank(), 0);
    arrivals = new Arrivals(layout);
    firstRegion = new int[cells * cells];
    regions = new long[MOVES * cells * cells];
    edges = new int[MOVES * cells * cells];
    sources = new int[edges.length];
    targets = new int[edges.length];
    listRegions(layout);
    listEdges();
  }

  private void listRegions(Layout layout) {
    for (long lower = area; lower != 0; lower &= lower - 1) {
      for (long higher = lower & (lower - 1); higher != 0; higher &= higher - 1) {
        firstRegion[Layout.first(lower) * cells + Layout.first(higher)] = regionCount;
        long taken = Long.lowestOneBit(lower) | Long.lowestOneBit(higher);
        for (long rest = area & ~taken; rest != 0; rest &= ~regions[regionCount++]) {
          regions[regionCount] = layout.region(Layout.first(rest), ~rest);
        }
      }
    }
  }

  private void listEdges() {
    for (int arrival = 0; arrival < arrivals.count(); arrival++) {
      int from = Arrivals.cell(arrival);
      int to = arrivals.origin(arrival);
      if (to == NONE || !Layout.contains(area, from)) {
        continue;
      }
      for (long rest = area & ~(1L << from) & ~(1L << to); rest != 0; rest &= rest - 1) {
        int other = Layout.first(rest);
        edges[edgeCount] = edge(arrival, other);
        sources[edgeCount] = node(from, other, to);
        targets[edgeCount++] = node(to, other, from);
      }
    }
  }

  /** Returns the set of cells that the blank can reach. */
  long area() {
    return area;
  }

  Arrivals arrivals() {
    return arrivals;
  }

  /** Returns the edge on which a pair's first tile moves. Its second tile uses the next number. */
  int edge(int arrival, int otherCell) {
    return 2 * (arrival * cells + otherCell);
  }

  /** Returns a number that is larger than every edge. */
  int edgeLimit() {
    return edge(arrivals.count(), 0);
  }

  /** Returns the node that has the two tiles and the blank in these three cells. */
  int node(int first, int second, int blank) {
    int region = firstRegion[Math.min(first, second) * cells + Math.max(first, second)];
    while (!Layout.contains(regions[region], blank)) {
      region++;
    }
    return 2 * region + (first < second ? 0 : 1);
  }

  /**
   * Builds the databases of up to 64 pairs.
   *
   * @param homes for each pair, the node where it is home
   * @param starts for each pair, the node where it starts
   * @param farther gets, from {@code offset} on, the pairs that each edge takes farther from home
   * @return for each pair, its moves from the start
   */
  int[] search(int[] homes, int[] starts, long[] farther, int offset) {
    int[] moves = new int[homes.length];
    long[] reached = new long[2 * regionCount];
    long[] frontier = new long[reached.length];
    long[] nextFrontier = new long[reached.length];
    for (int pair = 0; pair < homes.length; pair++) {
      frontier[homes[pair]] |= 1L << pair;
    }
    for (int depth = 0; markReached(frontier, reached); depth++) {
      for (int pair = 0; pair < homes.length; pair++) {
        if (Layout.contains(frontier[starts[pair]], pair)) {
          moves[pair] = depth;
        }
      }
      expand(frontier, reached, nextFrontier, farther, offset);
      long[] previous = frontier;
      frontier = nextFrontier;
      nextFrontier = previous;
      Arrays.fill(nextFrontier, 0);
    }
    return moves;
  }

  private static boolean markReached(long[] frontier, long[] reached) {
    long any = 0;
    for (int node = 0; node < frontier.length; node++) {
      reached[node] |= frontier[node];
      any |= frontier[node];
    }
    return any != 0;
  }

  private void expand(
      long[] frontier, long[] reached, long[] nextFrontier, long[] farther, int offset) {
    for (int edge = 0; edge < edgeCount; edge++) {
      for (int mover = 0; mover < 2; mover++) {
        long pairs = frontier[sources[edge] ^ mover] & ~reached[targets[edge] ^ mover];
        nextFrontier[targets[edge] ^ mover] |= pairs;
        farther[offset + edges[edge] + mover] |= pairs;
      }
    }
  }
}
