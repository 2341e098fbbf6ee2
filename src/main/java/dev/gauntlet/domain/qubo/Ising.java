package dev.gauntlet.domain.qubo;

import dev.gauntlet.api.Sense;
import dev.gauntlet.api.qubo.Qubo;
import java.util.Arrays;
import java.util.function.DoublePredicate;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * An instance as the heuristic solvers see it: minimise the energy, the sum of h(i) s(i) and of
 * J(i, j) s(i) s(j), over spins of -1 and +1. The weights are whole numbers with no common factor,
 * so every path through a solver is exact and none drifts.
 *
 * <p>The <i>field</i> on a spin is h(i) plus the sum of J(i, j) s(j). The <i>cost</i> of a flip is
 * -s(i) times the field, which is half of what it adds to the energy. Weights that no short decimal
 * scale makes whole are rounded to 30 bits of the strongest field; the judge sees the true ones.
 */
public final class Ising {
  private static final int STRONGEST_FIELD = 1 << 29;

  public final int size;

  /** h, by spin. */
  final int[] biases;

  /** The links of spin i are those from {@code starts[i]} up to {@code starts[i + 1]}. */
  final int[] starts;

  /** The spin at the far end of each link. A coupler is a link from each of its ends. */
  public final int[] neighbours;

  /** J, by link. */
  final int[] weights;

  private final double unit;
  private final boolean losesWeights;

  private Ising(Qubo qubo, double[] realBiases, double couplerFactor, double scale) {
    size = qubo.size();
    biases = DoubleStream.of(realBiases).mapToInt(bias -> (int) Math.round(bias * scale)).toArray();
    int[] rounded =
        IntStream.range(0, qubo.couplers())
            .map(coupler -> (int) Math.round(qubo.weight(coupler) * couplerFactor * scale))
            .toArray();
    int factor =
        Math.max(
            1, IntStream.concat(IntStream.of(biases), IntStream.of(rounded)).reduce(0, Ising::gcd));
    unit = factor / scale;
    losesWeights =
        IntStream.range(0, rounded.length)
                .filter(coupler -> rounded[coupler] == 0 && qubo.weight(coupler) != 0)
                .count()
            > rounded.length / 1000;
    Arrays.setAll(biases, spin -> biases[spin] / factor);
    starts = new int[size + 1];
    for (int coupler = 0; coupler < rounded.length; coupler++) {
      starts[qubo.first(coupler) + 1]++;
      starts[qubo.second(coupler) + 1]++;
    }
    for (int spin = 0; spin < size; spin++) {
      starts[spin + 1] += starts[spin];
    }
    neighbours = new int[starts[size]];
    weights = new int[starts[size]];
    int[] next = starts.clone();
    for (int coupler = 0; coupler < rounded.length; coupler++) {
      int forth = next[qubo.first(coupler)]++;
      int back = next[qubo.second(coupler)]++;
      neighbours[forth] = qubo.second(coupler);
      neighbours[back] = qubo.first(coupler);
      weights[forth] = rounded[coupler] / factor;
      weights[back] = weights[forth];
    }
  }

  /** Converts an instance, in linear time. A binary variable is (1 + s) / 2. */
  public static Ising of(Qubo qubo) {
    double sign = qubo.sense() == Sense.MIN ? 1 : -1;
    boolean binary = qubo.vartype() == Qubo.Vartype.BINARY;
    double couplerFactor = binary ? sign / 4 : sign;
    double[] biases = new double[qubo.size()];
    double[] pulls = new double[qubo.size()];
    Arrays.setAll(biases, spin -> qubo.linear(spin) * (binary ? sign / 2 : sign));
    for (int coupler = 0; coupler < qubo.couplers(); coupler++) {
      double weight = qubo.weight(coupler) * couplerFactor;
      biases[qubo.first(coupler)] += binary ? weight : 0;
      biases[qubo.second(coupler)] += binary ? weight : 0;
      pulls[qubo.first(coupler)] += Math.abs(weight);
      pulls[qubo.second(coupler)] += Math.abs(weight);
    }
    double strongest =
        IntStream.range(0, biases.length)
            .mapToDouble(spin -> Math.abs(biases[spin]) + pulls[spin])
            .max()
            .orElse(0);
    double finest = Math.min(STRONGEST_FIELD / strongest, Double.MAX_VALUE);
    double scale =
        DoubleStream.iterate(4, each -> each <= finest, each -> 10 * each)
            .filter(each -> makesWhole(each, qubo))
            .findFirst()
            .orElse(finest);
    return new Ising(qubo, biases, couplerFactor, scale);
  }

  /** A scale has a factor 4 to spare, for the change to spins. */
  private static boolean makesWhole(double scale, Qubo qubo) {
    DoublePredicate isWhole =
        weight ->
            Math.abs(weight * scale / 4 - Math.rint(weight * scale / 4))
                <= 1e-12 * Math.abs(weight * scale);
    return IntStream.range(0, qubo.couplers()).mapToDouble(qubo::weight).allMatch(isWhole)
        && IntStream.range(0, qubo.size()).mapToDouble(qubo::linear).allMatch(isWhole);
  }

  private static int gcd(int one, int other) {
    return other == 0 ? Math.abs(one) : gcd(other, one % other);
  }

  /** Whether more than a stray coupler has been rounded to nothing. */
  boolean losesWeights() {
    return losesWeights;
  }

  /** What one unit of energy is in the instance's own objective. */
  double unit() {
    return unit;
  }

  /** The largest size that a field can have. */
  public int strongestField() {
    int strongest = 0;
    for (int spin = 0; spin < size; spin++) {
      int field = Math.abs(biases[spin]);
      for (int link = starts[spin]; link < starts[spin + 1]; link++) {
        field += Math.abs(weights[link]);
      }
      strongest = Math.max(strongest, field);
    }
    return strongest;
  }
}
