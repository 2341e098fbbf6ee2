package dev.gauntlet.domain.grid.hub;

import dev.gauntlet.domain.grid.search.HeapOpenList;
import dev.gauntlet.search.IntList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;

/**
 * Builds {@link HubLabels} by pruned labelling (Akiba, Iwata and Yoshida, 2013). Each subgoal in
 * turn becomes a hub, and a search from it labels the subgoals whose distance the earlier hubs do
 * not give. The labels are small if the hubs that cover most paths come first, and {@link
 * PathSample} finds those.
 */
final class HubLabelBuilder {
  /** A sample of paths has about this many nodes for each subgoal. */
  private static final int SAMPLE_NODES_PER_SUBGOAL = 24;

  private static final long FAR = Long.MAX_VALUE / 4;

  private final int[][] edges;
  private final long[][] lengths;

  /**
   * The label of each subgoal so far, as in {@link HubLabels}, and the next subgoal towards each
   * hub.
   */
  private final long[][] labels;

  private final int[][] nextSubgoals;
  private final int[] labelSizes;
  private final BitSet hubs = new BitSet();
  private long entries;

  private final HeapOpenList open = new HeapOpenList();
  private final long[] costs;
  private final int[] parents;
  private final long[] rootToHub;
  private final IntList touched = new IntList();

  /** The subgoals of the last search that were not pruned, each after its parent. */
  private final IntList tree = new IntList();

  private HubLabelBuilder(SubgoalGraph graph) {
    int size = graph.size();
    edges = graph.edges();
    lengths = new long[size][];
    Arrays.setAll(
        lengths,
        from ->
            IntStream.of(edges[from])
                .mapToLong(to -> graph.distance(graph.point(from), to))
                .toArray());
    labels = new long[size][4];
    nextSubgoals = new int[size][4];
    labelSizes = new int[size];
    costs = new long[size];
    parents = new int[size];
    rootToHub = new long[size];
    Arrays.fill(costs, FAR);
    Arrays.fill(rootToHub, FAR);
  }

  /** Builds the labels, unless they need more than {@code maxEntries} entries. */
  static Optional<HubLabels> build(SubgoalGraph graph, long maxEntries) {
    HubLabelBuilder builder = new HubLabelBuilder(graph);
    Random random = new Random(1);
    while (builder.hubs.cardinality() < graph.size()) {
      PathSample sample = builder.sample(random);
      while (sample.isFresh()) {
        builder.addHub(sample.takeMostCovering());
        if (builder.entries > maxEntries) {
          return Optional.empty();
        }
      }
    }
    return Optional.of(builder.packed());
  }

  /** Samples the shortest paths that no hub covers yet. */
  private PathSample sample(Random random) {
    List<Integer> roots =
        new ArrayList<>(
            IntStream.range(0, edges.length).filter(each -> !hubs.get(each)).boxed().toList());
    Collections.shuffle(roots, random);
    PathSample sample = new PathSample(edges.length);
    for (int index = 0;
        index < roots.size() && sample.nodes() < SAMPLE_NODES_PER_SUBGOAL * edges.length;
        index++) {
      search(roots.get(index));
      sample.addTree(tree, parents);
    }
    return sample;
  }

  private void addHub(int hub) {
    search(hub);
    for (int index = 0; index < tree.size(); index++) {
      int subgoal = tree.get(index);
      int size = labelSizes[subgoal]++;
      if (size == labels[subgoal].length) {
        labels[subgoal] = Arrays.copyOf(labels[subgoal], size + size / 2);
        nextSubgoals[subgoal] = Arrays.copyOf(nextSubgoals[subgoal], size + size / 2);
      }
      labels[subgoal][size] = (costs[subgoal] << HubLabels.HUB_BITS) | hub;
      nextSubgoals[subgoal][size] = parents[subgoal];
    }
    hubs.set(hub);
    entries += tree.size();
  }

  /** Dijkstra's algorithm, which goes no further where the labels give the distance already. */
  private void search(int root) {
    for (int index = 0; index < touched.size(); index++) {
      costs[touched.get(index)] = FAR;
    }
    touched.clear();
    tree.clear();
    open.clear();
    for (int index = 0; index < labelSizes[root]; index++) {
      rootToHub[HubLabels.hubOf(labels[root][index])] = labels[root][index] >>> HubLabels.HUB_BITS;
    }
    reach(root, 0, root);
    while (!open.isEmpty()) {
      int subgoal = open.remove();
      if (open.lastPriority() == costs[subgoal] && !isCovered(subgoal)) {
        tree.add(subgoal);
        for (int edge = 0; edge < edges[subgoal].length; edge++) {
          reach(edges[subgoal][edge], costs[subgoal] + lengths[subgoal][edge], subgoal);
        }
      }
    }
    for (int index = 0; index < labelSizes[root]; index++) {
      rootToHub[HubLabels.hubOf(labels[root][index])] = FAR;
    }
  }

  private void reach(int subgoal, long cost, int parent) {
    if (cost < costs[subgoal]) {
      touched.add(subgoal);
      costs[subgoal] = cost;
      parents[subgoal] = parent;
      open.add(subgoal, cost, 0);
    }
  }

  private boolean isCovered(int subgoal) {
    long[] label = labels[subgoal];
    for (int index = labelSizes[subgoal] - 1; index >= 0; index--) {
      if (rootToHub[HubLabels.hubOf(label[index])] + (label[index] >>> HubLabels.HUB_BITS)
          <= costs[subgoal]) {
        return true;
      }
    }
    return false;
  }

  private HubLabels packed() {
    int[] firstEntries = new int[edges.length + 1];
    for (int subgoal = 0; subgoal < edges.length; subgoal++) {
      firstEntries[subgoal + 1] = firstEntries[subgoal] + labelSizes[subgoal];
    }
    long[] packedHubs = new long[(int) entries];
    long[] links = new long[packedHubs.length];
    for (int subgoal = 0; subgoal < edges.length; subgoal++) {
      for (int index = 0; index < labelSizes[subgoal]; index++) {
        int next = nextSubgoals[subgoal][index];
        long nextEntry =
            next == subgoal
                ? HubLabels.NO_ENTRY
                : firstEntries[next] + indexOfHub(next, HubLabels.hubOf(labels[subgoal][index]));
        packedHubs[firstEntries[subgoal] + index] = labels[subgoal][index];
        links[firstEntries[subgoal] + index] = (nextEntry << Integer.SIZE) | subgoal;
      }
    }
    return new HubLabels(firstEntries, packedHubs, links);
  }

  private int indexOfHub(int subgoal, int hub) {
    int index = 0;
    while (HubLabels.hubOf(labels[subgoal][index]) != hub) {
      index++;
    }
    return index;
  }
}
