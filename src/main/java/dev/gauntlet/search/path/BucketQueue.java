package dev.gauntlet.search.path;

import dev.gauntlet.search.IntList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A bucket queue: a priority queue of ints for small whole priorities. It returns the lowest
 * priority first, then the lowest tie-break, then the newest entry. An entry takes 4 bytes. An
 * operation takes constant time, apart from the scan over empty buckets.
 */
final class BucketQueue {
  private final List<Level> levels = new ArrayList<>();
  private int lowest = Integer.MAX_VALUE;
  private long size;

  boolean isEmpty() {
    return size == 0;
  }

  void push(int priority, int tieBreak, int value) {
    while (levels.size() <= priority) {
      levels.add(new Level());
    }
    levels.get(priority).push(tieBreak, value);
    lowest = Math.min(lowest, priority);
    size++;
  }

  /** The priority of the entry that {@link #pop} would return. The queue must not be empty. */
  int lowestPriority() {
    while (levels.get(lowest).size == 0) {
      lowest++;
    }
    return lowest;
  }

  int pop() {
    size--;
    return levels.get(lowestPriority()).pop();
  }

  /** The entries of one priority: a stack for each tie-break. */
  private static final class Level {
    private @Nullable IntList[] stacks = new IntList[0];
    private int lowest = Integer.MAX_VALUE;
    private int size;

    void push(int tieBreak, int value) {
      if (tieBreak >= stacks.length) {
        stacks = Arrays.copyOf(stacks, tieBreak + tieBreak / 2 + 1);
      }
      IntList stack = stacks[tieBreak];
      if (stack == null) {
        stack = new IntList();
        stacks[tieBreak] = stack;
      }
      stack.add(value);
      lowest = Math.min(lowest, tieBreak);
      size++;
    }

    int pop() {
      for (; ; lowest++) {
        IntList stack = stacks[lowest];
        if (stack != null && !stack.isEmpty()) {
          size--;
          return stack.pop();
        }
      }
    }
  }
}
