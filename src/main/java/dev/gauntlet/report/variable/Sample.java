package dev.gauntlet.report.variable;

import dev.gauntlet.analysis.SolverResults;
import dev.gauntlet.analysis.Trial;
import java.util.ArrayList;
import java.util.Collections;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The values of a variable in some trials, which one point, bar, box or cell stands for. */
public final class Sample {
  private final Map<Integer, DoubleSummaryStatistics> bySeed = new HashMap<>();
  private final List<Double> values = new ArrayList<>();
  private int failures;

  /** A statistic of a sample, with the ends of its spread. */
  public record Estimate(double low, double value, double high) {}

  public void add(Variable variable, SolverResults solver, Trial trial) {
    failures += variable.references().isFailure(trial) ? 1 : 0;
    add(trial.seed(), variable.value(solver, trial));
  }

  /** Adds a value, unless it is NaN. */
  public void add(int seed, double value) {
    if (!Double.isNaN(value)) {
      values.add(value);
      bySeed.computeIfAbsent(seed, any -> new DoubleSummaryStatistics()).accept(value);
    }
  }

  public boolean isEmpty() {
    return values.isEmpty();
  }

  public int failures() {
    return failures;
  }

  public List<Double> sortedValues() {
    Collections.sort(values);
    return values;
  }

  /** The statistic of a sample that is not empty. */
  public Estimate estimate(Statistic statistic) {
    if (statistic == Statistic.MEDIAN) {
      List<Double> sorted = sortedValues();
      return new Estimate(quantile(sorted, 0.25), quantile(sorted, 0.5), quantile(sorted, 0.75));
    }
    DoubleSummaryStatistics means =
        bySeed.values().stream()
            .mapToDouble(DoubleSummaryStatistics::getAverage)
            .summaryStatistics();
    double mean = values.stream().mapToDouble(value -> value).average().orElseThrow();
    return bySeed.size() == 1
        ? new Estimate(mean, mean, mean)
        : new Estimate(means.getMin(), mean, means.getMax());
  }

  /**
   * The quantile of type 7, the default of R and pandas. It is infinite if it lies next to an
   * infinity.
   */
  private static double quantile(List<Double> sorted, double share) {
    double position = share * (sorted.size() - 1);
    double below = sorted.get((int) Math.floor(position));
    double above = sorted.get((int) Math.ceil(position));
    if (Double.isInfinite(below) || Double.isInfinite(above)) {
      return Double.isInfinite(below) ? below : above;
    }
    return below + (position - Math.floor(position)) * (above - below);
  }
}
