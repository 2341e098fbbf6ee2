package dev.gauntlet.domain.qubo;

import dev.gauntlet.api.Parameter;
import dev.gauntlet.api.Solver;
import dev.gauntlet.api.qubo.Qubo;
import java.util.List;

/** A built-in solver of the domain. */
abstract class QuboSolver implements Solver<Qubo, boolean[]> {
  private final String name;
  private final String description;
  private final List<Parameter<?>> parameters;

  QuboSolver(String name, String description, Parameter<?>... parameters) {
    this.name = name;
    this.description = description;
    this.parameters = List.of(parameters);
  }

  @Override
  public final String domain() {
    return QuboDomain.NAME;
  }

  @Override
  public final String name() {
    return name;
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
