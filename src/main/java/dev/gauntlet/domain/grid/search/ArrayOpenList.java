package dev.gauntlet.domain.grid.search;

import java.util.Arrays;

/**
 * The storage of the open lists that are arrays. Each cell has a key, which holds its priority and,
 * to break ties, the high bits of its estimate.
 */
public abstract class ArrayOpenList implements OpenList {
  private static final int TIE_BITS = 14;
  private static final int COARSE_BITS = 19;

  long[] keys = new long[1024];
  int[] cells = new int[keys.length];
  int size;
  long steps;
  private long lastKey;

  static long key(long priority, long estimate) {
    return (priority << TIE_BITS) | Math.min(estimate >>> COARSE_BITS, (1 << TIE_BITS) - 1);
  }

  /** Makes room for one more entry at the end, and returns its index. */
  final int append() {
    if (size == keys.length) {
      keys = Arrays.copyOf(keys, 2 * size);
      cells = Arrays.copyOf(cells, 2 * size);
    }
    return size++;
  }

  final void put(int index, long key, int cell) {
    keys[index] = key;
    cells[index] = cell;
  }

  /** Returns the cell at an index and lowers the size by one. The caller must fill the gap. */
  final int take(int index) {
    lastKey = keys[index];
    size--;
    return cells[index];
  }

  @Override
  public final void clear() {
    size = 0;
    steps = 0;
  }

  @Override
  public final boolean isEmpty() {
    return size == 0;
  }

  @Override
  public final long lastPriority() {
    return lastKey >>> TIE_BITS;
  }

  @Override
  public final long steps() {
    return steps;
  }
}
