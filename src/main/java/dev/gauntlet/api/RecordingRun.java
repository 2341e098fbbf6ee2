package dev.gauntlet.api;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;

/** A run outside a batch, which keeps what the solver reports. {@link Run#of} makes one. */
public final class RecordingRun implements Run {
  /** The high half of the random seed, which stands for the first round. */
  private static final long FIRST_ROUND = 1L << Integer.SIZE;

  private final Options options;
  private final Budget budget;
  private final RandomGenerator random;
  private final List<Double> improvements = new ArrayList<>();
  private final Map<String, Double> metrics = new LinkedHashMap<>();

  RecordingRun(Options options, Budget budget, int seed) {
    this.options = options;
    this.budget = budget;
    random = new SplittableRandom(FIRST_ROUND | Integer.toUnsignedLong(seed));
  }

  @Override
  public Options options() {
    return options;
  }

  @Override
  public Budget budget() {
    return budget;
  }

  @Override
  public RandomGenerator random() {
    return random;
  }

  @Override
  public OptionalDouble bestSoFar() {
    return OptionalDouble.empty();
  }

  @Override
  public void improved(double score) {
    improvements.add(score);
  }

  @Override
  public void metric(String name, double value) {
    metrics.put(name, value);
  }

  /** The scores that the solver has reported, in order. */
  public List<Double> improvements() {
    return List.copyOf(improvements);
  }

  /** The last value of each metric that the solver has reported. */
  public Map<String, Double> metrics() {
    return Map.copyOf(metrics);
  }
}
