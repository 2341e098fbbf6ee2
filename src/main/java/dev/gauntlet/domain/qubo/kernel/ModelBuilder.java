package dev.gauntlet.domain.qubo.kernel;

import java.util.Arrays;

/** Collects the terms of an {@link IsingModel}. Couplers between the same two spins add up. */
final class ModelBuilder {
  private final int[] biases;
  private final int[] ends;
  private final int[] couplings;
  private int couplers;

  ModelBuilder(int spins, int maxCouplers) {
    biases = new int[spins];
    ends = new int[2 * maxCouplers];
    couplings = new int[maxCouplers];
  }

  /** The index of a spin that is always +1, so that a coupler to it is a bias. */
  int fixedSpin() {
    return biases.length;
  }

  /** Adds a coupler. One from a spin to itself is a constant, and is left out. */
  void add(int one, int other, int weight) {
    if (one == other || weight == 0) {
      return;
    }
    if (Math.max(one, other) == fixedSpin()) {
      biases[Math.min(one, other)] += weight;
    } else {
      ends[2 * couplers] = one;
      ends[2 * couplers + 1] = other;
      couplings[couplers++] = weight;
    }
  }

  /** Makes the model. The weights that were added are in units of {@code energyUnit}. */
  IsingModel build(double energyUnit) {
    int[] starts = new int[biases.length + 1];
    for (int end = 0; end < 2 * couplers; end++) {
      starts[ends[end]]++;
    }
    for (int spin = 0; spin < biases.length; spin++) {
      starts[spin + 1] += starts[spin];
    }
    int[] neighbours = new int[2 * couplers];
    int[] weights = new int[2 * couplers];
    for (int end = 2 * couplers - 1; end >= 0; end--) {
      int link = --starts[ends[end]];
      neighbours[link] = ends[end ^ 1];
      weights[link] = couplings[end / 2];
    }
    int links = mergeParallelLinks(starts, neighbours, weights);
    return new IsingModel(
        biases,
        starts,
        Arrays.copyOf(neighbours, links),
        Arrays.copyOf(weights, links),
        energyUnit);
  }

  /** Merges links in place, drops those whose weights cancel, and returns the number left. */
  private int mergeParallelLinks(int[] starts, int[] neighbours, int[] weights) {
    int[] sums = new int[biases.length];
    int kept = 0;
    for (int spin = 0; spin < biases.length; spin++) {
      int first = starts[spin];
      starts[spin] = kept;
      for (int link = first; link < starts[spin + 1]; link++) {
        sums[neighbours[link]] += weights[link];
      }
      for (int link = first; link < starts[spin + 1]; link++) {
        int neighbour = neighbours[link];
        if (sums[neighbour] != 0) {
          neighbours[kept] = neighbour;
          weights[kept++] = sums[neighbour];
          sums[neighbour] = 0;
        }
      }
    }
    starts[biases.length] = kept;
    return kept;
  }
}
