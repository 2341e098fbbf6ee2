package dev.gauntlet.domain.qubo.kernel;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * Exact reduction of an {@link IsingModel}: it removes spins whose best value follows from their
 * neighbours, and adds their effect to the couplers that remain. A best state of the reduced model
 * expands to a best state of the original one.
 *
 * <p>A bias counts as a link to a spin that is always +1. Two rules apply:
 *
 * <ul>
 *   <li>A spin with a <i>dominant</i> link, which weighs as much as its other links together,
 *       always satisfies that link. So its other links move to that neighbour. This covers every
 *       spin with at most two links.
 *   <li>Any other spin with three links is replaced by three couplers between its neighbours (the
 *       star-triangle transformation). Their weights may be halves.
 * </ul>
 *
 * <p>Each pass takes linear time, and removes spins of which no two are neighbours. It sorts the
 * others by their strength, as {@link Tier#byStrength} needs.
 */
public final class Reduction {
  /** Passes stop when one would remove less than one spin in this many. */
  private static final int SPINS_PER_REMOVAL = 100;

  /** Halves double all weights, which slows the kernels. They must remove one spin in this many. */
  private static final int SPINS_PER_HALVING_REMOVAL = 50;

  private static final int MAX_HALVINGS = 2;

  private final List<Pass> passes = new ArrayList<>();
  private IsingModel reduced;

  /**
   * Reduces a model. {@code mayContinue} is asked after each pass, with the spins that are left.
   */
  public Reduction(IsingModel model, IntPredicate mayContinue) {
    reduced = model;
    int halvings = 0;
    while (true) {
      Pass pass =
          new Pass(reduced, halvings < MAX_HALVINGS && reduced.maxField() < Short.MAX_VALUE / 2);
      passes.add(pass);
      reduced = pass.reduce();
      halvings += pass.scale - 1;
      if (pass.removed.cardinality() <= reduced.size / SPINS_PER_REMOVAL
          || !mayContinue.test(reduced.size)) {
        return;
      }
    }
  }

  /** The reduced model, which may have no spins. */
  public IsingModel model() {
    return reduced;
  }

  /**
   * Extends a state of the reduced model to the original one, with each removed spin at its best.
   */
  public IntPredicate expand(IntPredicate isUp) {
    for (int pass = passes.size() - 1; pass >= 0; pass--) {
      boolean[] state = passes.get(pass).expand(isUp);
      isUp = spin -> state[spin];
    }
    return isUp;
  }

  private static final class Pass {
    private final IsingModel model;
    private final BitSet removed = new BitSet();

    /** The index of each kept spin in the reduced model. */
    private final int[] indices;

    /** The factor on all weights, which is 2 if halves would arise. */
    private int scale = 1;

    private int kept;

    Pass(IsingModel model, boolean mayHalve) {
      this.model = model;
      indices = new int[model.size + 1];
      boolean halves =
          mayHalve
              && IntStream.range(0, model.size).filter(this::needsHalves).count()
                  > model.size / SPINS_PER_HALVING_REMOVAL;
      BitSet besideRemoved = new BitSet();
      for (int spin = 0; spin < model.size; spin++) {
        if (!besideRemoved.get(spin) && canRemove(spin) && (halves || !needsHalves(spin))) {
          removed.set(spin);
          for (int link = model.starts[spin]; link < model.starts[spin + 1]; link++) {
            besideRemoved.set(model.neighbours[link]);
          }
          scale = needsHalves(spin) ? 2 : scale;
        }
      }
      long[] order =
          IntStream.range(0, model.size)
              .filter(spin -> !removed.get(spin))
              .mapToLong(spin -> ((long) model.maxField(spin) << Integer.SIZE) | spin)
              .sorted()
              .toArray();
      for (long key : order) {
        indices[(int) key] = kept++;
      }
      indices[model.size] = kept;
    }

    private boolean canRemove(int spin) {
      return isDominated(spin) || links(spin) == 3;
    }

    private boolean needsHalves(int spin) {
      return links(spin) == 3 && !isDominated(spin) && model.maxField(spin) % 2 != 0;
    }

    /** The number of a spin's links. A bias is the last one. */
    private int links(int spin) {
      return model.starts[spin + 1] - model.starts[spin] + (model.biases[spin] == 0 ? 0 : 1);
    }

    private int weight(int spin, int index) {
      int link = model.starts[spin] + index;
      return link < model.starts[spin + 1] ? model.weights[link] : model.biases[spin];
    }

    private int neighbour(int spin, int index) {
      int link = model.starts[spin] + index;
      return link < model.starts[spin + 1] ? model.neighbours[link] : model.size;
    }

    private int heaviestLink(int spin) {
      int heaviest = 0;
      for (int index = 1; index < links(spin); index++) {
        heaviest =
            Math.abs(weight(spin, index)) > Math.abs(weight(spin, heaviest)) ? index : heaviest;
      }
      return heaviest;
    }

    private boolean isDominated(int spin) {
      return 2 * Math.abs(weight(spin, heaviestLink(spin))) >= model.maxField(spin);
    }

    IsingModel reduce() {
      ModelBuilder builder = new ModelBuilder(kept, model.neighbours.length / 2 + model.size);
      for (int spin = 0; spin < model.size; spin++) {
        if (!removed.get(spin)) {
          copyLinks(spin, builder);
        } else if (isDominated(spin)) {
          moveLinks(spin, builder);
        } else {
          addTriangle(spin, builder);
        }
      }
      return builder.build(model.energyUnit() / scale);
    }

    private void copyLinks(int spin, ModelBuilder builder) {
      for (int index = 0; index < links(spin); index++) {
        int neighbour = neighbour(spin, index);
        if (neighbour > spin && !removed.get(neighbour)) {
          builder.add(indices[spin], indices[neighbour], scale * weight(spin, index));
        }
      }
    }

    private void moveLinks(int spin, ModelBuilder builder) {
      int dominant = heaviestLink(spin);
      int factor = -scale * Integer.signum(weight(spin, dominant));
      for (int index = 0; index < links(spin); index++) {
        builder.add(
            indices[neighbour(spin, dominant)],
            indices[neighbour(spin, index)],
            factor * weight(spin, index));
      }
    }

    /** Links of weights a, b and c give the coupler -sign(ab) (|a| + |b| - |c|) / 2. */
    private void addTriangle(int spin, ModelBuilder builder) {
      for (int third = 0; third < 3; third++) {
        int one = (third + 1) % 3;
        int other = (third + 2) % 3;
        int sign = -Integer.signum(weight(spin, one)) * Integer.signum(weight(spin, other));
        int twice = model.maxField(spin) - 2 * Math.abs(weight(spin, third));
        builder.add(
            indices[neighbour(spin, one)],
            indices[neighbour(spin, other)],
            sign * scale * twice / 2);
      }
    }

    boolean[] expand(IntPredicate isUp) {
      boolean[] state = new boolean[model.size];
      for (int spin = removed.nextClearBit(0);
          spin < model.size;
          spin = removed.nextClearBit(spin + 1)) {
        state[spin] = isUp.test(indices[spin]);
      }
      for (int spin = removed.nextSetBit(0); spin >= 0; spin = removed.nextSetBit(spin + 1)) {
        int field = model.biases[spin];
        for (int link = model.starts[spin]; link < model.starts[spin + 1]; link++) {
          field += state[model.neighbours[link]] ? model.weights[link] : -model.weights[link];
        }
        state[spin] = field < 0;
      }
      return state;
    }
  }
}
