package dev.gauntlet.domain.qubo;

import dev.gauntlet.api.Sense;
import dev.gauntlet.api.qubo.Constraint;
import dev.gauntlet.api.qubo.Qubo;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Variables that couplers or constraints tie together, with those couplers and constraints. */
public final class Component {
  private final Qubo qubo;
  private final List<Integer> variables = new ArrayList<>();
  private final IntStream.Builder couplers = IntStream.builder();
  private final List<Constraint> constraints = new ArrayList<>();

  private Component(Qubo qubo) {
    this.qubo = qubo;
  }

  /** Splits an instance, by union and find. */
  public static List<Component> of(Qubo qubo) {
    int[] parents = IntStream.range(0, qubo.size()).toArray();
    int[] live =
        IntStream.range(0, qubo.couplers()).filter(coupler -> qubo.weight(coupler) != 0).toArray();
    for (int coupler : live) {
      join(parents, qubo.first(coupler), qubo.second(coupler));
    }
    List<Constraint> rules =
        qubo.constraints().stream().filter(rule -> !rule.factors().isEmpty()).toList();
    rules.forEach(
        rule ->
            rule.factors()
                .keySet()
                .forEach(variable -> join(parents, variable, anyVariable(rule))));
    Map<Integer, Component> byRoot = new LinkedHashMap<>();
    IntFunction<Component> holding =
        variable -> byRoot.computeIfAbsent(root(parents, variable), key -> new Component(qubo));
    IntStream.range(0, qubo.size())
        .forEach(variable -> holding.apply(variable).variables.add(variable));
    IntStream.of(live).forEach(coupler -> holding.apply(qubo.first(coupler)).couplers.add(coupler));
    rules.forEach(rule -> holding.apply(anyVariable(rule)).constraints.add(rule));
    return List.copyOf(byRoot.values());
  }

  private static int anyVariable(Constraint rule) {
    return rule.factors().keySet().iterator().next();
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

  public int size() {
    return variables.size();
  }

  /**
   * Its part of the objective as a lower triangle over binary variables, to be minimised, up to a
   * constant. A spin is 2x - 1. May be called once.
   */
  double[][] triangle() {
    double sign = qubo.sense() == Sense.MIN ? 1 : -1;
    boolean spins = qubo.vartype() == Qubo.Vartype.SPIN;
    double[][] triangle = new double[size()][size()];
    for (int place = 0; place < size(); place++) {
      triangle[place][place] = sign * (spins ? 2 : 1) * qubo.linear(variables.get(place));
    }
    couplers
        .build()
        .forEach(
            coupler -> {
              int low = variables.indexOf(qubo.first(coupler));
              int high = variables.indexOf(qubo.second(coupler));
              double weight = sign * qubo.weight(coupler);
              triangle[high][low] = (spins ? 4 : 1) * weight;
              triangle[low][low] -= spins ? 2 * weight : 0;
              triangle[high][high] -= spins ? 2 * weight : 0;
            });
    return triangle;
  }

  /** Writes a state, a bit for each of its variables, into an assignment of the whole instance. */
  void assign(long state, boolean[] assignment) {
    for (int place = 0; place < size(); place++) {
      assignment[variables.get(place)] = ((state >>> place) & 1) != 0;
    }
  }

  boolean hasConstraints() {
    return !constraints.isEmpty();
  }

  int violations(boolean[] assignment) {
    int broken = 0;
    for (Constraint rule : constraints) {
      broken += rule.holds(assignment) ? 0 : 1;
    }
    return broken;
  }
}
