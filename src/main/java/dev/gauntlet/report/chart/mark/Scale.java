package dev.gauntlet.report.chart.mark;

import java.util.Map;

/**
 * Turns the values of one axis into positions on the page. Values that have no position between its
 * ends go to the middle of a strip beyond them: infinities, and 0 on a log scale.
 *
 * @param min the value at the start
 * @param max the value at the end
 * @param isLog whether equal factors take equal room
 * @param start the position of {@code min}
 * @param end the position of {@code max}
 * @param strips the position of the middle of each strip, by its value
 */
public record Scale(
    double min, double max, boolean isLog, double start, double end, Map<Double, Double> strips) {
  /**
   * The position of a value. One that has neither a position nor a strip goes to the nearer end.
   */
  public double position(double value) {
    if (Double.isInfinite(value) || (isLog && value <= 0)) {
      return strips.getOrDefault(value + 0.0, value > 0 ? end : start);
    }
    return start
        + (end - start)
            * (isLog ? Math.log(value / min) / Math.log(max / min) : (value - min) / (max - min));
  }

  /** The position of a value, where an infinite one is at an end and not in its strip. */
  double positionWithin(double value) {
    return Double.isInfinite(value) ? (value > 0 ? end : start) : position(value);
  }
}
