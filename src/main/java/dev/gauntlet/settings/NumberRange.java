package dev.gauntlet.settings;

import dev.gauntlet.api.InputException;
import dev.gauntlet.text.Numbers;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The numbers between two ends, both included, as in {@code 50..100}. A missing end is infinite.
 */
public record NumberRange(double low, double high) {
  private static final Pattern RANGE = Pattern.compile("(.*?)\\.\\.(.*)");

  /** Reads a range. The result is empty if the text has no two points. */
  public static Optional<NumberRange> parse(String text) {
    Matcher range = RANGE.matcher(text);
    if (!range.matches()) {
      return Optional.empty();
    }
    double low = end(range.group(1), Double.NEGATIVE_INFINITY);
    double high = end(range.group(2), Double.POSITIVE_INFINITY);
    if (low > high) {
      throw new InputException("the range '" + text + "' ends before it begins");
    }
    return Optional.of(new NumberRange(low, high));
  }

  private static double end(String text, double open) {
    return text.isBlank() ? open : Numbers.parse(text.strip(), false);
  }

  public boolean contains(double number) {
    return low <= number && number <= high;
  }
}
