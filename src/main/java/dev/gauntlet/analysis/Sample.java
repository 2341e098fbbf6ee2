package dev.gauntlet.analysis;

import dev.gauntlet.api.Sense;
import java.util.List;
import java.util.stream.DoubleStream;

/**
 * One solver's seeds on one unit of a comparison.
 *
 * @param seeds what each came to
 * @param failures the share that failed
 * @param violations their mean violations
 * @param mean the mean of those that have a value, or NaN
 */
public record Sample(List<Seed> seeds, double failures, double violations, double mean) {
  /**
   * A trial as a comparison sees it: a failure ranks last, then violations count, then the value.
   */
  record Seed(boolean failed, double violations, double value) {}

  static Sample of(List<Seed> seeds) {
    return new Sample(
        seeds,
        NanStatistics.mean(seeds, seed -> seed.failed ? 1 : 0),
        NanStatistics.mean(seeds, Seed::violations),
        NanStatistics.mean(seeds, Seed::value));
  }

  public int size() {
    return seeds.size();
  }

  /** The best value that comes with no violations, or NaN. */
  public double best(Sense sense) {
    return (sense == Sense.MIN ? feasible().min() : feasible().max()).orElse(Double.NaN);
  }

  /** The seeds that reach a value with no violations. */
  public long hits(double target, Sense sense) {
    return feasible().filter(value -> sense.reaches(value, target)).count();
  }

  private DoubleStream feasible() {
    return seeds.stream()
        .filter(seed -> seed.violations == 0)
        .mapToDouble(Seed::value)
        .filter(Double::isFinite);
  }

  /** The sample standard deviation of the values, or NaN. */
  public double deviation() {
    double[] values = seeds.stream().mapToDouble(Seed::value).filter(Double::isFinite).toArray();
    return values.length < 2
        ? Double.NaN
        : Math.sqrt(
            DoubleStream.of(values).map(value -> (value - mean) * (value - mean)).sum()
                / (values.length - 1));
  }
}
