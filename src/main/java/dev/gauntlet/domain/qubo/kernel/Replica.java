package dev.gauntlet.domain.qubo.kernel;

import java.util.function.IntPredicate;
import java.util.random.RandomGenerator;

/**
 * One state of an {@link IsingModel} model, with its fields and energy kept up to date flip by
 * flip.
 */
public final class Replica {
  private final IsingModel model;
  private final byte[] spins;
  private final int[] fields;
  private long energy;

  /** Starts with all spins up. */
  Replica(IsingModel model) {
    this.model = model;
    spins = new byte[model.size];
    fields = new int[model.size];
    load(spin -> true);
  }

  public static Replica random(IsingModel model, RandomGenerator random) {
    Replica replica = new Replica(model);
    replica.load(spin -> random.nextLong() < 0);
    return replica;
  }

  /**
   * Sets all spins, and recomputes the fields and the energy. It calls {@code isUp} once per spin,
   * in order.
   */
  public void load(IntPredicate isUp) {
    for (int spin = 0; spin < spins.length; spin++) {
      spins[spin] = (byte) (isUp.test(spin) ? 1 : -1);
    }
    long twice = 0;
    for (int spin = 0; spin < spins.length; spin++) {
      int field = model.biases[spin];
      for (int link = model.starts[spin]; link < model.starts[spin + 1]; link++) {
        field += model.weights[link] * spins[model.neighbours[link]];
      }
      fields[spin] = field;
      twice += spins[spin] * ((long) field + model.biases[spin]);
    }
    energy = twice / 2;
  }

  /** The value of a spin: -1 or +1. */
  public int spin(int spin) {
    return spins[spin];
  }

  public boolean isUp(int spin) {
    return spins[spin] > 0;
  }

  public long energy() {
    return energy;
  }

  /** The cost of flipping a spin, which is half of the change in energy. */
  public int cost(int spin) {
    return -spins[spin] * fields[spin];
  }

  public void flip(int spin) {
    energy += 2L * cost(spin);
    int step = -2 * spins[spin];
    spins[spin] = (byte) -spins[spin];
    int[] neighbours = model.neighbours;
    int[] weights = model.weights;
    for (int link = model.starts[spin], end = model.starts[spin + 1]; link < end; link++) {
      fields[neighbours[link]] += step * weights[link];
    }
  }

  /**
   * Applies the Metropolis test to each spin in order. It reads the same thresholds as this lane of
   * a vector kernel.
   */
  public void sweep(MetropolisThresholds thresholds, int lane, int randomState) {
    int[] table = thresholds.table();
    for (int index = 0; index < thresholds.tiers().size(); index++) {
      Tier tier = thresholds.tiers().get(index);
      int first = thresholds.startOf(index) + lane;
      for (int spin = tier.from(), to = tier.to(); spin < to; spin++) {
        randomState = MetropolisThresholds.nextRandomState(randomState);
        if (cost(spin) <= table[first + MetropolisThresholds.offset(randomState)]) {
          flip(spin);
        }
      }
    }
  }

  /**
   * Makes one pass over the spins, and flips each one that lowers the energy. Returns whether any
   * spin flipped.
   */
  public boolean descend() {
    long before = energy;
    for (int spin = 0; spin < spins.length; spin++) {
      if (cost(spin) < 0) {
        flip(spin);
      }
    }
    return energy < before;
  }

  public int size() {
    return spins.length;
  }
}
