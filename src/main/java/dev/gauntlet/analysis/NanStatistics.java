package dev.gauntlet.analysis;

import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;

/**
 * Aggregates that ignore NaN, which stands for an unknown value. The result is NaN if no value is
 * known.
 */
public final class NanStatistics {
  private NanStatistics() {}

  public static double sum(DoubleStream values) {
    return values.filter(Double::isFinite).reduce(Double::sum).orElse(Double.NaN);
  }

  public static double mean(DoubleStream values) {
    return values.filter(Double::isFinite).average().orElse(Double.NaN);
  }

  /**
   * The mean of a value over a list. This method uses no stream, because it is called for each
   * instance.
   */
  public static <T> double mean(List<T> things, ToDoubleFunction<T> figure) {
    double sum = 0;
    int known = 0;
    for (T thing : things) {
      double value = figure.applyAsDouble(thing);
      if (Double.isFinite(value)) {
        sum += value;
        known++;
      }
    }
    return sum / known;
  }

  public static double max(DoubleStream values) {
    return values.filter(Double::isFinite).max().orElse(Double.NaN);
  }
}
