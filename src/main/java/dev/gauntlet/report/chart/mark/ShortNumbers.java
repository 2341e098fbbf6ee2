package dev.gauntlet.report.chart.mark;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.Locale;

/** Writes numbers briefly, for the axes and marks of charts. */
public final class ShortNumbers {
  private static final List<String> SUFFIXES = List.of("", "k", "M", "G", "T");
  private static final int MAX_PLAIN_DECIMALS = 4;

  private ShortNumbers() {}

  /** Rounds a value to three digits, or to four just below 100, where percentages differ little. */
  public static String rounded(double value) {
    int digits =
        (value > 99 && value < 100) || (Math.abs(value) >= 1000 && Math.abs(value) < 10_000)
            ? 4
            : 3;
    BigDecimal number = BigDecimal.valueOf(value).round(new MathContext(digits));
    return exact(number, Math.abs(value) >= 10_000 ? number : BigDecimal.ONE);
  }

  /**
   * Writes a number exactly, as in 2.5, 1,200, 30k or 1e-6.
   *
   * @param unit a number whose size picks the suffix, so that the numbers of an axis share one
   */
  public static String exact(BigDecimal number, BigDecimal unit) {
    int exponent = unit.precision() - unit.scale() - 1;
    int thousands = Math.max(0, exponent / 3);
    String text;
    if (number.signum() == 0) {
      text = "0";
    } else if (thousands >= SUFFIXES.size() || isTiny(number)) {
      text = scientific(number.stripTrailingZeros());
    } else {
      BigDecimal scaled = number.movePointLeft(3 * thousands).stripTrailingZeros();
      text =
          String.format(Locale.ROOT, "%,." + Math.max(0, scaled.scale()) + "f", scaled)
              + SUFFIXES.get(thousands);
    }
    return text.replace('-', '−');
  }

  private static boolean isTiny(BigDecimal number) {
    return number.scale() - number.precision() >= MAX_PLAIN_DECIMALS;
  }

  private static String scientific(BigDecimal number) {
    int exponent = number.precision() - number.scale() - 1;
    return number.movePointLeft(exponent).toPlainString() + "e" + exponent;
  }
}
