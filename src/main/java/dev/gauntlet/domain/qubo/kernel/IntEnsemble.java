package dev.gauntlet.domain.qubo.kernel;

import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorMask;
import jdk.incubator.vector.VectorOperators;
import jdk.incubator.vector.VectorSpecies;

/**
 * The vector kernel with 32-bit lanes, which fits every model. With unequal weights most spins do
 * not flip in any lane. The fields are therefore cached, and the links of a spin are visited only
 * when it flips.
 */
final class IntEnsemble extends VectorEnsemble {
  private static final VectorSpecies<Integer> SPECIES = IntVector.SPECIES_PREFERRED;
  private static final int LANES = SPECIES.length();

  private final IsingModel model;
  private final int[][] spins;
  private final int[][] fields;

  /**
   * The change of the current spin, by lane. It is passed through this array because the JIT may
   * box a vector argument.
   */
  private final int[] change = new int[LANES];

  private int[] thresholds = new int[0];

  IntEnsemble(IsingModel model, int replicas) {
    super(model, replicas, LANES);
    this.model = model;
    spins = new int[blocks()][model.size * LANES];
    fields = new int[blocks()][model.size * LANES];
  }

  @Override
  void setThresholds(int[] table) {
    thresholds = table;
  }

  @Override
  void load(int block, long[] bits, int shift) {
    for (int index = 0; index < spins[block].length; index++) {
      spins[block][index] = spinIn(bits[index / LANES] >>> shift, index % LANES);
      fields[block][index] = model.biases[index / LANES];
    }
    for (int spin = 0; spin < model.size; spin++) {
      System.arraycopy(spins[block], spin * LANES, change, 0, LANES);
      updateNeighbourFields(fields[block], spin);
    }
  }

  @Override
  int sweep(int block, int from, int to, int threshold, int randomState) {
    for (int spin = from; spin < to; spin++) {
      randomState = MetropolisThresholds.nextRandomState(randomState);
      if (flip(
          spins[block],
          fields[block],
          spin * LANES,
          threshold + MetropolisThresholds.offset(randomState))) {
        updateNeighbourFields(fields[block], spin);
      }
    }
    return randomState;
  }

  /**
   * Applies the Metropolis test to one spin in all lanes. Returns whether it flipped in any lane.
   */
  private boolean flip(int[] spins, int[] fields, int row, int threshold) {
    IntVector old = IntVector.fromArray(SPECIES, spins, row);
    IntVector opposite = old.neg();
    VectorMask<Integer> accepted =
        opposite
            .mul(IntVector.fromArray(SPECIES, fields, row))
            .compare(VectorOperators.LE, IntVector.fromArray(SPECIES, thresholds, threshold));
    if (!accepted.anyTrue()) {
      return false;
    }
    IntVector now = old.blend(opposite, accepted);
    now.intoArray(spins, row);
    now.sub(old).intoArray(change, 0);
    return true;
  }

  /**
   * Adds the change of a spin to the fields of its neighbours. A product may overflow, but the sum
   * is still right, because the true field fits in a lane.
   */
  private void updateNeighbourFields(int[] fields, int spin) {
    IntVector step = IntVector.fromArray(SPECIES, change, 0);
    int[] neighbours = model.neighbours;
    int[] weights = model.weights;
    for (int link = model.starts[spin], end = model.starts[spin + 1]; link < end; link++) {
      int row = neighbours[link] * LANES;
      step.mul(weights[link]).add(IntVector.fromArray(SPECIES, fields, row)).intoArray(fields, row);
    }
  }

  @Override
  void addTwiceTheEnergy(int block, int spin, long[] sums) {
    for (int lane = 0, index = spin * LANES; lane < LANES; lane++, index++) {
      sums[lane] += (long) spins[block][index] * (fields[block][index] + model.biases[spin]);
    }
  }

  @Override
  public boolean isUp(int replica, int spin) {
    return spins[replica / LANES][spin * LANES + replica % LANES] > 0;
  }
}
