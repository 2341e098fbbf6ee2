package dev.gauntlet.domain.slide.beam;

import static dev.gauntlet.domain.slide.board.Layout.NONE;

import dev.gauntlet.domain.slide.board.Board;
import dev.gauntlet.domain.slide.board.Layout;
import dev.gauntlet.domain.slide.heuristic.TileDistances;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The two-tile pattern databases of a board, one for each pair of tiles whose homes are at most two
 * steps apart. The pairs overlap, so their sum may be too high and only guides the search. A
 * matching of disjoint pairs, plus the distances of the unmatched tiles, gives a lower bound.
 * Immutable.
 */
final class TilePairs {
  /** The relative position of the homes of two tiles. */
  enum Relation {
    ADJACENT,
    DIAGONAL,
    /** The homes are in one row or column, with one cell between them. */
    IN_LINE
  }

  record Pair(int first, int second, Relation relation) {}

  private final Board board;
  private final PairGraph graph;
  private final TileDistances distances;
  private final List<Pair> pairs = new ArrayList<>();
  private final long[] farther;
  private final int[] partners;
  private int bound;

  TilePairs(Board board, PairGraph graph) {
    this.board = board;
    this.graph = graph;
    distances = TileDistances.wallAware(board);
    listPairs();
    farther = new long[(pairs.size() + Long.SIZE - 1) / Long.SIZE * graph.edgeLimit()];
    partners = new int[board.layout().cells()];
    Arrays.fill(partners, NONE);
    bound = distances.reset(board.tiles());
    match(buildDatabases());
  }

  private void listPairs() {
    Layout layout = board.layout();
    for (long rest = board.homes() & graph.area(); rest != 0; rest &= rest - 1) {
      int first = Layout.first(rest);
      long adjacent = layout.adjacentTo(1L << first);
      long near = (adjacent | layout.adjacentTo(adjacent)) & rest & (rest - 1);
      for (; near != 0; near &= near - 1) {
        int second = Layout.first(near);
        boolean inLine =
            layout.row(first) == layout.row(second)
                || layout.column(first) == layout.column(second);
        Relation distant = inLine ? Relation.IN_LINE : Relation.DIAGONAL;
        pairs.add(
            new Pair(
                first, second, Layout.contains(adjacent, second) ? Relation.ADJACENT : distant));
      }
    }
  }

  /** Builds the databases, and returns the detour of each pair at the start. */
  private int[] buildDatabases() {
    int[] tiles = board.tiles();
    int[] cellOf = new int[tiles.length];
    for (int cell = 0; cell < tiles.length; cell++) {
      if (tiles[cell] != NONE) {
        cellOf[tiles[cell]] = cell;
      }
    }
    int[] detours = new int[pairs.size()];
    for (int from = 0; from < pairs.size(); from += Long.SIZE) {
      int[] homes = new int[Math.min(Long.SIZE, pairs.size() - from)];
      int[] starts = new int[homes.length];
      for (int index = 0; index < homes.length; index++) {
        Pair pair = pairs.get(from + index);
        homes[index] = graph.node(pair.first, pair.second, board.blankHome());
        starts[index] = graph.node(cellOf[pair.first], cellOf[pair.second], board.blank());
        detours[from + index] =
            -distances.of(pair.first, cellOf[pair.first])
                - distances.of(pair.second, cellOf[pair.second]);
      }
      int[] moves = graph.search(homes, starts, farther, offset(from));
      for (int index = 0; index < moves.length; index++) {
        detours[from + index] += moves[index];
      }
    }
    return detours;
  }

  /** Matches pairs greedily: the longest detours first, and among equals the closest homes. */
  private void match(int[] detours) {
    long[] ranking = new long[pairs.size()];
    Arrays.setAll(
        ranking,
        index ->
            ((long) -detours[index] << 32)
                | ((long) pairs.get(index).relation.compareTo(Relation.ADJACENT) << 16)
                | index);
    Arrays.sort(ranking);
    for (long rank : ranking) {
      int index = (int) rank & 0xFFFF;
      Pair pair = pairs.get(index);
      if (partners[pair.first] == NONE && partners[pair.second] == NONE) {
        partners[pair.first] = pair.second;
        partners[pair.second] = pair.first;
        bound += detours[index];
      }
    }
  }

  Board board() {
    return board;
  }

  PairGraph graph() {
    return graph;
  }

  TileDistances distances() {
    return distances;
  }

  List<Pair> list() {
    return pairs;
  }

  boolean isMatched(Pair pair) {
    return partners[pair.first] == pair.second;
  }

  /** Returns the lower bound at the start. */
  int bound() {
    return bound;
  }

  /** Returns the offset of the databases of the group of 64 pairs that this pair belongs to. */
  int offset(int pair) {
    return pair / Long.SIZE * graph.edgeLimit();
  }

  /**
   * Returns, for an offset plus an edge, a bit for each pair that the edge takes away from home.
   */
  long farther(int position) {
    return farther[position];
  }
}
