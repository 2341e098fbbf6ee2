package dev.gauntlet.domain.qubo.solver;

import dev.gauntlet.api.AlgorithmFamily;
import dev.gauntlet.api.BasicSolver;
import dev.gauntlet.api.InputException;
import dev.gauntlet.api.Options;
import dev.gauntlet.api.Parameter;
import dev.gauntlet.api.qubo.Qubo;
import dev.gauntlet.domain.qubo.QuboDomain;

/** The base class of the built-in QUBO solvers. It checks the temperature options. */
abstract class QuboSolver extends BasicSolver<Qubo, boolean[]> {
  QuboSolver(String name, AlgorithmFamily family, String description, Parameter<?>... parameters) {
    super(QuboDomain.NAME, name, family, description, parameters);
  }

  @Override
  public final void check(Qubo qubo, Options options) {
    if (options.find(TemperatureRange.COLD).orElse(0.0)
        > options.find(TemperatureRange.HOT).orElse(Double.POSITIVE_INFINITY)) {
      throw new InputException("cold must not be above hot");
    }
  }
}
