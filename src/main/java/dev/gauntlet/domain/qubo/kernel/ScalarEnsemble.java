package dev.gauntlet.domain.qubo.kernel;

import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Stream;

/** The ensemble without vector instructions. It sweeps its replicas one after another. */
final class ScalarEnsemble implements Ensemble {
  private final List<Replica> replicas;
  private MetropolisThresholds thresholds;

  ScalarEnsemble(IsingModel model, int count) {
    replicas = Stream.generate(() -> new Replica(model)).limit(count).toList();
    thresholds = new MetropolisThresholds(count, model);
  }

  @Override
  public int size() {
    return replicas.get(0).size();
  }

  @Override
  public void warmUp() {
    // Scalar loops need no warm-up beyond the one that the worker does.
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
  public void setThresholds(MetropolisThresholds thresholds) {
    this.thresholds = thresholds;
  }

  @Override
  public void sweep(int randomState) {
    for (int replica = 0; replica < replicas.size(); replica++) {
      replicas.get(replica).sweep(thresholds, replica, randomState);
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
