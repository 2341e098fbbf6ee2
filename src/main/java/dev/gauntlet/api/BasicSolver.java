package dev.gauntlet.api;

import java.util.List;

/**
 * A base class that takes a solver's names and options in its constructor, so that only {@link
 * #solve} is left to write.
 *
 * @param <I> the instance type of its domain
 * @param <A> the answer type of its domain
 */
public abstract class BasicSolver<I, A> implements Solver<I, A> {
  private final String domain;
  private final String name;
  private final AlgorithmFamily family;
  private final String description;
  private final List<Parameter<?>> parameters;

  /** Declares a solver of no particular family. */
  protected BasicSolver(
      String domain, String name, String description, Parameter<?>... parameters) {
    this(domain, name, AlgorithmFamily.OTHER, description, parameters);
  }

  /** Stores the values that the methods of the same names return. */
  protected BasicSolver(
      String domain,
      String name,
      AlgorithmFamily family,
      String description,
      Parameter<?>... parameters) {
    this.domain = domain;
    this.name = name;
    this.family = family;
    this.description = description;
    this.parameters = List.of(parameters);
  }

  @Override
  public final String domain() {
    return domain;
  }

  @Override
  public final String name() {
    return name;
  }

  @Override
  public AlgorithmFamily family() {
    return family;
  }

  @Override
  public final String description() {
    return description;
  }

  @Override
  public final List<Parameter<?>> parameters() {
    return parameters;
  }
}
