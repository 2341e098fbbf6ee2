package dev.gauntlet.contract;

import dev.gauntlet.api.Budget;
import dev.gauntlet.api.Options;
import dev.gauntlet.api.Run;
import java.util.OptionalDouble;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;

/** A first run with a fixed seed, which ignores what the solver reports on the way. */
public record SeededRun(Options options, Budget budget, RandomGenerator random) implements Run {
  public SeededRun(Options options, Budget budget) {
    this(options, budget, new SplittableRandom(1));
  }

  @Override
  public OptionalDouble bestSoFar() {
    return OptionalDouble.empty();
  }

  @Override
  public void improved(double score) {}

  @Override
  public void metric(String name, double value) {}
}
