package dev.gauntlet.report.chart.mark;

/**
 * A pair of values in the units of a chart's axes. An infinite value, such as that of a failure, is
 * drawn in a strip beyond the end of its axis.
 */
public record Point(double x, double y) {
  /** Whether both values are known. */
  public boolean isKnown() {
    return !Double.isNaN(x) && !Double.isNaN(y);
  }
}
