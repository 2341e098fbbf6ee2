package dev.gauntlet.report.table;

import java.util.stream.DoubleStream;
import org.apache.commons.statistics.descriptive.Median;
import org.apache.commons.statistics.descriptive.StandardDeviation;

/** The ways to combine the values of several trials into one cell. */
enum CellStatistic {
  MEAN,
  MEDIAN,
  MIN,
  MAX,
  SUM,
  /** The sample standard deviation. */
  SD,
  /** The geometric mean that a ranking goes by, with its penalty for failures. */
  TYPICAL;

  /** Combines values, of which there is at least one. */
  double of(double[] values) {
    return switch (this) {
      case MEAN -> DoubleStream.of(values).average().orElseThrow();
      case MEDIAN -> Median.withDefaults().evaluate(values);
      case MIN -> DoubleStream.of(values).min().orElseThrow();
      case MAX -> DoubleStream.of(values).max().orElseThrow();
      case SUM -> DoubleStream.of(values).sum();
      case SD -> values.length < 2 ? Double.NaN : StandardDeviation.of(values).getAsDouble();
      case TYPICAL -> throw new IllegalStateException("a typical value comes from the criteria");
    };
  }
}
