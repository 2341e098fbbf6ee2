package dev.gauntlet.api.qubo;

import dev.gauntlet.api.Sense;
import java.util.List;

/**
 * A quadratic function of two-valued variables, to be minimised or maximised: an offset, a linear
 * weight for each variable, and couplers on pairs. An answer is a {@code boolean[]}, in which true
 * stands for 1, or for the spin +1. Immutable.
 */
public final class Qubo {
  /** The values that the variables take. */
  public enum Vartype {
    /** 0 and 1. */
    BINARY,
    /** -1 and +1. */
    SPIN
  }

  private final Vartype vartype;
  private final Sense sense;
  private final double offset;
  private final double[] linear;
  private final Couplers couplers;
  private final List<String> names;
  private final List<Constraint> constraints;
  private final String description;

  Qubo(
      Vartype vartype,
      Sense sense,
      double offset,
      double[] linear,
      Couplers couplers,
      List<String> names,
      List<Constraint> constraints,
      String description) {
    this.vartype = vartype;
    this.sense = sense;
    this.offset = offset;
    this.linear = linear;
    this.couplers = couplers;
    this.names = List.copyOf(names);
    this.constraints = List.copyOf(constraints);
    this.description = description;
  }

  /** The values that its variables take. */
  public Vartype vartype() {
    return vartype;
  }

  /** Whether it is minimised or maximised. */
  public Sense sense() {
    return sense;
  }

  /** The number of variables, which are numbered from 0. */
  public int size() {
    return linear.length;
  }

  /** The constant term. */
  public double offset() {
    return offset;
  }

  /** The weight of one variable. */
  public double linear(int variable) {
    return linear[variable];
  }

  /** The number of couplers. They are sorted by their variables, and no pair has two. */
  public int couplers() {
    return couplers.size();
  }

  /** The lower variable of a coupler. */
  public int first(int coupler) {
    return couplers.first(coupler);
  }

  /** The higher variable of a coupler. */
  public int second(int coupler) {
    return couplers.second(coupler);
  }

  /** The weight of the product of a coupler's variables. */
  public double weight(int coupler) {
    return couplers.weight(coupler);
  }

  /** The names of the variables, or an empty list if they have no names. */
  public List<String> names() {
    return names;
  }

  /** The constraints. The weights already include their penalties. */
  public List<Constraint> constraints() {
    return constraints;
  }

  /** The description that {@code show} prints, or the empty string. */
  public String description() {
    return description;
  }
}
