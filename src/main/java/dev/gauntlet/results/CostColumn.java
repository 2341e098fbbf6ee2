package dev.gauntlet.results;

import dev.gauntlet.text.Numbers;
import java.util.List;
import java.util.Locale;

/**
 * The measurements of a run. This is the only declaration of each one: its column in runs.csv and
 * summary.csv, its place in a worker's reply and its use as a measure all come from here. To add
 * one, add a constant and set its value where it is measured. Older folders then read as not having
 * it.
 */
public enum CostColumn {
  /** The nodes that the solver counted. */
  NODES(Total.SUM, Digits.ALL),
  /** Wall time. */
  WALL_MS(Total.SUM, Digits.THOUSANDTHS),
  /** The CPU time of the solver's thread, or of all processes of a program. */
  CPU_MS(Total.SUM, Digits.THOUSANDTHS),
  /** The set-up time of a worker, on its first run only. */
  SETUP_MS(Total.SUM, Digits.THOUSANDTHS),
  /** An upper bound on the memory in use. */
  PEAK_MB(Total.MAX, Digits.THOUSANDTHS);

  public static final List<CostColumn> ALL = List.of(values());

  private enum Total {
    SUM,
    MAX
  }

  private enum Digits {
    ALL,
    THOUSANDTHS
  }

  private final Total total;
  private final Digits digits;

  CostColumn(Total total, Digits digits) {
    this.total = total;
    this.digits = digits;
  }

  /** The column's name in CSV files. */
  public String heading() {
    return name().toLowerCase(Locale.ROOT);
  }

  /** The value for two runs together. A value that is unknown is left out. */
  double combine(double one, double other) {
    if (Double.isNaN(one) || Double.isNaN(other)) {
      return Double.isNaN(one) ? other : one;
    }
    return total == Total.SUM ? one + other : Math.max(one, other);
  }

  /** A value as the text of a cell, which is empty if the value is unknown. */
  public String format(double value) {
    return digits == Digits.ALL ? Numbers.exact(value) : Numbers.thousandths(value);
  }
}
