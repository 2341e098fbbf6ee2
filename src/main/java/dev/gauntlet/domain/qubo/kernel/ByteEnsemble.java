package dev.gauntlet.domain.qubo.kernel;

import java.util.Arrays;
import java.util.stream.IntStream;
import jdk.incubator.vector.ByteVector;
import jdk.incubator.vector.VectorOperators;
import jdk.incubator.vector.VectorSpecies;

/**
 * The vector kernel with 8-bit lanes, for models whose couplers are all 1 or -1.
 *
 * <p>With equal weights and this many lanes, nearly every spin flips in some lane, so caching the
 * fields would not pay. A sweep sums the rows of the neighbours instead, which needs no store,
 * multiplication or branch. A link of weight -1 points to a mirror row that holds the negated
 * spins. The links of each spin are padded to a multiple of four with links to a row of zeros.
 */
final class ByteEnsemble extends VectorEnsemble {
  private static final VectorSpecies<Byte> SPECIES = ByteVector.SPECIES_PREFERRED;
  private static final int LANES = SPECIES.length();
  private static final int GROUP = 4;

  private final int[] biases;
  private final int[] starts;
  private final int[] rows;

  /** The distance from a spin's row to its mirror row, or 0 if no weight is negative. */
  private final int mirror;

  private final byte[][] blocks;

  /**
   * The field on the current spin, by lane. It is passed through this array because the JIT may box
   * a vector that a method returns.
   */
  private final byte[] field = new byte[LANES];

  private byte[] thresholds = new byte[0];

  ByteEnsemble(IsingModel model, int replicas) {
    super(model, replicas, LANES);
    biases = model.biases;
    int zeros = model.size * LANES;
    mirror = IntStream.of(model.weights).anyMatch(weight -> weight < 0) ? zeros + LANES : 0;
    blocks = new byte[blocks()][zeros + LANES + mirror];
    starts = new int[model.size + 1];
    for (int spin = 0; spin < model.size; spin++) {
      int degree = model.starts[spin + 1] - model.starts[spin];
      starts[spin + 1] = starts[spin] + (degree + GROUP - 1) / GROUP * GROUP;
    }
    rows = new int[starts[model.size]];
    Arrays.fill(rows, zeros);
    for (int spin = 0; spin < model.size; spin++) {
      for (int link = model.starts[spin], index = starts[spin];
          link < model.starts[spin + 1];
          link++, index++) {
        int weight = model.weights[link];
        rows[index] =
            weight == 0 ? zeros : model.neighbours[link] * LANES + (weight < 0 ? mirror : 0);
      }
    }
  }

  @Override
  public void setThresholds(MetropolisThresholds source) {
    int[] table = source.table();
    if (thresholds.length != table.length) {
      thresholds = new byte[table.length];
    }
    for (int index = 0; index < table.length; index++) {
      thresholds[index] = (byte) table[index];
    }
  }

  @Override
  void load(int block, long[] bits, int shift) {
    for (int index = 0; index < bits.length * LANES; index++) {
      int value = spinIn(bits[index / LANES] >>> shift, index % LANES);
      blocks[block][index + mirror] = (byte) -value;
      blocks[block][index] = (byte) value;
    }
  }

  @Override
  void sweep(int block, int randomState) {
    byte[] spins = blocks[block];
    for (int spin = 0; spin < biases.length; spin++) {
      randomState = MetropolisThresholds.nextRandomState(randomState);
      sumField(spins, spin);
      flip(spins, spin * LANES, MetropolisThresholds.offset(randomState) + block * LANES);
    }
  }

  private void sumField(byte[] spins, int spin) {
    ByteVector sum = ByteVector.broadcast(SPECIES, (byte) biases[spin]);
    for (int link = starts[spin], end = starts[spin + 1]; link < end; link += GROUP) {
      ByteVector front = row(spins, rows[link]).add(row(spins, rows[link + 1]));
      ByteVector backward = row(spins, rows[link + 2]).add(row(spins, rows[link + 3]));
      sum = sum.add(front.add(backward));
    }
    sum.intoArray(field, 0);
  }

  private void flip(byte[] spins, int own, int threshold) {
    ByteVector old = row(spins, own);
    ByteVector fields = row(field, 0);
    ByteVector cost = fields.blend(fields.neg(), old.compare(VectorOperators.GT, (byte) 0));
    ByteVector now =
        old.blend(old.neg(), cost.compare(VectorOperators.LE, row(thresholds, threshold)));
    now.neg().intoArray(spins, own + mirror);
    now.intoArray(spins, own);
  }

  private static ByteVector row(byte[] lanes, int start) {
    return ByteVector.fromArray(SPECIES, lanes, start);
  }

  @Override
  void addTwiceTheEnergy(int block, int spin, long[] sums) {
    sumField(blocks[block], spin);
    for (int lane = 0; lane < LANES; lane++) {
      sums[lane] += (long) blocks[block][spin * LANES + lane] * (field[lane] + biases[spin]);
    }
  }

  @Override
  public boolean isUp(int replica, int spin) {
    return blocks[replica / LANES][spin * LANES + replica % LANES] > 0;
  }
}
