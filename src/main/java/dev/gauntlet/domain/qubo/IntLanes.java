package dev.gauntlet.domain.qubo;

import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorMask;
import jdk.incubator.vector.VectorOperators;
import jdk.incubator.vector.VectorSpecies;

/**
 * Lanes of ints, for weights of any size. Unequal weights freeze most spins in all lanes at once,
 * so fields are cached, and only a flip in some lane touches the links.
 */
final class IntLanes extends Lanes {
  private static final VectorSpecies<Integer> SPECIES = IntVector.SPECIES_PREFERRED;
  private static final int LANES = SPECIES.length();

  private final Ising model;
  private final int[][] spins;
  private final int[][] fields;

  /** By how much a spin has changed. It goes through memory, as a vector passed may be boxed. */
  private final int[] change = new int[LANES];

  private int[] thresholds = new int[0];

  IntLanes(Ising model, int replicas) {
    super(model, replicas, LANES);
    this.model = model;
    spins = new int[blocks()][model.size * LANES];
    fields = new int[blocks()][model.size * LANES];
  }

  @Override
  public void use(Thresholds drawn) {
    thresholds = drawn.table();
  }

  @Override
  void load(int block, long[] bits, int shift) {
    for (int place = 0; place < spins[block].length; place++) {
      spins[block][place] = spinIn(bits[place / LANES] >>> shift, place % LANES);
      fields[block][place] = model.biases[place / LANES];
    }
    for (int spin = 0; spin < model.size; spin++) {
      System.arraycopy(spins[block], spin * LANES, change, 0, LANES);
      spread(fields[block], spin);
    }
  }

  @Override
  void sweep(int block, int dice) {
    for (int spin = 0; spin < model.size; spin++) {
      dice = Thresholds.roll(dice);
      if (flip(spins[block], fields[block], spin * LANES, Thresholds.place(dice) + block * LANES)) {
        spread(fields[block], spin);
      }
    }
  }

  /** Returns whether any lane flipped. */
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

  /** A product may wrap round, but every sum is a true field, which fits. */
  private void spread(int[] fields, int spin) {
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
    for (int lane = 0, place = spin * LANES; lane < LANES; lane++, place++) {
      sums[lane] += (long) spins[block][place] * (fields[block][place] + model.biases[spin]);
    }
  }

  @Override
  public boolean isUp(int replica, int spin) {
    return spins[replica / LANES][spin * LANES + replica % LANES] > 0;
  }
}
