package dev.gauntlet.domain.qubo;

import java.util.Arrays;
import java.util.stream.IntStream;
import jdk.incubator.vector.ByteVector;
import jdk.incubator.vector.VectorOperators;
import jdk.incubator.vector.VectorSpecies;

/**
 * Lanes of bytes, for couplers of 1 and -1. With equal weights and so many lanes, nearly every spin
 * flips in one of them. So fields are not cached: a sweep adds up the neighbours' rows, which takes
 * no store, no product and no branch. A link of weight -1 leads to a mirror row of opposite spins,
 * and the links of a spin are padded with a row of zeros to a multiple of four.
 */
final class ByteLanes extends Lanes {
  private static final VectorSpecies<Byte> SPECIES = ByteVector.SPECIES_PREFERRED;
  private static final int LANES = SPECIES.length();
  private static final int GROUP = 4;

  private final int[] biases;
  private final int[] starts;
  private final int[] rows;

  /** How far a mirror row is from its spin's own; 0 if none is needed. */
  private final int mirror;

  private final byte[][] blocks;

  /** The field on one spin. It goes through memory, as a vector returned may be boxed. */
  private final byte[] field = new byte[LANES];

  private byte[] thresholds = new byte[0];

  ByteLanes(Ising model, int replicas) {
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
      for (int link = model.starts[spin], place = starts[spin];
          link < model.starts[spin + 1];
          link++, place++) {
        int weight = model.weights[link];
        rows[place] =
            weight == 0 ? zeros : model.neighbours[link] * LANES + (weight < 0 ? mirror : 0);
      }
    }
  }

  @Override
  public void use(Thresholds drawn) {
    int[] table = drawn.table();
    if (thresholds.length != table.length) {
      thresholds = new byte[table.length];
    }
    for (int place = 0; place < table.length; place++) {
      thresholds[place] = (byte) table[place];
    }
  }

  @Override
  void load(int block, long[] bits, int shift) {
    for (int place = 0; place < bits.length * LANES; place++) {
      int value = spinIn(bits[place / LANES] >>> shift, place % LANES);
      blocks[block][place + mirror] = (byte) -value;
      blocks[block][place] = (byte) value;
    }
  }

  @Override
  void sweep(int block, int dice) {
    byte[] spins = blocks[block];
    for (int spin = 0; spin < biases.length; spin++) {
      dice = Thresholds.roll(dice);
      addUpField(spins, spin);
      flip(spins, spin * LANES, Thresholds.place(dice) + block * LANES);
    }
  }

  private void addUpField(byte[] spins, int spin) {
    ByteVector sum = ByteVector.broadcast(SPECIES, (byte) biases[spin]);
    for (int link = starts[spin], end = starts[spin + 1]; link < end; link += GROUP) {
      ByteVector front = row(spins, rows[link]).add(row(spins, rows[link + 1]));
      ByteVector back = row(spins, rows[link + 2]).add(row(spins, rows[link + 3]));
      sum = sum.add(front.add(back));
    }
    sum.intoArray(field, 0);
  }

  private void flip(byte[] spins, int own, int threshold) {
    ByteVector old = row(spins, own);
    ByteVector pull = row(field, 0);
    ByteVector cost = pull.blend(pull.neg(), old.compare(VectorOperators.GT, (byte) 0));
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
    addUpField(blocks[block], spin);
    for (int lane = 0; lane < LANES; lane++) {
      sums[lane] += (long) blocks[block][spin * LANES + lane] * (field[lane] + biases[spin]);
    }
  }

  @Override
  public boolean isUp(int replica, int spin) {
    return blocks[replica / LANES][spin * LANES + replica % LANES] > 0;
  }
}
