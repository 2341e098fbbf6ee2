package dev.gauntlet.domain.grid.search;

import java.util.Arrays;

/**
 * An open list of buckets, which needs no sorting. It is exact for a consistent estimate on a grid.
 *
 * <p>On a grid, a step increases the priority by zero or by one of a few amounts. Cells with the
 * same increase arrive in order of priority. So each amount has a first-in, first-out queue, and
 * the next cell is at the head of one of them. Cells with the current priority are on a stack, so
 * that the deepest comes first.
 */
public final class BucketOpenList implements OpenList {
  private static final int QUEUES = 5;
  private static final int CELL_BITS = 27;
  private static final int INCREASE_SHIFT = 16;

  /**
   * Maps the high bits of an increase to its queue. In units of a straight step, the five queues
   * take 2 - √2, then 2√2 - 2 (or 1 in Dijkstra's algorithm), then √2, 2 and 2√2.
   */
  private static final int[] QUEUE_BY_INCREASE = {
    0, 0, 0, 0, 0, 1, 1, 1, 2, 2, 2, 3, 3, 3, 3, 4, 4, 4, 4, 4, 4
  };

  private final int[] heads = new int[QUEUES];
  private final int[] tails = new int[QUEUES];

  /** For each queue, {@code priority << 3 | queue}, with the priority at its head. */
  private final long[] fronts = new long[QUEUES];

  /**
   * One ring buffer for each queue. An entry is {@code priority << CELL_BITS | cell}. The priority
   * may overflow, which is harmless because only differences are read.
   */
  private long[] rings = new long[QUEUES << 8];

  private int ringBits = 8;
  private int[] stack = new int[256];
  private int stacked;
  private int queued;
  private long priority;
  private long steps;

  @Override
  public void clear() {
    Arrays.fill(heads, 0);
    Arrays.fill(tails, 0);
    Arrays.fill(fronts, Long.MAX_VALUE);
    stacked = 0;
    queued = 0;
    priority = -1;
    steps = 0;
  }

  @Override
  public boolean isEmpty() {
    return stacked + queued == 0;
  }

  @Override
  public void add(int cell, long cellPriority, long estimate) {
    priority = priority < 0 ? cellPriority : priority;
    if (cellPriority == priority) {
      if (stacked == stack.length) {
        stack = Arrays.copyOf(stack, 2 * stacked);
      }
      stack[stacked++] = cell;
      return;
    }
    int queue = QUEUE_BY_INCREASE[(int) (cellPriority - priority) >>> INCREASE_SHIFT];
    if (tails[queue] - heads[queue] == 1 << ringBits) {
      grow();
    }
    rings[slot(queue, tails[queue]++)] = (cellPriority << CELL_BITS) | cell;
    fronts[queue] = branchlessMin(fronts[queue], (cellPriority << 3) | queue);
    queued++;
  }

  /** Returns the smaller value without a branch that the processor could mispredict. */
  private static long branchlessMin(long one, long other) {
    return other + ((one - other) & ((one - other) >> 63));
  }

  private int slot(int queue, int count) {
    return (queue << ringBits) | (count & ((1 << ringBits) - 1));
  }

  private void grow() {
    long[] larger = new long[2 * rings.length];
    for (int queue = 0; queue < QUEUES; queue++) {
      for (int count = heads[queue]; count < tails[queue]; count++) {
        larger[(queue << (ringBits + 1)) | (count & ((2 << ringBits) - 1))] =
            rings[slot(queue, count)];
      }
    }
    rings = larger;
    ringBits++;
  }

  @Override
  public int remove() {
    steps++;
    if (stacked > 0) {
      return stack[--stacked];
    }
    long front =
        branchlessMin(
            branchlessMin(branchlessMin(fronts[0], fronts[1]), branchlessMin(fronts[2], fronts[3])),
            fronts[4]);
    int queue = (int) front & 7;
    long entry = rings[slot(queue, heads[queue]++)];
    priority = front >>> 3;
    queued--;
    long increase = (rings[slot(queue, heads[queue])] >>> CELL_BITS) - (entry >>> CELL_BITS);
    fronts[queue] =
        heads[queue] == tails[queue]
            ? Long.MAX_VALUE
            : front + ((increase & (-1L >>> CELL_BITS)) << 3);
    return (int) entry & ((1 << CELL_BITS) - 1);
  }

  @Override
  public long lastPriority() {
    return priority;
  }

  @Override
  public long steps() {
    return steps;
  }
}
