package dev.gauntlet.search;

import java.util.Arrays;

/**
 * A list of ints that is also a stack. It grows by pages, so a long list is never copied and never
 * asks the heap for one huge array. All operations take amortised constant time.
 */
public final class IntList {
  private static final int PAGE_BITS = 14;
  private static final int PAGE_SIZE = 1 << PAGE_BITS;

  private int[][] pages = {new int[8]};
  private int capacity = 8;
  private int size;

  /** The number of values held. */
  public int size() {
    return size;
  }

  /** Whether no value is held. */
  public boolean isEmpty() {
    return size == 0;
  }

  /** The value at an index below the size. */
  public int get(int index) {
    return pages[index >>> PAGE_BITS][index & (PAGE_SIZE - 1)];
  }

  /** Replaces the value at an index below the size. */
  public void set(int index, int value) {
    pages[index >>> PAGE_BITS][index & (PAGE_SIZE - 1)] = value;
  }

  /** Appends a value. */
  public void add(int value) {
    if (size == capacity) {
      grow();
    }
    set(size++, value);
  }

  /** Removes and returns the last value. */
  public int pop() {
    return get(--size);
  }

  /** Empties the list, and keeps its memory for reuse. */
  public void clear() {
    size = 0;
  }

  /** Resets the list to {@code count} zeros, and reuses its memory where that is enough. */
  public void resetToZeros(int count) {
    for (int page = 0; page <= (capacity - 1) >>> PAGE_BITS; page++) {
      Arrays.fill(pages[page], 0);
    }
    while (capacity < count) {
      grow();
    }
    size = count;
  }

  /** A copy of the values. */
  public int[] toArray() {
    int[] values = new int[size];
    Arrays.setAll(values, this::get);
    return values;
  }

  /** A copy of the values, last first. */
  public int[] toReversedArray() {
    int[] values = new int[size];
    Arrays.setAll(values, index -> get(size - 1 - index));
    return values;
  }

  private void grow() {
    if (capacity < PAGE_SIZE) {
      capacity *= 2;
      pages[0] = Arrays.copyOf(pages[0], capacity);
      return;
    }
    if (capacity > Integer.MAX_VALUE - PAGE_SIZE) {
      throw new OutOfMemoryError("a list cannot hold more than 2^31 values");
    }
    int page = capacity >>> PAGE_BITS;
    if (page == pages.length) {
      pages = Arrays.copyOf(pages, 2 * page);
    }
    pages[page] = new int[PAGE_SIZE];
    capacity += PAGE_SIZE;
  }
}
