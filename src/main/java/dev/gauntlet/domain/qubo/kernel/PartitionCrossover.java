package dev.gauntlet.domain.qubo.kernel;

/**
 * Partition crossover (Tinós, Whitley and Chicano, 2015). The spins on which two states differ fall
 * into connected components, and flipping one component does not change the cost of flipping
 * another. So the best of all combinations is found in linear time.
 */
public final class PartitionCrossover {
  private final IsingModel model;
  private final int[] component;
  private final long[] unvisited;
  private final long[] differing;

  public PartitionCrossover(IsingModel model) {
    this.model = model;
    component = new int[model.size + 1];
    unvisited = new long[(model.size + Long.SIZE - 1) / Long.SIZE];
    differing = new long[unvisited.length];
  }

  /**
   * Copies into a state each component of a donor that lowers its energy, and returns the change in
   * energy. A state has one bit for each spin.
   *
   * @param inverted whether to take the donor with all its spins flipped
   */
  public long improve(long[] state, long[] donor, boolean inverted) {
    for (int word = 0; word < state.length; word++) {
      differing[word] = state[word] ^ (inverted ? ~donor[word] : donor[word]);
    }
    differing[state.length - 1] &= -1L >>> -model.size;
    System.arraycopy(differing, 0, unvisited, 0, state.length);
    long change = 0;
    for (int word = 0; word < state.length; word++) {
      while (unvisited[word] != 0) {
        change +=
            flipIfBetter(state, word * Long.SIZE + Long.numberOfTrailingZeros(unvisited[word]));
      }
    }
    return change;
  }

  /** Collects the component of a spin by breadth-first search, and flips it if that pays. */
  private long flipIfBetter(long[] state, int first) {
    int[] neighbours = model.neighbours;
    int[] weights = model.weights;
    unvisited[first >>> 6] ^= 1L << first;
    component[0] = first;
    int size = 1;
    long change = 0;
    for (int index = 0; index < size; index++) {
      int spin = component[index];
      int outerField = model.biases[spin];
      for (int link = model.starts[spin], end = model.starts[spin + 1]; link < end; link++) {
        int neighbour = neighbours[link];
        int isNew = bit(unvisited, neighbour);
        component[size] = neighbour;
        size += isNew;
        unvisited[neighbour >>> 6] &= ~(1L << neighbour);
        outerField +=
            (weights[link] * (2 * bit(state, neighbour) - 1)) & (bit(differing, neighbour) - 1);
      }
      change -= 2L * (2 * bit(state, spin) - 1) * outerField;
    }
    if (change >= 0) {
      return 0;
    }
    for (int index = 0; index < size; index++) {
      state[component[index] >>> 6] ^= 1L << component[index];
    }
    return change;
  }

  private static int bit(long[] bits, int index) {
    return (int) (bits[index >>> 6] >>> index) & 1;
  }
}
