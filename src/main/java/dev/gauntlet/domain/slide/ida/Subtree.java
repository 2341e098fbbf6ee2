package dev.gauntlet.domain.slide.ida;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/**
 * The part of the search tree below one path from the start, and what the last pass saw in it. The
 * subtrees that came nearest to the goal for their size are searched first, so that the last pass
 * ends early (Powley and Korf, 1991).
 */
final class Subtree {
  /**
   * A pass is split into about this many subtrees, unless they would have fewer nodes than the
   * least.
   */
  private static final int SUBTREES_PER_PASS = 1024;

  private static final int MIN_NODES = 2048;

  final int[] moves;
  private long nodes;
  private double promise;

  Subtree(int[] moves) {
    this.moves = moves;
  }

  /**
   * Records a pass. A state counts twice as much as one that is a move further from the threshold.
   */
  void record(long generated, long[] statesAtDepth) {
    nodes = generated;
    double nearness = 0;
    for (long states : statesAtDepth) {
      nearness = nearness / 2 + (double) states;
    }
    promise = nearness / (double) (generated + 1);
  }

  /** Splits the large subtrees, and returns all with the most promising first. */
  static List<Subtree> nextPass(List<Subtree> subtrees, MoveAutomaton automaton) {
    long total = subtrees.stream().mapToLong(each -> each.nodes).sum();
    List<Subtree> next = new ArrayList<>();
    for (Subtree each : subtrees) {
      each.split(Math.max(MIN_NODES, total / SUBTREES_PER_PASS), automaton, next);
    }
    next.sort(Comparator.comparingDouble(each -> -each.promise));
    return next;
  }

  private void split(long maxNodes, MoveAutomaton automaton, List<Subtree> parts) {
    if (nodes <= maxNodes) {
      parts.add(this);
      return;
    }
    int[] next = automaton.movesAfter(moves);
    for (int move : next) {
      Subtree part = new Subtree(Arrays.copyOf(moves, moves.length + 1));
      part.moves[moves.length] = move;
      part.nodes = nodes / Math.max(2, next.length);
      part.promise = promise;
      part.split(maxNodes, automaton, parts);
    }
  }
}
