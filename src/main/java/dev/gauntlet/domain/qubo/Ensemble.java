package dev.gauntlet.domain.qubo;

import java.util.function.IntFunction;
import java.util.random.RandomGenerator;
import java.util.stream.LongStream;

/** Replicas of one model that are swept together. All kinds do exactly the same. */
public interface Ensemble {
  /** Below this, replicas with cached fields are faster than a vector that is mostly idle. */
  int FEWEST_FOR_LANES = 3;

  static Ensemble of(Ising model, int replicas, boolean wantsLanes) {
    boolean hasLanes = ModuleLayer.boot().findModule("jdk.incubator.vector").isPresent();
    return wantsLanes && hasLanes && replicas >= FEWEST_FOR_LANES && Lanes.pays()
        ? Lanes.of(model, replicas)
        : new ScalarEnsemble(model, replicas);
  }

  /** The spins of a replica. */
  int size();

  /** Runs until the JIT has compiled the sweep. */
  void warmUp();

  /**
   * Sets all spins. It is given, for each 64 replicas in turn, a long for each spin with a bit for
   * each replica.
   */
  void load(IntFunction<long[]> bitsOfGroup);

  default void shuffle(RandomGenerator random) {
    load(group -> LongStream.generate(random::nextLong).limit(size()).toArray());
  }

  /** Takes the thresholds for the sweeps that follow. */
  void use(Thresholds thresholds);

  /** Offers each spin of each replica a flip. */
  void sweep(int dice);

  long[] energies();

  boolean isUp(int replica, int spin);
}
