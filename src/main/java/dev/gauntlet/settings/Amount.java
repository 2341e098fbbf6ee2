package dev.gauntlet.settings;

import dev.gauntlet.api.InputException;
import dev.gauntlet.text.Names;
import dev.gauntlet.text.Quantity;
import java.util.Optional;

/**
 * The type of a setting whose value is a number: a time in nanoseconds, a size in bytes, or a
 * count.
 *
 * @param placeholder what stands for the value in help
 * @param quantity the units that the user may write
 * @param min the least value
 * @param max the largest value
 * @param defaultText the value that holds if the user gives none, as the user would type it
 */
public record Amount(
    String placeholder, Quantity quantity, long min, long max, Optional<String> defaultText) {
  static final Amount TIME = new Amount("TIME", Quantity.TIME, 1, Long.MAX_VALUE, Optional.empty());
  static final Amount COUNT =
      new Amount("COUNT", Quantity.COUNT, 1, Long.MAX_VALUE, Optional.empty());
  static final Amount MEMORY =
      new Amount("SIZE", Quantity.MEMORY, 1, Long.MAX_VALUE, Optional.empty());

  /** A count from 1 to {@code max}. */
  static Amount upTo(int max) {
    return new Amount("N", Quantity.COUNT, 1, max, Optional.empty());
  }

  Amount byDefault(String text) {
    return new Amount(placeholder, quantity, min, max, Optional.of(text));
  }

  Amount atLeast(String text) {
    return new Amount(placeholder, quantity, quantity.parse(text), max, defaultText);
  }

  Amount orZero() {
    return new Amount(placeholder, quantity, 0, max, defaultText);
  }

  /**
   * Reads a value.
   *
   * @throws InputException if the text is no value in the range
   */
  public long parse(String text) {
    long value = min == 0 && text.matches("0+\\p{L}*") ? 0 : quantity.parse(text);
    if (value < min || value > max) {
      String bound =
          value < min
              ? "at least " + format(min)
              : "at most " + (quantity == Quantity.COUNT ? Long.toString(max) : format(max));
      throw new InputException("must be " + bound + ", not '" + Names.shortened(text) + "'");
    }
    return value;
  }

  /** A value as text that {@link #parse} reads back exactly. Equal values give equal texts. */
  public String format(long value) {
    return value == 0 ? "0" : quantity.exact(value);
  }
}
