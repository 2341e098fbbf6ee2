package dev.gauntlet.domain.qubo.kernel;

import jdk.incubator.vector.ShortVector;
import jdk.incubator.vector.VectorMask;
import jdk.incubator.vector.VectorOperators;
import jdk.incubator.vector.VectorSpecies;

/**
 * The vector kernel with 16-bit lanes, for models whose fields fit in 16 bits. It works like {@link
 * IntEnsemble}; Java has no way to share code between the two primitive types.
 */
final class ShortEnsemble extends VectorEnsemble {
  private static final VectorSpecies<Short> SPECIES = ShortVector.SPECIES_PREFERRED;
  private static final int LANES = SPECIES.length();

  private final IsingModel model;
  private final short[][] spins;
  private final short[][] fields;

  /**
   * The change of the current spin, by lane. It is passed through this array because the JIT may
   * box a vector argument.
   */
  private final short[] change = new short[LANES];

  private short[] thresholds = new short[0];

  ShortEnsemble(IsingModel model, int replicas) {
    super(model, replicas, LANES);
    this.model = model;
    spins = new short[blocks()][model.size * LANES];
    fields = new short[blocks()][model.size * LANES];
  }

  @Override
  void setThresholds(int[] table) {
    if (thresholds.length != table.length) {
      thresholds = new short[table.length];
    }
    for (int index = 0; index < table.length; index++) {
      thresholds[index] = (short) table[index];
    }
  }

  @Override
  void load(int block, long[] bits, int shift) {
    for (int index = 0; index < spins[block].length; index++) {
      spins[block][index] = (short) spinIn(bits[index / LANES] >>> shift, index % LANES);
      fields[block][index] = (short) model.biases[index / LANES];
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
  private boolean flip(short[] spins, short[] fields, int row, int threshold) {
    ShortVector old = ShortVector.fromArray(SPECIES, spins, row);
    ShortVector opposite = old.neg();
    VectorMask<Short> accepted =
        opposite
            .mul(ShortVector.fromArray(SPECIES, fields, row))
            .compare(VectorOperators.LE, ShortVector.fromArray(SPECIES, thresholds, threshold));
    if (!accepted.anyTrue()) {
      return false;
    }
    ShortVector now = old.blend(opposite, accepted);
    now.intoArray(spins, row);
    now.sub(old).intoArray(change, 0);
    return true;
  }

  /**
   * Adds the change of a spin to the fields of its neighbours. A product may overflow, but the sum
   * is still right, because the true field fits in a lane.
   */
  private void updateNeighbourFields(short[] fields, int spin) {
    ShortVector step = ShortVector.fromArray(SPECIES, change, 0);
    int[] neighbours = model.neighbours;
    int[] weights = model.weights;
    for (int link = model.starts[spin], end = model.starts[spin + 1]; link < end; link++) {
      int row = neighbours[link] * LANES;
      step.mul((short) weights[link])
          .add(ShortVector.fromArray(SPECIES, fields, row))
          .intoArray(fields, row);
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
