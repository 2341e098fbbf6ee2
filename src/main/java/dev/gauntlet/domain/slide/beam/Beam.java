package dev.gauntlet.domain.slide.beam;

import static dev.gauntlet.domain.slide.board.Layout.MOVES;
import static dev.gauntlet.domain.slide.board.Layout.NONE;

import dev.gauntlet.api.slide.SlidePuzzle;
import dev.gauntlet.domain.slide.board.Board;
import dev.gauntlet.domain.slide.board.Layout;
import dev.gauntlet.search.path.SearchStatistics;

/**
 * One side of a {@link BidirectionalBeam}: a layer of states that advances one move at a time.
 *
 * <p>Each successor begins as one of the {@link Candidates}, with a value that is computed from its
 * parent's. Only the chosen successors are hashed, looked up and copied. Each stage is a simple
 * loop of its own, so that few branches depend on data.
 */
public final class Beam {
  /** The largest number of states in a layer. */
  public static final int MAX_WIDTH = 4_000_000;

  private static final int BLOCK = 256;

  private final int side;
  private final BeamEvaluator evaluator;
  private final Board board;
  private final Arrivals arrivals;
  private final int cells;
  private final int width;
  private final VisitedTable visited;
  private final Incumbent incumbent;
  private final SearchStatistics statistics;
  private final Candidates candidates;
  private final long[] blockHashes = new long[BLOCK];

  /** The {@link ZobristHash} key of each tile in each cell. */
  private final long[] keys;

  private Layer layer;
  private Layer next;
  private int depth;
  private int minDroppedBound = Integer.MAX_VALUE;

  Beam(
      int side,
      BeamEvaluator evaluator,
      int width,
      VisitedTable visited,
      Incumbent incumbent,
      SearchStatistics statistics) {
    this.side = side;
    this.evaluator = evaluator;
    this.width = width;
    this.visited = visited;
    this.incumbent = incumbent;
    this.statistics = statistics;
    board = evaluator.pairs().board();
    arrivals = evaluator.pairs().graph().arrivals();
    cells = board.layout().cells();
    keys = ZobristHash.keysByTile(board);
    layer = new Layer(width, cells);
    next = new Layer(width, cells);
    candidates = new Candidates(3 * width + MOVES);
    addRoot();
  }

  private void addRoot() {
    int[] tiles = board.tiles();
    for (int cell = 0; cell < cells; cell++) {
      if (tiles[cell] != NONE) {
        layer.states[cell] = (byte) tiles[cell];
        layer.states[cells + tiles[cell]] = (byte) cell;
        layer.hashes[0] ^= keys[tiles[cell] * cells + cell];
      }
    }
    layer.values[0] = evaluator.startValue();
    layer.size = 1;
    visited.enter(layer.hashes[0], side, 0, 0);
    for (int move = 0; move < MOVES; move++) {
      int target = board.layout().neighbour(board.blank(), move);
      if (target != NONE) {
        candidates.steps[candidates.size++] = Arrivals.of(target, move);
      }
    }
  }

  int depth() {
    return depth;
  }

  /** Whether no state is left to expand. */
  boolean isExhausted() {
    return layer.size == 0;
  }

  /** Returns a lower bound on any path through a state that was dropped for lack of room. */
  int minDroppedBound() {
    return minDroppedBound;
  }

  /** Builds the next layer. Returns false if the budget ends or the visited table is full. */
  boolean advance() {
    if (depth == VisitedTable.MAX_DEPTH || !visited.hasRoomFor(Math.min(width, candidates.size))) {
      return false;
    }
    depth++;
    if (!evaluate()) {
      return false;
    }
    statistics.countExpansions(layer.size);
    candidates.keepBoundsBelow(incumbent.cutoff() - depth);
    next.size = 0;
    // Duplicate states leave room in the layer, which the best remaining candidates fill.
    while (candidates.size > 0 && next.size < width - width / 8) {
      if (!admit(candidates.chooseBest(width - next.size))) {
        return false;
      }
    }
    if (candidates.size > 0) {
      minDroppedBound = Math.min(minDroppedBound, depth + candidates.minBound());
    }
    Layer previous = layer;
    layer = next;
    next = previous;
    listCandidates();
    return true;
  }

  private void listCandidates() {
    int[] steps = candidates.steps;
    int count = 0;
    for (int parent = 0; parent < layer.size; parent++) {
      int followers = arrivals.followers(layer.arrivals[parent] & Arrivals.MASK);
      for (int slot = 0; slot < 3; slot++) {
        steps[count + slot] = (parent << Arrivals.BITS) | (followers & Arrivals.MASK);
        followers >>>= Arrivals.BITS;
      }
      count += followers;
    }
    candidates.size = count;
  }

  private boolean evaluate() {
    for (int from = 0; from < candidates.size; from += BLOCK) {
      int to = Math.min(from + BLOCK, candidates.size);
      if (!statistics.budget().spend(to - from)) {
        return false;
      }
      evaluate(from, to);
    }
    return true;
  }

  private void evaluate(int from, int to) {
    byte[] states = layer.states;
    for (int index = from; index < to; index++) {
      int parent = candidates.steps[index] >>> Arrivals.BITS;
      int arrival = candidates.steps[index] & Arrivals.MASK;
      int state = parent * 2 * cells;
      int tile = states[state + Arrivals.cell(arrival)];
      candidates.values[index] =
          layer.values[parent] + evaluator.change(tile, arrival, states, state + cells);
    }
  }

  /** Adds the chosen candidates that are new to the next layer. Returns false if time runs out. */
  private boolean admit(int count) {
    for (int from = 0; from < count; from += BLOCK) {
      admitBlock(from, Math.min(BLOCK, count - from));
      if (from % (16 * BLOCK) == 15 * BLOCK && statistics.budget().exhausted()) {
        return false;
      }
    }
    return true;
  }

  private void admitBlock(int from, int count) {
    for (int index = 0; index < count; index++) {
      blockHashes[index] = hashAfter(candidates.chosenSteps[from + index]);
    }
    visited.prefetch(blockHashes, count);
    for (int index = 0; index < count; index++) {
      int step = candidates.chosenSteps[from + index];
      int otherDepth = visited.enter(blockHashes[index], side, depth, Arrivals.move(step));
      if (otherDepth != VisitedTable.REPEATED) {
        add(step, candidates.chosenValues[from + index], blockHashes[index]);
        if (otherDepth != VisitedTable.UNSEEN && depth + otherDepth < incumbent.cutoff()) {
          int forwardDepth = side == VisitedTable.FORWARD ? depth : otherDepth;
          incumbent.offer(
              visited.pathThrough(
                  board.layout(), lastArrangement(), forwardDepth, depth + otherDepth));
        }
      }
    }
  }

  private long hashAfter(int step) {
    int parent = step >>> Arrivals.BITS;
    int arrival = step & Arrivals.MASK;
    int from = Arrivals.cell(arrival);
    int tileKeys = layer.states[parent * 2 * cells + from] * cells;
    return layer.hashes[parent] ^ keys[tileKeys + from] ^ keys[tileKeys + arrivals.origin(arrival)];
  }

  private void add(int step, int value, long hash) {
    int arrival = step & Arrivals.MASK;
    int parentState = (step >>> Arrivals.BITS) * 2 * cells;
    int state = next.size * 2 * cells;
    int to = arrivals.origin(arrival);
    byte tile = layer.states[parentState + Arrivals.cell(arrival)];
    System.arraycopy(layer.states, parentState, next.states, state, 2 * cells);
    next.states[state + to] = tile;
    next.states[state + cells + tile] = (byte) to;
    next.arrivals[next.size] = (byte) arrival;
    next.values[next.size] = value;
    next.hashes[next.size++] = hash;
  }

  /** Returns the label in each cell of the state that was added last. */
  private int[] lastArrangement() {
    int cellsOfTiles = (next.size - 1) * 2 * cells + cells;
    int[] arrangement = new int[cells];
    for (long rest = board.homes(); rest != 0; rest &= rest - 1) {
      int tile = Layout.first(rest);
      arrangement[next.states[cellsOfTiles + tile]] = board.label(tile);
    }
    for (int cell = 0; cell < cells; cell++) {
      if (!board.layout().isOpen(cell)) {
        arrangement[cell] = SlidePuzzle.WALL;
      }
    }
    return arrangement;
  }

  /** The states of one depth. Each has the tile in every cell, then the cell of every tile. */
  private static final class Layer {
    final byte[] states;
    final byte[] arrivals;
    final int[] values;
    final long[] hashes;
    int size;

    Layer(int width, int cells) {
      states = new byte[width * 2 * cells];
      arrivals = new byte[width];
      values = new int[width];
      hashes = new long[width];
    }
  }
}
