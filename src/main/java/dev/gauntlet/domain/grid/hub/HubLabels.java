package dev.gauntlet.domain.grid.hub;

/**
 * Hub labels for a {@link SubgoalGraph}. The label of a subgoal lists some <em>hubs</em> with their
 * distances, so that any two subgoals share a hub on a shortest path between them. Immutable.
 *
 * <p>All labels lie in a row in the same arrays. An <em>entry</em> is an index into them.
 */
final class HubLabels {
  static final int HUB_BITS = 20;
  static final int NO_ENTRY = -1;

  private final int[] firstEntries;

  /** For each entry, the distance above the hub. */
  private final long[] hubs;

  /**
   * For each entry, the entry of the next subgoal on the way to the hub, above the entry's own
   * subgoal.
   */
  private final long[] links;

  HubLabels(int[] firstEntries, long[] hubs, long[] links) {
    this.firstEntries = firstEntries;
    this.hubs = hubs;
    this.links = links;
  }

  /** The first entry of a subgoal. Its label ends where that of the next subgoal begins. */
  int firstEntry(int subgoal) {
    return firstEntries[subgoal];
  }

  int hub(int entry) {
    return hubOf(hubs[entry]);
  }

  static int hubOf(long packed) {
    return (int) packed & ((1 << HUB_BITS) - 1);
  }

  long distance(int entry) {
    return hubs[entry] >>> HUB_BITS;
  }

  int subgoal(int entry) {
    return (int) links[entry];
  }

  /** The entry for the same hub that is one edge nearer to it, or {@link #NO_ENTRY} at the hub. */
  int next(int entry) {
    return (int) (links[entry] >> Integer.SIZE);
  }

  long bytes() {
    return 2L * Long.BYTES * hubs.length;
  }
}
