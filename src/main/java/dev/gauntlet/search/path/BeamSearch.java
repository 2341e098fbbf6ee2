package dev.gauntlet.search.path;

import dev.gauntlet.api.Outcome;
import dev.gauntlet.api.StateSpace;
import dev.gauntlet.search.IntList;

/**
 * Beam search: breadth-first search that expands only the {@code width} new states of each layer
 * with the best estimates.
 *
 * <p>It may miss every path. A path that it finds is proved shortest only if no layer was cut, or
 * if its length equals the start's estimate. It stores the states that it generates, a few times
 * the width for each layer, so that it never visits a state twice.
 */
final class BeamSearch {
  private BeamSearch() {}

  static Outcome<int[]> search(
      StateSpace space, int width, int maxDepth, SearchStatistics statistics) {
    SearchTree tree = new SearchTree(space, statistics);
    if (space.isGoal()) {
      return Outcome.optimal(new int[0]);
    }
    int bound = space.estimate();
    IntList beam = new IntList();
    beam.add(SearchTree.ROOT);
    BucketQueue successors = new BucketQueue();
    boolean complete = true;
    boolean prunedByDepth = false;
    for (int depth = 1; !beam.isEmpty(); depth++) {
      while (!beam.isEmpty()) {
        int node = beam.pop();
        tree.restore(node);
        statistics.countExpansion();
        int back = tree.moveBack(node);
        for (int move = 0; move < space.moveCount(); move++) {
          if (move == back || !space.canMake(move)) {
            continue;
          }
          if (!statistics.budget().spend()) {
            return Outcome.<int[]>none().withBound(bound);
          }
          space.make(move);
          boolean tooLong = (long) depth + space.estimate() > maxDepth;
          prunedByDepth |= tooLong;
          int child = tooLong ? SearchTree.NONE : tree.addIfNew(node, move);
          if (child != SearchTree.NONE) {
            if (space.isGoal()) {
              int[] path = tree.pathTo(child);
              return complete || depth == bound
                  ? Outcome.optimal(path)
                  : Outcome.of(path).withBound(bound);
            }
            successors.push(space.estimate(), 0, child);
          }
          space.undo(move);
        }
      }
      while (!successors.isEmpty()) {
        int node = successors.pop();
        if (beam.size() < width) {
          beam.add(node);
        } else {
          complete = false;
        }
      }
    }
    return complete
        ? Outcomes.exhausted(prunedByDepth, maxDepth)
        : Outcome.<int[]>none().withBound(bound).withMessage("the beam died out; try a wider one");
  }
}
