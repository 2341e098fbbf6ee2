package dev.gauntlet.tune.search;

import dev.gauntlet.api.OptionValues;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.OptionalDouble;
import org.apache.commons.lang3.math.NumberUtils;

/**
 * An option that varies. The search sees each of its values as a position from 0 to 1.
 *
 * @param key the option's name
 * @param values the values that it may take
 */
public record Dimension(String key, OptionValues values) {
  /** Rounding a real value moves its position by less than this. */
  private static final double RESOLUTION = 2e-4;

  private static final int MAX_DIGITS = 17;

  public boolean isCategorical() {
    return values instanceof OptionValues.Choices;
  }

  /** The number of its values, which is infinite for real numbers. */
  double size() {
    if (values instanceof OptionValues.Range range) {
      return range.isWhole() ? range.high() - range.low() + 1 : Double.POSITIVE_INFINITY;
    }
    return choices().size();
  }

  /** The value at a position. A real value gets as few digits as the resolution allows. */
  public String valueAt(double position) {
    if (!(values instanceof OptionValues.Range range)) {
      return choices().get(index(position));
    }
    double value = number(range, position);
    for (int digits = 1; !range.isWhole() && digits < MAX_DIGITS; digits++) {
      double rounded = BigDecimal.valueOf(value).round(new MathContext(digits)).doubleValue();
      if (contains(range, rounded) && Math.abs(position(range, rounded) - position) < RESOLUTION) {
        return plain(rounded);
      }
    }
    return plain(value);
  }

  private static String plain(double number) {
    return BigDecimal.valueOf(number).stripTrailingZeros().toPlainString();
  }

  /** A value as this dimension writes it, such as 3000 for 3k. Another text stays as it is. */
  public String spelling(String value) {
    if (values instanceof OptionValues.Range) {
      String number = value.replaceFirst("(?<=\\d)k$", "e3").replaceFirst("(?<=\\d)M$", "e6");
      double parsed = NumberUtils.toDouble(number, Double.NaN);
      return Double.isFinite(parsed) ? plain(parsed) : value;
    }
    return choices().contains(value)
        ? value
        : choices().stream().filter(value::equalsIgnoreCase).findFirst().orElse(value);
  }

  /** The position of a value; empty if it is not one of this dimension's values. */
  public OptionalDouble positionOf(String value) {
    if (values instanceof OptionValues.Range range) {
      double number = NumberUtils.toDouble(value, Double.NaN);
      return contains(range, number)
          ? OptionalDouble.of(position(range, number))
          : OptionalDouble.empty();
    }
    int index = choices().indexOf(value);
    return index < 0 ? OptionalDouble.empty() : OptionalDouble.of((index + 0.5) / size());
  }

  /** Moves a position to that of the nearest value. */
  double snap(double position) {
    if (values instanceof OptionValues.Range range) {
      return range.isWhole()
          ? position(range, number(range, position))
          : Math.max(0, Math.min(1, position));
    }
    return (index(position) + 0.5) / size();
  }

  /** The option with its values, as the user would type them. */
  @Override
  public String toString() {
    return key
        + "="
        + (values instanceof OptionValues.Range range
            ? end(range.low(), range)
                + ".."
                + end(range.high(), range)
                + (range.isLogarithmic() ? ":log" : "")
            : String.join("|", choices()));
  }

  private static String end(double number, OptionValues.Range range) {
    return plain(number) + (!range.isWhole() && number == Math.rint(number) ? ".0" : "");
  }

  public List<String> choices() {
    return ((OptionValues.Choices) values).values();
  }

  private int index(double position) {
    return (int) Math.max(0, Math.min(size() - 1, position * size()));
  }

  private static boolean contains(OptionValues.Range range, double number) {
    return number >= range.low()
        && number <= range.high()
        && (!range.isWhole() || number == Math.rint(number));
  }

  private static double number(OptionValues.Range range, double position) {
    double scaled = start(range) + position * (end(range) - start(range));
    double value = range.isLogarithmic() ? StrictMath.exp(scaled) : scaled;
    return Math.max(
        range.low(), Math.min(range.high(), range.isWhole() ? Math.rint(value) : value));
  }

  private static double position(OptionValues.Range range, double number) {
    return (scaled(range, number) - start(range)) / (end(range) - start(range));
  }

  /** A whole number owns the half step on each side of it, and so do the ends of its range. */
  private static double start(OptionValues.Range range) {
    return scaled(range, range.low() - (range.isWhole() ? 0.5 : 0));
  }

  private static double end(OptionValues.Range range) {
    return scaled(range, range.high() + (range.isWhole() ? 0.5 : 0));
  }

  private static double scaled(OptionValues.Range range, double number) {
    return range.isLogarithmic() ? StrictMath.log(number) : number;
  }
}
