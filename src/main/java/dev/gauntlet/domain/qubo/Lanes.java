package dev.gauntlet.domain.qubo;

import java.util.SplittableRandom;
import java.util.concurrent.locks.LockSupport;
import java.util.function.IntFunction;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import jdk.incubator.vector.IntVector;

/**
 * Replicas in the lanes of vectors: what the kernels for bytes, shorts and ints share. A block is
 * as many replicas as a vector has lanes, and has a row of lanes for each spin.
 */
abstract class Lanes implements Ensemble {
  private static final long LONGEST_WARM_UP_NANOS = 10_000_000_000L;

  /** On a stand-in, vector code is many times slower than this until the JIT has compiled it. */
  private static final long COMPILED_NANOS_A_SPIN = 100;

  private final Ising model;
  private final int replicas;
  private final int lanes;

  Lanes(Ising model, int replicas, int lanes) {
    this.model = model;
    this.replicas = replicas;
    this.lanes = lanes;
  }

  /** Whether the JIT has vector instructions to compile to. Without them lanes are very slow. */
  static boolean pays() {
    return IntVector.SPECIES_PREFERRED.vectorBitSize() >= 128;
  }

  static Ensemble of(Ising model, int replicas) {
    return switch (LaneWidth.of(model)) {
      case BYTE -> new ByteLanes(model, replicas);
      case SHORT -> new ShortLanes(model, replicas);
      case INT -> new IntLanes(model, replicas);
    };
  }

  /** Sets the spins of a block from a long for each spin, whose bit {@code shift} is for lane 0. */
  abstract void load(int block, long[] bits, int shift);

  abstract void sweep(int block, int dice);

  /** Adds, for each lane, a spin times the sum of its field and its bias. */
  abstract void addTwiceTheEnergy(int block, int spin, long[] sums);

  static int spinIn(long bits, int lane) {
    return 2 * (int) ((bits >>> lane) & 1) - 1;
  }

  final int blocks() {
    return (replicas + lanes - 1) / lanes;
  }

  @Override
  public final int size() {
    return model.size;
  }

  @Override
  public final void warmUp() {
    RandomGenerator random = new SplittableRandom(1);
    Thresholds thresholds = new Thresholds(replicas, model.strongestField());
    thresholds.draw(model.strongestField() / 20.0, random);
    use(thresholds);
    shuffle(random);
    long deadline = System.nanoTime() + LONGEST_WARM_UP_NANOS;
    for (int fastSweeps = 0; fastSweeps < 200 && System.nanoTime() < deadline; ) {
      long start = System.nanoTime();
      sweep(0, random.nextInt());
      fastSweeps += System.nanoTime() - start < COMPILED_NANOS_A_SPIN * model.size ? 1 : 0;
      LockSupport.parkNanos(System.nanoTime() - start); // The compiler may need this core.
    }
  }

  @Override
  public final void load(IntFunction<long[]> bitsOfGroup) {
    long[] bits = {};
    for (int block = 0; block < blocks(); block++) {
      int shift = block * lanes % Long.SIZE;
      if (shift == 0) {
        bits = bitsOfGroup.apply(block * lanes / Long.SIZE);
      }
      load(block, bits, shift);
    }
  }

  @Override
  public final void sweep(int dice) {
    for (int block = 0; block < blocks(); block++) {
      sweep(block, dice);
    }
  }

  @Override
  public final long[] energies() {
    return IntStream.range(0, blocks())
        .mapToObj(this::twiceTheEnergies)
        .flatMapToLong(LongStream::of)
        .limit(replicas)
        .map(twice -> twice / 2)
        .toArray();
  }

  private long[] twiceTheEnergies(int block) {
    long[] sums = new long[lanes];
    for (int spin = 0; spin < model.size; spin++) {
      addTwiceTheEnergy(block, spin, sums);
    }
    return sums;
  }
}
