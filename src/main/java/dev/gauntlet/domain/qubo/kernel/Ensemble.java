package dev.gauntlet.domain.qubo.kernel;

import java.util.function.IntFunction;
import java.util.random.RandomGenerator;
import java.util.stream.LongStream;

/**
 * Several replicas (independent states) of one model, which take their Metropolis sweeps together.
 * All implementations give identical results.
 */
public interface Ensemble {
  /**
   * The smallest number of replicas that use a vector kernel. With fewer, most lanes would be idle,
   * and scalar code is faster.
   */
  int MIN_REPLICAS_FOR_VECTORS = 3;

  /**
   * Creates a vector ensemble if that is wanted, available and faster, and a scalar one otherwise.
   */
  static Ensemble of(IsingModel model, int replicas, boolean wantsVectors) {
    boolean hasVectorApi = ModuleLayer.boot().findModule("jdk.incubator.vector").isPresent();
    return wantsVectors
            && hasVectorApi
            && replicas >= MIN_REPLICAS_FOR_VECTORS
            && VectorEnsemble.hasHardwareSupport()
        ? VectorEnsemble.of(model, replicas)
        : new ScalarEnsemble(model, replicas);
  }

  /** The number of spins in each replica. */
  int size();

  /** Runs sweeps until the JIT has compiled them. */
  void warmUp();

  /**
   * Sets all spins of all replicas.
   *
   * @param bitsOfGroup gives the spins of each group of 64 replicas, as one long per spin with one
   *     bit per replica
   */
  void load(IntFunction<long[]> bitsOfGroup);

  /** Sets all spins at random. */
  default void randomise(RandomGenerator random) {
    load(group -> LongStream.generate(random::nextLong).limit(size()).toArray());
  }

  /** Sets the acceptance thresholds for the following sweeps. */
  void setThresholds(MetropolisThresholds thresholds);

  /**
   * Applies the Metropolis test once to each spin of each replica.
   *
   * @param randomState seeds the choice of thresholds
   */
  void sweep(int randomState);

  /** The energy of each replica. */
  long[] energies();

  /** Whether a spin of a replica is +1. */
  boolean isUp(int replica, int spin);
}
