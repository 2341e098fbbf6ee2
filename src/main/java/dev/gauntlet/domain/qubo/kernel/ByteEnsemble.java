package dev.gauntlet.domain.qubo.kernel;

import java.util.Arrays;
import java.util.stream.IntStream;
import jdk.incubator.vector.ByteVector;
import jdk.incubator.vector.VectorOperators;
import jdk.incubator.vector.VectorSpecies;

/**
 * The vector kernel with 8-bit lanes, for models whose couplers are small.
 *
 * <p>With equal weights and this many lanes, nearly every spin flips in some lane, so caching the
 * fields would not pay. A sweep sums the rows of the neighbours instead, which needs no store,
 * multiplication or branch. A link of weight -1 points to a mirror row that holds the negated
 * spins. A link of weight w is repeated w times. The links of each spin are padded to a multiple of
 * four with links to a row of zeros.
 *
 * <p>A <i>hub</i> is a spin whose field may overflow a byte. Its links are summed in parts that fit
 * in a byte, and the parts are added up as ints.
 */
final class ByteEnsemble extends VectorEnsemble {
  private static final VectorSpecies<Byte> SPECIES = ByteVector.SPECIES_PREFERRED;
  private static final int LANES = SPECIES.length();
  private static final int GROUP = 4;

  private static final int LINKS_PER_PART = Byte.MAX_VALUE / GROUP * GROUP;

  /** Where the vector sweep stops: at each hub, and after the last spin. */
  private final int[] stops;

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

  /** The field on the current hub, by lane. */
  private final int[] wideField = new int[LANES];

  private byte[] thresholds = new byte[0];
  private int[] wideThresholds = new int[0];

  ByteEnsemble(IsingModel model, int replicas) {
    super(model, replicas, LANES);
    stops = IntStream.concat(IntStream.of(model.hubs()), IntStream.of(model.size)).toArray();
    biases = model.biases;
    int zeros = model.size * LANES;
    mirror = IntStream.of(model.weights).anyMatch(weight -> weight < 0) ? zeros + LANES : 0;
    blocks = new byte[blocks()][zeros + LANES + mirror];
    starts = new int[model.size + 1];
    for (int spin = 0; spin < model.size; spin++) {
      int links = model.maxField(spin) - Math.abs(biases[spin]);
      starts[spin + 1] = starts[spin] + (links + GROUP - 1) / GROUP * GROUP;
    }
    rows = new int[starts[model.size]];
    Arrays.fill(rows, zeros);
    for (int spin = 0; spin < model.size; spin++) {
      for (int link = model.starts[spin], index = starts[spin];
          link < model.starts[spin + 1];
          link++) {
        int weight = model.weights[link];
        int row = model.neighbours[link] * LANES + (weight < 0 ? mirror : 0);
        Arrays.fill(rows, index, index + Math.abs(weight), row);
        index += Math.abs(weight);
      }
    }
  }

  @Override
  void setThresholds(int[] table) {
    wideThresholds = table;
    if (thresholds.length != table.length) {
      thresholds = new byte[table.length];
    }
    for (int index = 0; index < table.length; index++) {
      thresholds[index] = (byte) Math.min(table[index], Byte.MAX_VALUE);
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
  int sweep(int block, int from, int to, int threshold, int randomState) {
    byte[] spins = blocks[block];
    // There is one call of the inner sweep. If the JIT inlined two, it would reach its limit on
    // size and box the vectors, which nearly halves the speed.
    for (int stop : stops) {
      if (from <= stop && from < to) {
        randomState = sweep(spins, from, Math.min(stop, to), threshold, randomState);
        if (stop < to) {
          randomState = MetropolisThresholds.nextRandomState(randomState);
          flipHub(spins, stop, threshold + MetropolisThresholds.offset(randomState));
        }
        from = stop + 1;
      }
    }
    return randomState;
  }

  /** Sweeps a range of spins that has no hub. */
  private int sweep(byte[] spins, int from, int to, int threshold, int randomState) {
    for (int spin = from; spin < to; spin++) {
      randomState = MetropolisThresholds.nextRandomState(randomState);
      sumField(spins, biases[spin], starts[spin], starts[spin + 1]);
      flip(spins, spin * LANES, threshold + MetropolisThresholds.offset(randomState));
    }
    return randomState;
  }

  private void sumField(byte[] spins, int bias, int first, int end) {
    ByteVector sum = ByteVector.broadcast(SPECIES, (byte) bias);
    for (int link = first; link < end; link += GROUP) {
      ByteVector front = row(spins, rows[link]).add(row(spins, rows[link + 1]));
      ByteVector backward = row(spins, rows[link + 2]).add(row(spins, rows[link + 3]));
      sum = sum.add(front.add(backward));
    }
    sum.intoArray(field, 0);
  }

  private void sumWideField(byte[] spins, int spin) {
    Arrays.fill(wideField, biases[spin]);
    for (int link = starts[spin]; link < starts[spin + 1]; link += LINKS_PER_PART) {
      sumField(spins, 0, link, Math.min(link + LINKS_PER_PART, starts[spin + 1]));
      for (int lane = 0; lane < LANES; lane++) {
        wideField[lane] += field[lane];
      }
    }
  }

  private void flipHub(byte[] spins, int hub, int threshold) {
    sumWideField(spins, hub);
    for (int lane = 0, own = hub * LANES; lane < LANES; lane++, own++) {
      byte old = spins[own];
      if (-old * wideField[lane] <= wideThresholds[threshold + lane]) {
        spins[own + mirror] = old;
        spins[own] = (byte) -old;
      }
    }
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
    sumWideField(blocks[block], spin);
    for (int lane = 0; lane < LANES; lane++) {
      sums[lane] += (long) blocks[block][spin * LANES + lane] * (wideField[lane] + biases[spin]);
    }
  }

  @Override
  public boolean isUp(int replica, int spin) {
    return blocks[replica / LANES][spin * LANES + replica % LANES] > 0;
  }
}
