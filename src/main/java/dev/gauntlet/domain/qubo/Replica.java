package dev.gauntlet.domain.qubo;

import java.util.function.IntPredicate;
import java.util.random.RandomGenerator;

/** One state of an {@link Ising} model, with its fields and energy kept up to date flip by flip. */
public final class Replica {
  private final Ising model;
  private final byte[] spins;
  private final int[] fields;
  private long energy;

  /** Starts with all spins up. */
  Replica(Ising model) {
    this.model = model;
    spins = new byte[model.size];
    fields = new int[model.size];
    load(spin -> true);
  }

  public static Replica random(Ising model, RandomGenerator random) {
    Replica replica = new Replica(model);
    replica.load(spin -> random.nextLong() < 0);
    return replica;
  }

  /** Takes on a state, which is asked for spin by spin, in order. */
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

  /** -1 or +1. */
  public int spin(int spin) {
    return spins[spin];
  }

  boolean isUp(int spin) {
    return spins[spin] > 0;
  }

  public long energy() {
    return energy;
  }

  /** Half of what flipping a spin would add to the energy. */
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

  /** Offers each spin a flip, in order, as lane {@code lane} of a vector sweep would. */
  public void sweep(Thresholds thresholds, int lane, int dice) {
    int[] table = thresholds.table();
    for (int spin = 0; spin < spins.length; spin++) {
      dice = Thresholds.roll(dice);
      if (cost(spin) <= table[Thresholds.place(dice) + lane]) {
        flip(spin);
      }
    }
  }

  /** Makes each flip that gains, in one pass over the spins. Returns whether there was any. */
  boolean descend() {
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
