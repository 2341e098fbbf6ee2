package dev.gauntlet.domain.qubo;

import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Stream;

/** Replicas swept one after another. Each caches its fields, so only a flip touches the links. */
final class ScalarEnsemble implements Ensemble {
  private final List<Replica> replicas;
  private Thresholds thresholds;

  ScalarEnsemble(Ising model, int count) {
    replicas = Stream.generate(() -> new Replica(model)).limit(count).toList();
    thresholds = new Thresholds(count, 0);
  }

  @Override
  public int size() {
    return replicas.get(0).size();
  }

  @Override
  public void warmUp() {
    // The worker's own warm-up is enough for plain loops.
  }

  @Override
  public void load(IntFunction<long[]> bitsOfGroup) {
    for (int first = 0; first < replicas.size(); first += Long.SIZE) {
      long[] bits = bitsOfGroup.apply(first / Long.SIZE);
      for (int replica = first; replica < Math.min(first + Long.SIZE, replicas.size()); replica++) {
        long bit = 1L << (replica - first);
        replicas.get(replica).load(spin -> (bits[spin] & bit) != 0);
      }
    }
  }

  @Override
  public void use(Thresholds thresholds) {
    this.thresholds = thresholds;
  }

  @Override
  public void sweep(int dice) {
    for (int replica = 0; replica < replicas.size(); replica++) {
      replicas.get(replica).sweep(thresholds, replica, dice);
    }
  }

  @Override
  public long[] energies() {
    return replicas.stream().mapToLong(Replica::energy).toArray();
  }

  @Override
  public boolean isUp(int replica, int spin) {
    return replicas.get(replica).isUp(spin);
  }
}
