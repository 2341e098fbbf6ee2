package dev.gauntlet.analysis;

import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;

/** Aggregates that pass over NaN, which stands for unknown, and give NaN if nothing is known. */
public final class NanStatistics {
  private NanStatistics() {}

  public static double sum(DoubleStream values) {
    return values.filter(Double::isFinite).reduce(Double::sum).orElse(Double.NaN);
  }

  public static double mean(DoubleStream values) {
    return values.filter(Double::isFinite).average().orElse(Double.NaN);
  }

  /** The same for a figure of a few things, where a stream would cost more than the sum. */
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

  /** The value a share of the way through some sorted values, between the two nearest. */
  public static double quantile(double[] sorted, double share) {
    if (sorted.length == 0) {
      return Double.NaN;
    }
    double place = share * (sorted.length - 1);
    double below = sorted[(int) place];
    return below + (place - Math.floor(place)) * (sorted[(int) Math.ceil(place)] - below);
  }
}
