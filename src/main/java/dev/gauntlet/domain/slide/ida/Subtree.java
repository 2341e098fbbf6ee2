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
  static final int SPLIT = Integer.getInteger("split", 1024);
  static final int MIN = Integer.getInteger("min", 2048);
  static final double BASE = Double.parseDouble(System.getProperty("base", "2"));
  static final double ALPHA = Double.parseDouble(System.getProperty("alpha", "1"));
  static final double DECAY = Double.parseDouble(System.getProperty("decay", "0"));
  final int[] moves;
  long nodes;
  double promise;

  Subtree(int[] moves) {
    this.moves = moves;
  }

  void record(long nodes, long[] statesAtDepth) {
    this.nodes = nodes;
    double w = 0;
    for (long states : statesAtDepth) {
      w = w / BASE + states;
    }
    promise = promise * DECAY + w / Math.pow(nodes + 1, ALPHA);
  }

  static List<Subtree> nextPass(List<Subtree> subtrees, MoveAutomaton automaton) {
    long total = subtrees.stream().mapToLong(each -> each.nodes).sum();
    List<Subtree> next = new ArrayList<>();
    for (Subtree each : subtrees) {
      each.split(Math.max(MIN, total / SPLIT), automaton, next);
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
