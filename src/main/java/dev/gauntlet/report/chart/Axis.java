package dev.gauntlet.report.chart;

import java.util.List;
import java.util.stream.IntStream;

/**
 * An axis of a figure.
 *
 * @param title what it measures, with the unit
 * @param scale how values are spaced
 * @param categories for a bar chart, the names of the values 0, 1, 2 and so on
 */
public record Axis(String title, Scale scale, List<String> categories) {
  /** Shorter times are drawn as this, since a log scale has no 0. */
  public static final double SHORTEST_MS = 0.001;

  /** How values are spaced. */
  enum Scale {
    /** Evenly, over the range of the data. */
    LINEAR,
    /** Evenly, from 0 to 100. */
    PERCENT,
    /** By powers of ten, if the data spans enough of them. */
    LOG
  }

  public static Axis linear(String title) {
    return new Axis(title, Scale.LINEAR, List.of());
  }

  public static Axis percent(String title) {
    return new Axis(title, Scale.PERCENT, List.of());
  }

  public static Axis log(String title) {
    return new Axis(title, Scale.LOG, List.of());
  }

  public static Axis categories(String title, List<String> names) {
    return new Axis(title, Scale.LINEAR, names);
  }

  /** The smallest of 1, 2, 5, 10, 20 and so on that is at least {@code step}. */
  public static double roundStep(double step) {
    double power = Math.pow(10, Math.floor(Math.log10(step)));
    return power
        * IntStream.of(1, 2, 5).filter(factor -> factor * power >= step).findFirst().orElse(10);
  }
}
