package dev.gauntlet.api.qubo;

import java.util.Arrays;
import java.util.stream.IntStream;

/** A growable list of couplers. A coupler is two variables and a weight, and takes 16 bytes. */
final class Couplers {
  private int[] firsts;
  private int[] seconds;
  private double[] weights;
  private int size;

  Couplers(int capacity) {
    firsts = new int[capacity];
    seconds = new int[capacity];
    weights = new double[capacity];
  }

  int size() {
    return size;
  }

  int first(int index) {
    return firsts[index];
  }

  int second(int index) {
    return seconds[index];
  }

  double weight(int index) {
    return weights[index];
  }

  void add(int first, int second, double weight) {
    if (size == weights.length) {
      int capacity = size + size / 2 + 16;
      firsts = Arrays.copyOf(firsts, capacity);
      seconds = Arrays.copyOf(seconds, capacity);
      weights = Arrays.copyOf(weights, capacity);
    }
    firsts[size] = first;
    seconds[size] = second;
    weights[size++] = weight;
  }

  /**
   * Returns the couplers sorted by their variables, with the weights of repeated pairs added up.
   * This radix sort takes linear time.
   */
  Couplers merged(int variables) {
    int[] order =
        sorted(sorted(IntStream.range(0, size).toArray(), seconds, variables), firsts, variables);
    Couplers merged = new Couplers(size);
    for (int index : order) {
      int last = merged.size - 1;
      if (last >= 0
          && merged.firsts[last] == firsts[index]
          && merged.seconds[last] == seconds[index]) {
        merged.weights[last] += weights[index];
      } else {
        merged.add(firsts[index], seconds[index], weights[index]);
      }
    }
    return merged;
  }

  /** Sorts indices by their keys, with a stable counting sort. */
  private static int[] sorted(int[] indices, int[] keys, int keyCount) {
    int[] next = new int[keyCount + 1];
    for (int index : indices) {
      next[keys[index] + 1]++;
    }
    for (int key = 1; key < keyCount; key++) {
      next[key] += next[key - 1];
    }
    int[] sorted = new int[indices.length];
    for (int index : indices) {
      sorted[next[keys[index]]++] = index;
    }
    return sorted;
  }
}
