package dev.gauntlet.api.qubo;

import dev.gauntlet.api.Sense;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * Builds a {@link Qubo} term by term. Terms on the same variables add up.
 *
 * <pre>{@code
 * QuboBuilder model = new QuboBuilder(Vartype.BINARY, Sense.MIN);
 * int tea = model.variable("drink=tea");
 * int coffee = model.variable("drink=coffee");
 * model.add(tea, -1).add(coffee, -2);
 * model.require(Constraint.count("one drink", new int[] {tea, coffee}, 1, 1), 3);
 * }</pre>
 */
public final class QuboBuilder {
  private final Qubo.Vartype vartype;
  private final Sense sense;
  private final Couplers couplers = new Couplers(0);
  private final Map<String, Integer> named = new HashMap<>();
  private final List<Constraint> constraints = new ArrayList<>();
  private double[] linear = new double[0];
  private int size;
  private double offset;
  private String description = "";

  /** Starts a model with no variables. */
  public QuboBuilder(Qubo.Vartype vartype, Sense sense) {
    this.vartype = vartype;
    this.sense = sense;
  }

  /**
   * Returns the index of the variable with this name, and adds the variable if it is new. When an
   * answer is shown, names of the form {@code group=value} are listed by group.
   */
  public int variable(String name) {
    return named.computeIfAbsent(name, key -> atLeast(size + 1).size - 1);
  }

  /** Adds unnamed variables until the model has at least this many variables. */
  public QuboBuilder atLeast(int variables) {
    size = Math.max(size, variables);
    if (size > linear.length) {
      linear = Arrays.copyOf(linear, Math.max(size, 2 * linear.length));
    }
    return this;
  }

  /** Adds a constant. */
  public QuboBuilder add(double constant) {
    offset += finite(constant);
    return this;
  }

  /** Adds a weight times a variable. */
  public QuboBuilder add(int variable, double weight) {
    linear[Objects.checkIndex(variable, size)] += finite(weight);
    return this;
  }

  /** Adds a weight times the product of two variables, which may be the same. */
  public QuboBuilder add(int one, int other, double weight) {
    Objects.checkIndex(one, size);
    Objects.checkIndex(other, size);
    if (one == other) {
      return vartype == Qubo.Vartype.BINARY ? add(one, weight) : add(weight);
    }
    couplers.add(Math.min(one, other), Math.max(one, other), finite(weight));
    return this;
  }

  /** Adds a constraint, whose penalty times {@code multiplier} makes the objective worse. */
  public QuboBuilder require(Constraint constraint, double multiplier) {
    if (vartype != Qubo.Vartype.BINARY) {
      throw new IllegalStateException("constraints need binary variables");
    }
    constraints.add(constraint);
    double cost = sense == Sense.MIN ? multiplier : -multiplier;
    constraint
        .factors()
        .forEach(
            (one, factor) -> {
              add(one, cost * factor * (factor - constraint.least() - constraint.most()));
              constraint
                  .factors()
                  .forEach(
                      (other, otherFactor) -> {
                        if (one < other) {
                          add(one, other, 2 * cost * factor * otherFactor);
                        }
                      });
            });
    return add(cost * constraint.least() * constraint.most());
  }

  /** Sets the description that {@code show} prints. */
  public QuboBuilder describe(String description) {
    this.description = description;
    return this;
  }

  /** Builds a model from the terms added so far. */
  public Qubo build() {
    String[] names = new String[named.isEmpty() ? 0 : size];
    Arrays.setAll(names, Integer::toString);
    named.forEach((name, variable) -> names[variable] = name);
    return new Qubo(
        vartype,
        sense,
        offset,
        Arrays.copyOf(linear, size),
        couplers.merged(size),
        List.of(names),
        constraints,
        description);
  }

  private static double finite(double weight) {
    if (!Double.isFinite(weight)) {
      throw new IllegalArgumentException("a weight must be finite, not " + weight);
    }
    return weight;
  }
}
