package dev.gauntlet.domain.grid.hub;

import dev.gauntlet.search.IntList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.PriorityQueue;
import java.util.stream.IntStream;

/**
 * Some trees of shortest paths, from which the subgoals that lie on most paths are taken one by one
 * (Delling, Goldberg, Pajor and Werneck, 2014). A node is one subgoal in one tree. It lies on as
 * many paths as its subtree has nodes.
 */
final class PathSample {
  private static final int NONE = -1;

  private final IntList subgoals = new IntList();
  private final IntList parents = new IntList();

  /** The nodes of one subgoal form a linked list, from the last one added. */
  private final int[] lastNodes;

  private final IntList earlierNodes = new IntList();
  private final long[] pathsThrough;

  /**
   * Subgoals under the number of their paths. The numbers only fall, so they are updated lazily.
   */
  private final PriorityQueue<Long> byPaths = new PriorityQueue<>(Comparator.reverseOrder());

  /** For each node, the size of its subtree, which is 0 once its path is covered. */
  private int[] sizes = {};

  private int[] firstChildren = {};
  private int[] nextSiblings = {};
  private int covered;

  PathSample(int subgoalCount) {
    lastNodes = new int[subgoalCount];
    pathsThrough = new long[subgoalCount];
    Arrays.fill(lastNodes, NONE);
  }

  int nodes() {
    return subgoals.size();
  }

  /** Adds a tree whose subgoals each come after their parent. The root is its own parent. */
  void addTree(IntList tree, int[] parentSubgoals) {
    for (int index = 0; index < tree.size(); index++) {
      int subgoal = tree.get(index);
      parents.add(index == 0 ? NONE : lastNodes[parentSubgoals[subgoal]]);
      earlierNodes.add(lastNodes[subgoal]);
      lastNodes[subgoal] = nodes();
      subgoals.add(subgoal);
    }
  }

  /** Whether less than half of the paths are covered. After that, the rest is a poor sample. */
  boolean isFresh() {
    return 2 * covered < nodes();
  }

  /** Returns the subgoal that lies on most of the paths, and marks those paths as covered. */
  int takeMostCovering() {
    if (sizes.length == 0) {
      countPaths();
    }
    long key = byPaths.remove();
    while (key != keyOf(HubLabels.hubOf(key))) {
      byPaths.add(keyOf(HubLabels.hubOf(key)));
      key = byPaths.remove();
    }
    int subgoal = HubLabels.hubOf(key);
    for (int node = lastNodes[subgoal]; node != NONE; node = earlierNodes.get(node)) {
      if (sizes[node] > 0) {
        cover(node);
      }
    }
    return subgoal;
  }

  private long keyOf(int subgoal) {
    return (pathsThrough[subgoal] << HubLabels.HUB_BITS) | subgoal;
  }

  private void countPaths() {
    sizes = new int[nodes()];
    firstChildren = new int[nodes()];
    nextSiblings = new int[nodes()];
    Arrays.fill(firstChildren, NONE);
    for (int node = nodes() - 1; node >= 0; node--) {
      pathsThrough[subgoals.get(node)] += ++sizes[node];
      int parent = parents.get(node);
      if (parent != NONE) {
        sizes[parent] += sizes[node];
        nextSiblings[node] = firstChildren[parent];
        firstChildren[parent] = node;
      }
    }
    IntStream.range(0, pathsThrough.length)
        .filter(subgoal -> pathsThrough[subgoal] > 0)
        .forEach(subgoal -> byPaths.add(keyOf(subgoal)));
  }

  private void cover(int top) {
    int paths = sizes[top];
    covered += paths;
    for (int above = parents.get(top); above != NONE; above = parents.get(above)) {
      sizes[above] -= paths;
      pathsThrough[subgoals.get(above)] -= paths;
    }
    IntList subtree = new IntList();
    subtree.add(top);
    for (int index = 0; index < subtree.size(); index++) {
      int node = subtree.get(index);
      pathsThrough[subgoals.get(node)] -= sizes[node];
      sizes[node] = 0;
      for (int child = firstChildren[node]; child != NONE; child = nextSiblings[child]) {
        if (sizes[child] > 0) {
          subtree.add(child);
        }
      }
    }
  }
}
