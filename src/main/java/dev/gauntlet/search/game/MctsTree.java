package dev.gauntlet.search.game;

import java.util.stream.IntStream;

/**
 * The tree of a Monte Carlo search, in arrays that are allocated once. The children of a node have
 * consecutive indices. The mean and proof of a node are for the side that made its move.
 */
final class MctsTree {

  /** The proof of a node whose value is not known. A proved node has 1, 0 or -1. */
  static final byte UNPROVED = 2;

  private static final int TABULATED_VISITS = 1 << 12;
  private static final float[] SQRT_LOG_VISITS = tabulateSqrtLogVisits();

  /** The mean of an unvisited node. It is so high that selection tries such nodes first. */
  private static final float UNTRIED = 1e6f;

  private final short[] moves;
  private final short[] childCounts;
  private final int[] firstChildren;
  private final int[] visits;
  private final byte[] proofs;
  private final float[] means;

  /**
   * Caches 1 / sqrt(visits) of each node, which selection would otherwise compute for every child.
   */
  private final float[] inverseSqrtVisits;

  private int size;

  MctsTree(int capacity) {
    moves = new short[capacity];
    childCounts = new short[capacity];
    firstChildren = new int[capacity];
    visits = new int[capacity];
    proofs = new byte[capacity];
    means = new float[capacity];
    inverseSqrtVisits = new float[capacity];
  }

  /**
   * Tabulates sqrt(ln visits): exactly in the first half, and in steps of {@link #TABULATED_VISITS}
   * in the second.
   */
  private static float[] tabulateSqrtLogVisits() {
    float[] roots = new float[2 * TABULATED_VISITS];
    for (int visits = 1; visits < roots.length; visits++) {
      double count =
          visits < TABULATED_VISITS ? visits : TABULATED_VISITS * (visits - TABULATED_VISITS + 1.0);
      roots[visits] = (float) Math.sqrt(StrictMath.log(count));
    }
    return roots;
  }

  /** Drops all nodes, and returns a new root. */
  int clear() {
    size = 0;
    return add(0);
  }

  private int add(int move) {
    moves[size] = (short) move;
    childCounts[size] = 0;
    visits[size] = 0;
    proofs[size] = UNPROVED;
    means[size] = UNTRIED;
    inverseSqrtVisits[size] = 0;
    return size++;
  }

  boolean isHalfFull() {
    return size > moves.length / 2;
  }

  /** Gives a leaf its children, if there is room. */
  void expand(int node, int[] legal, int count) {
    if (size + count <= moves.length) {
      firstChildren[node] = size;
      childCounts[node] = (short) count;
      for (int index = 0; index < count; index++) {
        add(legal[index]);
      }
    }
  }

  boolean isLeaf(int node) {
    return childCounts[node] == 0;
  }

  IntStream children(int node) {
    return IntStream.range(firstChildren[node], firstChildren[node] + childCounts[node]);
  }

  int move(int node) {
    return moves[node];
  }

  int visits(int node) {
    return visits[node];
  }

  int proof(int node) {
    return proofs[node];
  }

  /** Returns the share of a node's playouts that were won, with a draw counting half. */
  float mean(int node) {
    return visits[node] == 0 ? 0 : means[node];
  }

  /** Returns the child with the highest upper confidence bound. */
  int select(int node, float exploration) {
    int count = visits[node];
    float weight =
        exploration
            * SQRT_LOG_VISITS[
                count < TABULATED_VISITS
                    ? count
                    : Math.min(
                        TABULATED_VISITS - 1 + count / TABULATED_VISITS,
                        SQRT_LOG_VISITS.length - 1)];
    int best = firstChildren[node];
    float highest = Float.NEGATIVE_INFINITY;
    for (int child = best, end = best + childCounts[node]; child < end; child++) {
      float bound = means[child] + weight * inverseSqrtVisits[child];
      if (bound > highest) {
        highest = bound;
        best = child;
      }
    }
    return best;
  }

  void record(int node, int result) {
    int count = ++visits[node];
    if (proofs[node] == UNPROVED) {
      float inverseSqrt = 1 / (float) Math.sqrt(count);
      float points = 0.5f * (result + 1);
      means[node] =
          count == 1 ? points : means[node] + (points - means[node]) * inverseSqrt * inverseSqrt;
      inverseSqrtVisits[node] = inverseSqrt;
    }
  }

  /**
   * Records a proved value. Selection then avoids a lost move, and gives a drawn move the mean 0.5
   * and no exploration bonus.
   */
  void prove(int node, int value) {
    proofs[node] = (byte) value;
    means[node] = value == 0 ? 0.5f : value * UNTRIED;
    inverseSqrtVisits[node] = 0;
  }

  /** Proves a node if one of its children wins or all are proved. Returns whether it did. */
  boolean proveByChildren(int node) {
    int best = -1;
    boolean open = false;
    for (int child = firstChildren[node], end = child + childCounts[node]; child < end; child++) {
      open |= proofs[child] == UNPROVED;
      best = proofs[child] == UNPROVED ? best : Math.max(best, proofs[child]);
    }
    if (best == 1 || !open) {
      prove(node, -best);
    }
    return best == 1 || !open;
  }
}
