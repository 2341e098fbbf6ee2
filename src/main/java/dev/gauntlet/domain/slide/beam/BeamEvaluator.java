package dev.gauntlet.domain.slide.beam;

import static dev.gauntlet.domain.slide.board.Layout.MOVES;
import static dev.gauntlet.domain.slide.board.Layout.NONE;

import dev.gauntlet.domain.slide.board.Layout;
import dev.gauntlet.domain.slide.heuristic.TileDistances;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Evaluates the states of a {@link Beam} incrementally. A value is one int, and lower is better.
 * Its high bits hold a weighted sum of features, relative to the start. Its low bits hold the lower
 * bound of {@link TilePairs}. One addition updates both. Immutable.
 *
 * <p>A tile has a <em>link</em> to each tile that it forms a pair with. A move changes two numbers
 * of a linked pair by exactly 1: the moves that the pair needs, and the distance between its tiles.
 * So the table of a tile's own changes assumes that all these numbers fall, and a link adds twice
 * its weight for each number that rises.
 */
final class BeamEvaluator {
  private static final int BOUND_BITS = 11;

  /** Weights are rounded to multiples of 1 / {@code RESOLUTION}. */
  private static final int RESOLUTION = 16;

  /** Longer distances count as this one, so that their powers fit in a value. */
  private static final int MAX_DISTANCE = 16;

  private final TilePairs pairs;
  private final PairGraph graph;
  private final Arrivals arrivals;
  private final Layout layout;

  /** For each tile and arrival, the change of the value that does not depend on other tiles. */
  private final int[] ownChanges;

  /** For each arrival, the set of cells from which the displaced tile moves farther away. */
  private final long[] leftBehind;

  private final Link[][] links;

  private record Link(int partner, int offset, int bit, int detourWeight, int separationWeight) {}

  BeamEvaluator(TilePairs pairs, BeamWeights weights) {
    this.pairs = pairs;
    graph = pairs.graph();
    arrivals = graph.arrivals();
    layout = pairs.board().layout();
    links = link(weights);
    leftBehind = new long[arrivals.count()];
    ownChanges = new int[layout.cells() * arrivals.count()];
    int[] powers = new int[layout.cells()];
    Arrays.setAll(
        powers,
        steps -> toFixedPoint(StrictMath.pow(Math.min(steps, MAX_DISTANCE), weights.exponent())));
    for (int tile = 0; tile < layout.cells(); tile++) {
      tabulate(tile, powers, toFixedPoint(weights.blank()));
    }
  }

  /** Returns the lower bound on the remaining moves that a value holds. */
  static int bound(int value) {
    return value & ((1 << BOUND_BITS) - 1);
  }

  private static int toFixedPoint(double weight) {
    return (int) Math.round(RESOLUTION * weight) << BOUND_BITS;
  }

  private Link[][] link(BeamWeights weights) {
    List<List<Link>> byTile = new ArrayList<>();
    for (int tile = 0; tile < layout.cells(); tile++) {
      byTile.add(new ArrayList<>());
    }
    for (int index = 0; index < pairs.list().size(); index++) {
      TilePairs.Pair pair = pairs.list().get(index);
      double scale =
          1 + weights.narrowness() * (closedSides(pair.first()) + closedSides(pair.second()));
      int detour =
          toFixedPoint(scale * weights.ofDetour(pair.relation())) + (pairs.isMatched(pair) ? 1 : 0);
      int separation =
          pair.relation() == TilePairs.Relation.ADJACENT
              ? toFixedPoint(scale * weights.separation())
              : 0;
      int offset = pairs.offset(index);
      int bit = index % Long.SIZE;
      byTile.get(pair.first()).add(new Link(pair.second(), offset, bit, detour, separation));
      byTile.get(pair.second()).add(new Link(pair.first(), offset + 1, bit, detour, separation));
    }
    return byTile.stream().map(list -> list.toArray(Link[]::new)).toArray(Link[][]::new);
  }

  private int closedSides(int cell) {
    return MOVES - Long.bitCount(layout.adjacentTo(1L << cell));
  }

  private void tabulate(int tile, int[] powers, int blankWeight) {
    int detourWeights = 0;
    int separationWeights = 0;
    for (Link link : links[tile]) {
      detourWeights += link.detourWeight;
      separationWeights += link.separationWeight;
    }
    TileDistances distances = pairs.distances();
    int blankHome = pairs.board().blankHome();
    for (int arrival = 0; arrival < arrivals.count(); arrival++) {
      int from = Arrivals.cell(arrival);
      int to = arrivals.origin(arrival);
      if (to == NONE) {
        continue;
      }
      int before = distances.of(tile, from);
      int after = distances.of(tile, to);
      leftBehind[arrival] |= after > before ? 1L << tile : 0;
      ownChanges[tile * arrivals.count() + arrival] =
          (after - before)
              + (powers[after] - powers[before])
              + blankWeight * (distances.of(blankHome, from) - distances.of(blankHome, to))
              - detourWeights * (1 + after - before)
              - separationWeights;
    }
  }

  TilePairs pairs() {
    return pairs;
  }

  int startValue() {
    return pairs.bound();
  }

  /**
   * Returns the change of a state's value when an arrival of the blank displaces this tile.
   *
   * @param cellOf holds the cell of each tile, from {@code offset} on
   */
  int change(int tile, int arrival, byte[] cellOf, int offset) {
    long behind = leftBehind[arrival];
    int edges = graph.edge(arrival, 0);
    int rises = 0;
    for (Link link : links[tile]) {
      int cell = cellOf[offset + link.partner];
      long farther = pairs.farther(link.offset + edges + 2 * cell);
      rises += link.detourWeight * ((int) (farther >>> link.bit) & 1);
      rises += link.separationWeight * ((int) (behind >>> cell) & 1);
    }
    return ownChanges[tile * arrivals.count() + arrival] + 2 * rises;
  }
}
