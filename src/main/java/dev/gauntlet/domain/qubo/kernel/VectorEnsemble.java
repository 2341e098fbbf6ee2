package dev.gauntlet.domain.qubo.kernel;

import java.util.SplittableRandom;
import java.util.concurrent.locks.LockSupport;
import java.util.function.IntFunction;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import jdk.incubator.vector.IntVector;

/**
 * The base class of the SIMD kernels, which keep one replica in each vector lane. A <i>block</i> is
 * a group of as many replicas as a vector has lanes. It stores one <i>row</i> of lanes for each
 * spin.
 */
public abstract class VectorEnsemble implements Ensemble {
  private static final long MAX_WARM_UP_NANOS = 10_000_000_000L;

  /**
   * The time per spin below which a sweep counts as compiled. Interpreted vector code is many times
   * slower.
   */
  private static final long COMPILED_NANOS_PER_SPIN = 100;

  private final IsingModel model;
  private final int replicas;
  private final int lanes;
  private MetropolisThresholds thresholds;

  VectorEnsemble(IsingModel model, int replicas, int lanes) {
    this.model = model;
    this.replicas = replicas;
    this.lanes = lanes;
    thresholds = new MetropolisThresholds(replicas, model);
  }

  /** Whether the processor has vector instructions. Without them, the Vector API is very slow. */
  static boolean hasHardwareSupport() {
    return IntVector.SPECIES_PREFERRED.vectorBitSize() >= 128;
  }

  static Ensemble of(IsingModel model, int replicas) {
    return switch (LaneWidth.of(model)) {
      case BYTE -> new ByteEnsemble(model, replicas);
      case SHORT -> new ShortEnsemble(model, replicas);
      case INT -> new IntEnsemble(model, replicas);
    };
  }

  /**
   * Sets the spins of a block from one long per spin. Bit {@code shift + k} is the spin in lane k.
   */
  abstract void load(int block, long[] bits, int shift);

  /** Copies the table of thresholds into the type of the lanes. */
  abstract void setThresholds(int[] table);

  /**
   * Sweeps a range of spins, and returns the new random state.
   *
   * @param threshold the index in the table to which the random offsets are added
   */
  abstract int sweep(int block, int from, int to, int threshold, int randomState);

  /**
   * Adds s(i) (field(i) + h(i)) to the sum of each lane. Over all spins, that gives twice the
   * energy.
   */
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

    thresholds.resample(model.maxField() / 20.0, random);
    setThresholds(thresholds);
    randomise(random);
    long deadline = System.nanoTime() + MAX_WARM_UP_NANOS;
    for (int fastSweeps = 0; fastSweeps < 200 && System.nanoTime() < deadline; ) {
      long start = System.nanoTime();
      sweep(0, 0, model.size, 0, random.nextInt());
      fastSweeps += System.nanoTime() - start < COMPILED_NANOS_PER_SPIN * model.size ? 1 : 0;
      LockSupport.parkNanos(System.nanoTime() - start); // Leaves the core to the JIT for a while.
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
  public final void setThresholds(MetropolisThresholds source) {
    thresholds = source;
    setThresholds(source.table());
  }

  @Override
  public final void sweep(int randomState) {
    for (int block = 0; block < blocks(); block++) {
      int state = randomState;
      for (int index = 0; index < thresholds.tiers().size(); index++) {
        Tier tier = thresholds.tiers().get(index);
        state =
            sweep(block, tier.from(), tier.to(), thresholds.startOf(index) + block * lanes, state);
      }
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
