package dev.gauntlet.report.table;

import java.util.Locale;
import java.util.OptionalInt;
import java.util.stream.DoubleStream;

/** Writes the numbers of one column, all with the same number of decimals. */
final class ColumnDecimals {
  private static final int SIGNIFICANT_DIGITS = 3;
  private static final int MAX_DECIMALS = 6;

  private final int decimals;

  /**
   * Chooses no decimals if all values are whole. Otherwise the smallest value gets three
   * significant digits.
   *
   * @param isScore whether they are scores or percentages, which get at least two decimals
   */
  ColumnDecimals(DoubleStream values, boolean isScore, OptionalInt given) {
    double[] sizes =
        values.filter(Double::isFinite).map(Math::abs).filter(size -> size > 0).toArray();
    if (DoubleStream.of(sizes).allMatch(size -> size == Math.rint(size))) {
      decimals = 0;
    } else {
      int firstDigit = (int) Math.floor(Math.log10(DoubleStream.of(sizes).min().orElseThrow()));
      decimals =
          given.orElse(
              Math.max(
                  isScore ? 2 : 0, Math.min(MAX_DECIMALS, SIGNIFICANT_DIGITS - 1 - firstDigit)));
    }
  }

  /** The number with its digits in groups, or a dash for NaN. */
  String format(double value) {
    if (!Double.isFinite(value)) {
      return Double.isNaN(value) ? "-" : ValueTable.exact(value);
    }
    return String.format(Locale.ROOT, "%,." + decimals + "f", value + 0.0);
  }
}
