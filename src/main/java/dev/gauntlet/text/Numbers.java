package dev.gauntlet.text;

import dev.gauntlet.api.InputException;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Locale;
import java.util.regex.Pattern;

/** Converts numbers to and from text, in a way that does not depend on the locale. */
public final class Numbers {
  private static final Pattern GROUPED_BY_SPACES =
      Pattern.compile("[-+]?\\d{1,3}([\\h']\\d{3})+([.,]\\d+)?");
  private static final Pattern GROUPED_BY_COMMAS =
      Pattern.compile("[-+]?\\d{1,3}(,\\d{3})+(\\.\\d+|,\\d{3}(\\.\\d+)?)");
  private static final Pattern GROUPED_BY_POINTS =
      Pattern.compile("[-+]?\\d{1,3}(\\.\\d{3})+(,\\d+|\\.\\d{3}(,\\d+)?)");
  private static final Pattern ONE_GROUP = Pattern.compile("[-+]?[1-9]\\d{0,2},\\d{3}");

  private static final Pattern PLAIN =
      Pattern.compile("[-+]?(\\d++\\.?\\d*+|\\.\\d++)([eE][-+]?\\d++)?");

  /** Every double can be written without an exponent in fewer characters than this. */
  private static final int MAX_CHARACTERS = 1000;

  private Numbers() {}

  /**
   * Reads a finite number with a decimal point or comma, its digits perhaps in groups.
   *
   * @param commaIsDecimal whether 1,234 is known to mean 1.234; otherwise it is refused as
   *     ambiguous
   */
  public static double parse(String text, boolean commaIsDecimal) {
    if (text.length() > MAX_CHARACTERS) {
      throw new InputException(
          "'%s' is longer than the limit of %s characters for a number"
              .formatted(Names.shortened(text), MAX_CHARACTERS));
    }
    return PLAIN.matcher(text).matches()
        ? finite(text, text)
        : parsePlain(withoutLocalStyle(text.replace('\u2212', '-'), commaIsDecimal), text);
  }

  /** Reads a finite number whose digits are not grouped. Errors quote {@code typed}. */
  static double parsePlain(String text, String typed) {
    if (!PLAIN.matcher(text).matches()) {
      throw notANumber(typed);
    }
    return finite(text, typed);
  }

  private static double finite(String text, String typed) {
    double value = Double.parseDouble(text);
    if (Double.isInfinite(value)) {
      throw notANumber(typed);
    }
    return value + 0.0; // This turns -0 into 0.
  }

  private static InputException notANumber(String text) {
    return new InputException("'" + Names.shortened(text) + "' is not a number");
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

  /** Formats a number for a file: exactly, with no exponent, and as nothing for NaN. */
  public static String exact(double value) {
    if (!Double.isFinite(value)) {
      return "";
    }
    return value == (double) (long) value
        ? Long.toString((long) value)
        : BigDecimal.valueOf(value).stripTrailingZeros().toPlainString();
  }

  /** Formats a number for a file with exactly three decimals, and as nothing for NaN. */
  public static String thousandths(double value) {
    return Double.isNaN(value) ? "" : BigDecimal.valueOf(Math.round(value * 1000), 3).toString();
  }

  /**
   * Formats a number for people: digits in groups, two decimals unless it is whole, and a dash for
   * NaN.
   */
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
