package dev.gauntlet.text;

import dev.gauntlet.api.InputException;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Locale;
import java.util.regex.Pattern;

/** Numbers to and from text, the same in every locale. */
public final class Numbers {
  private static final Pattern GROUPED_BY_SPACES =
      Pattern.compile("[-+]?\\d{1,3}([\\h']\\d{3})+([.,]\\d+)?");
  private static final Pattern GROUPED_BY_COMMAS =
      Pattern.compile("[-+]?\\d{1,3}(,\\d{3})+(\\.\\d+|,\\d{3}(\\.\\d+)?)");
  private static final Pattern GROUPED_BY_POINTS =
      Pattern.compile("[-+]?\\d{1,3}(\\.\\d{3})+(,\\d+|\\.\\d{3}(,\\d+)?)");
  private static final Pattern ONE_GROUP = Pattern.compile("[-+]?[1-9]\\d{0,2},\\d{3}");

  private static final int EXACT_DIGITS = 15;

  private Numbers() {}

  /**
   * Reads a finite number with a decimal point or comma, its digits perhaps in groups.
   *
   * @param commaIsDecimal whether the file's style settles what a lone comma means
   */
  public static double parse(String text, boolean commaIsDecimal) {
    double value = plain(text);
    if (Double.isNaN(value)) {
      value = plain(withoutLocalStyle(text.replace('\u2212', '-'), commaIsDecimal));
    }
    if (!Double.isFinite(value)) {
      throw new InputException("'" + Names.shortened(text) + "' is not a number");
    }
    return value;
  }

  /**
   * Up to 15 digits and a power of ten are exact doubles, so their quotient is rounded correctly.
   */
  private static double plain(String text) {
    long digits = 0;
    long scale = 1;
    int point = text.indexOf('.');
    boolean isSimple = text.length() <= EXACT_DIGITS && text.length() > (point < 0 ? 0 : 1);
    for (int place = 0; isSimple && place < text.length(); place++) {
      if (place != point) {
        int digit = text.charAt(place) - '0';
        isSimple = digit >= 0 && digit <= 9;
        digits = 10 * digits + digit;
        scale *= point >= 0 && place > point ? 10 : 1;
      }
    }
    return isSimple ? (double) digits / (double) scale : general(text);
  }

  private static double general(String text) {
    try {
      return new BigDecimal(text).doubleValue();
    } catch (NumberFormatException e) {
      return Double.NaN;
    }
  }

  private static String withoutLocalStyle(String text, boolean commaIsDecimal) {
    if (GROUPED_BY_SPACES.matcher(text).matches()) {
      return text.replaceAll("[\\h']", "").replace(',', '.');
    }
    if (GROUPED_BY_COMMAS.matcher(text).matches()) {
      return text.replace(",", "");
    }
    if (GROUPED_BY_POINTS.matcher(text).matches()) {
      return text.replace(".", "").replace(',', '.');
    }
    if (!commaIsDecimal && ONE_GROUP.matcher(text).matches()) {
      throw new InputException(
          "'%s' may mean %s or %s; write one of those"
              .formatted(text, text.replace(",", ""), text.replace(',', '.')));
    }
    return text.replace(',', '.');
  }

  /** A number for a file: exact, with no exponent, and empty for NaN. */
  public static String exact(double value) {
    if (!Double.isFinite(value)) {
      return "";
    }
    return value == (double) (long) value
        ? Long.toString((long) value)
        : BigDecimal.valueOf(value).stripTrailingZeros().toPlainString();
  }

  /** A number for a file, with exactly three decimals, and empty for NaN. */
  public static String thousandths(double value) {
    return Double.isNaN(value) ? "" : BigDecimal.valueOf(Math.round(value * 1000), 3).toString();
  }

  /** A number for a reader: grouped, with two decimals unless it is whole, and a dash for NaN. */
  public static String readable(double value) {
    if (Double.isNaN(value)) {
      return "-";
    }
    if (value != 0 && Math.abs(value) < 0.1) {
      return significant(value, 2);
    }
    return String.format(Locale.ROOT, value == Math.rint(value) ? "%,.0f" : "%,.2f", value + 0.0);
  }

  /** A number rounded to a few significant digits. */
  public static String significant(double value, int digits) {
    return new BigDecimal(value)
        .round(new MathContext(digits))
        .stripTrailingZeros()
        .toPlainString();
  }

  /** A count with its noun, as in "1 run" and "5,000 runs". */
  public static String counted(long count, String noun) {
    return readable((double) count) + " " + noun + (count == 1 ? "" : "s");
  }
}
