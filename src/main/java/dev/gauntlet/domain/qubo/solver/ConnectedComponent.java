package dev.gauntlet.domain.qubo.solver;

import dev.gauntlet.api.Sense;
import dev.gauntlet.api.qubo.Constraint;
import dev.gauntlet.api.qubo.Qubo;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * A connected component of an instance: variables that couplers or constraints link, with those
 * couplers and constraints.
 */
final class ConnectedComponent {
  private final Qubo qubo;
  private final List<Integer> variables = new ArrayList<>();
  private final List<Integer> couplers = new ArrayList<>();
  private final List<Constraint> constraints = new ArrayList<>();

  private ConnectedComponent(Qubo qubo) {
    this.qubo = qubo;
  }

  /** Splits an instance into its components with union-find. */
  static List<ConnectedComponent> of(Qubo qubo) {
    int[] parents = IntStream.range(0, qubo.size()).toArray();
    int[] nonZeroCouplers =
        IntStream.range(0, qubo.couplers()).filter(coupler -> qubo.weight(coupler) != 0).toArray();
    for (int coupler : nonZeroCouplers) {
      join(parents, qubo.first(coupler), qubo.second(coupler));
    }
    List<Constraint> constraints =
        qubo.constraints().stream().filter(constraint -> !constraint.factors().isEmpty()).toList();
    constraints.forEach(
        constraint ->
            constraint
                .factors()
                .keySet()
                .forEach(variable -> join(parents, variable, anyVariable(constraint))));
    Map<Integer, ConnectedComponent> byRoot = new LinkedHashMap<>();
    IntFunction<ConnectedComponent> componentOf =
        variable ->
            byRoot.computeIfAbsent(root(parents, variable), key -> new ConnectedComponent(qubo));
    IntStream.range(0, qubo.size())
        .forEach(variable -> componentOf.apply(variable).variables.add(variable));
    IntStream.of(nonZeroCouplers)
        .forEach(coupler -> componentOf.apply(qubo.first(coupler)).couplers.add(coupler));
    constraints.forEach(
        constraint -> componentOf.apply(anyVariable(constraint)).constraints.add(constraint));
    return List.copyOf(byRoot.values());
  }

  private static int anyVariable(Constraint constraint) {
    return constraint.factors().keySet().iterator().next();
  }

  private static void join(int[] parents, int one, int other) {
    parents[root(parents, one)] = root(parents, other);
  }

  private static int root(int[] parents, int variable) {
    while (parents[variable] != variable) {
      parents[variable] = parents[parents[variable]];
      variable = parents[variable];
    }
    return variable;
  }

  int size() {
    return variables.size();
  }

  /**
   * Returns the component's part of the objective as a lower triangular matrix over binary
   * variables, to be minimised. Constant terms are dropped, and a spin s becomes 2x - 1.
   */
  double[][] weights() {
    double sign = qubo.sense() == Sense.MIN ? 1 : -1;
    boolean spins = qubo.vartype() == Qubo.Vartype.SPIN;
    double[][] weights = new double[size()][size()];
    for (int index = 0; index < size(); index++) {
      weights[index][index] = sign * (spins ? 2 : 1) * qubo.linear(variables.get(index));
    }
    couplers.forEach(
        coupler -> {
          int low = variables.indexOf(qubo.first(coupler));
          int high = variables.indexOf(qubo.second(coupler));
          double weight = sign * qubo.weight(coupler);
          weights[high][low] = (spins ? 4 : 1) * weight;
          weights[low][low] -= spins ? 2 * weight : 0;
          weights[high][high] -= spins ? 2 * weight : 0;
        });
    return weights;
  }

  /**
   * The component's weights as the instance gives them: the linear ones, then those of the
   * couplers.
   */
  double[] originalWeights() {
    return DoubleStream.concat(
            variables.stream().mapToDouble(qubo::linear),
            couplers.stream().mapToDouble(qubo::weight))
        .toArray();
  }

  /**
   * Returns the component's part of the objective without rounding, to be minimised.
   *
   * @param decimals the {@link #originalWeights} as decimal numbers
   */
  BigDecimal exactValue(BigDecimal[] decimals, boolean[] assignment) {
    int low = qubo.vartype() == Qubo.Vartype.SPIN ? -1 : 0;
    IntUnaryOperator valueOf = variable -> assignment[variable] ? 1 : low;
    BigDecimal sum = BigDecimal.ZERO;
    for (int term = 0; term < decimals.length; term++) {
      int sign;
      if (term < size()) {
        sign = valueOf.applyAsInt(variables.get(term));
      } else {
        int coupler = couplers.get(term - size());
        sign = valueOf.applyAsInt(qubo.first(coupler)) * valueOf.applyAsInt(qubo.second(coupler));
      }
      if (sign != 0) {
        sum = sign > 0 ? sum.add(decimals[term]) : sum.subtract(decimals[term]);
      }
    }
    return qubo.sense() == Sense.MIN ? sum : sum.negate();
  }

  /**
   * Copies a state, which has one bit per variable of the component, into an assignment of the
   * whole instance.
   */
  void assign(long state, boolean[] assignment) {
    for (int index = 0; index < size(); index++) {
      assignment[variables.get(index)] = ((state >>> index) & 1) != 0;
    }
  }

  boolean hasConstraints() {
    return !constraints.isEmpty();
  }

  int violations(boolean[] assignment) {
    int broken = 0;
    for (Constraint constraint : constraints) {
      broken += constraint.holds(assignment) ? 0 : 1;
    }
    return broken;
  }
}
