package dev.gauntlet.domain.qubo.kernel;

import dev.gauntlet.api.Sense;
import dev.gauntlet.api.qubo.Qubo;
import java.util.Arrays;
import java.util.List;
import java.util.function.DoublePredicate;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * The form of an instance that the heuristic solvers use. The energy to minimise is the sum of h(i)
 * s(i) plus the sum of J(i, j) s(i) s(j), where each spin s is -1 or +1. The weights are integers
 * with no common factor, so incremental updates never gather rounding errors.
 *
 * <p>The <i>field</i> on spin i is h(i) plus the sum of J(i, j) s(j). The <i>cost</i> of flipping
 * it is -s(i) times the field, which is half of the change in energy.
 *
 * <p>Weights are scaled by a power of ten if that makes them all integers and every field fits in
 * 30 bits. Otherwise they are rounded so that the largest field fits. The judge uses the true
 * weights.
 */
public final class IsingModel {
  private static final int MAX_FIELD = 1 << 29;

  public final int size;

  /** The linear weight h of each spin. */
  public final int[] biases;

  /** The links of spin i are those from {@code starts[i]} up to {@code starts[i + 1]}. */
  final int[] starts;

  /** The spin at the far end of each link. A coupler is a link from each of its ends. */
  public final int[] neighbours;

  /** The coupling J of each link. */
  final int[] weights;

  private final double energyUnit;
  private final boolean losesWeights;
  private final int maxField;

  private IsingModel(Qubo qubo, double[] realBiases, double couplerFactor, double scale) {
    size = qubo.size();
    biases = DoubleStream.of(realBiases).mapToInt(bias -> (int) Math.round(bias * scale)).toArray();
    int[] rounded =
        IntStream.range(0, qubo.couplers())
            .map(coupler -> (int) Math.round(qubo.weight(coupler) * couplerFactor * scale))
            .toArray();
    int factor = commonFactor(biases, rounded);
    energyUnit = factor / scale;
    long lostCouplers =
        IntStream.range(0, rounded.length)
            .filter(coupler -> rounded[coupler] == 0 && qubo.weight(coupler) != 0)
            .count();
    double linearScale = qubo.vartype() == Qubo.Vartype.BINARY ? scale / 2 : scale;
    long lostLinear =
        IntStream.range(0, size)
            .mapToDouble(qubo::linear)
            .filter(weight -> weight != 0 && Math.abs(weight * linearScale) < 0.5)
            .count();
    losesWeights = lostCouplers > rounded.length / 1000 || lostLinear > size / 1000;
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
      int forward = next[qubo.first(coupler)]++;
      int backward = next[qubo.second(coupler)]++;
      neighbours[forward] = qubo.second(coupler);
      neighbours[backward] = qubo.first(coupler);
      weights[forward] = rounded[coupler] / factor;
      weights[backward] = weights[forward];
    }
    maxField = findMaxField();
  }

  /** Makes a model from its links. The weights are divided by their common factor, in place. */
  IsingModel(int[] biases, int[] starts, int[] neighbours, int[] weights, double energyUnit) {
    size = biases.length;
    int factor = commonFactor(biases, weights);
    Arrays.setAll(biases, spin -> biases[spin] / factor);
    Arrays.setAll(weights, link -> weights[link] / factor);
    this.biases = biases;
    this.starts = starts;
    this.neighbours = neighbours;
    this.weights = weights;
    this.energyUnit = energyUnit * factor;
    losesWeights = false;
    maxField = findMaxField();
  }

  /**
   * Converts an instance in linear time. A binary variable x becomes the spin s with x = (1 + s) /
   * 2.
   */
  public static IsingModel of(Qubo qubo) {
    double sign = qubo.sense() == Sense.MIN ? 1 : -1;
    boolean binary = qubo.vartype() == Qubo.Vartype.BINARY;
    double couplerFactor = binary ? sign / 4 : sign;
    double[] biases = new double[qubo.size()];
    double[] couplerSums = new double[qubo.size()];
    Arrays.setAll(biases, spin -> qubo.linear(spin) * (binary ? sign / 2 : sign));
    for (int coupler = 0; coupler < qubo.couplers(); coupler++) {
      double weight = qubo.weight(coupler) * couplerFactor;
      biases[qubo.first(coupler)] += binary ? weight : 0;
      biases[qubo.second(coupler)] += binary ? weight : 0;
      couplerSums[qubo.first(coupler)] += Math.abs(weight);
      couplerSums[qubo.second(coupler)] += Math.abs(weight);
    }
    double maxField =
        IntStream.range(0, biases.length)
            .mapToDouble(spin -> Math.abs(biases[spin]) + couplerSums[spin])
            .max()
            .orElse(0);
    double maxScale = Math.min(MAX_FIELD / maxField, Double.MAX_VALUE);
    double scale =
        DoubleStream.iterate(4, each -> each <= maxScale, each -> 10 * each)
            .filter(each -> makesWhole(each, qubo))
            .findFirst()
            .orElse(maxScale);
    return new IsingModel(qubo, biases, couplerFactor, scale);
  }

  /**
   * Whether a scale makes every weight a multiple of 4. The conversion from binary variables to
   * spins divides by 4.
   */
  private static boolean makesWhole(double scale, Qubo qubo) {
    DoublePredicate isWhole =
        weight ->
            Math.abs(weight * scale / 4 - Math.rint(weight * scale / 4))
                <= 1e-12 * Math.abs(weight * scale);
    return IntStream.range(0, qubo.couplers()).mapToDouble(qubo::weight).allMatch(isWhole)
        && IntStream.range(0, qubo.size()).mapToDouble(qubo::linear).allMatch(isWhole);
  }

  private static int commonFactor(int[] biases, int[] weights) {
    int factor = 0;
    for (int[] values : List.of(biases, weights)) {
      for (int index = 0; index < values.length && factor != 1; index++) {
        factor = gcd(values[index], factor);
      }
    }
    return Math.max(1, factor);
  }

  private static int gcd(int one, int other) {
    return other == 0 ? Math.abs(one) : gcd(other, one % other);
  }

  /**
   * Returns whether rounding has turned too many weights into 0. That is so if it has lost more
   * than one in a thousand of the couplers, or more than one linear weight per thousand variables.
   */
  public boolean losesWeights() {
    return losesWeights;
  }

  /** The change in the instance's objective that equals one unit of energy. */
  public double energyUnit() {
    return energyUnit;
  }

  /** The largest absolute value that any field can reach. */
  public int maxField() {
    return maxField;
  }

  private int findMaxField() {
    return IntStream.range(0, size).map(this::maxField).max().orElse(0);
  }

  /** The largest absolute value that the field on a spin can reach. */
  int maxField(int spin) {
    int field = Math.abs(biases[spin]);
    for (int link = starts[spin]; link < starts[spin + 1]; link++) {
      field += Math.abs(weights[link]);
    }
    return field;
  }

  /** The spins whose field may overflow a byte, in order. */
  int[] hubs() {
    return IntStream.range(0, size).filter(spin -> maxField(spin) > Byte.MAX_VALUE).toArray();
  }

  /** Whether flipping all spins leaves the energy unchanged. */
  public boolean isSymmetric() {
    return IntStream.of(biases).allMatch(bias -> bias == 0);
  }
}
