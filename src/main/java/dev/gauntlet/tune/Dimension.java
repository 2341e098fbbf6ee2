package dev.gauntlet.tune;

import dev.gauntlet.api.InputException;
import dev.gauntlet.settings.Assignment;
import dev.gauntlet.text.Numbers;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The values that one option may take: a list {@code a|b}, a range {@code 1..9}, or a range on a
 * log scale {@code 1..1000:log}. A range is of whole numbers if both ends are written so.
 *
 * @param key the option
 * @param values the values, as typed
 */
record Dimension(String key, String values) {
  private static final Pattern RANGE =
      Pattern.compile("(log:)?(-?[\\d.]*\\d(?:e-?\\d+)?)\\.\\.(-?[\\d.]*\\d(?:e-?\\d+)?)(:log)?");

  static Dimension parse(String text) {
    Assignment assignment = Assignment.parse(text);
    return new Dimension(assignment.key(), assignment.value());
  }

  boolean varies() {
    return values.contains("|") || RANGE.matcher(values).matches();
  }

  /** The value so far along it, from 0 up to 1. */
  Assignment at(double share) {
    Matcher range = RANGE.matcher(values);
    if (!range.matches()) {
      String[] listed = values.split("\\|", -1);
      return new Assignment(key, listed[(int) (share * listed.length)].strip());
    }
    boolean isWhole = (range.group(2) + range.group(3)).matches("[-\\d]+");
    boolean isLog = range.group(1) != null || range.group(4) != null;
    double low = Numbers.parse(range.group(2), false);
    double high = Numbers.parse(range.group(3), false) + (isWhole ? 1 : 0);
    if (low >= high || (isLog && low <= 0)) {
      throw new InputException(
          "the range of " + key + " must rise" + (isLog ? ", from above 0" : ""));
    }
    double value = isLog ? low * StrictMath.pow(high / low, share) : low + share * (high - low);
    return new Assignment(
        key, isWhole ? Numbers.exact(Math.floor(value)) : Numbers.significant(value, 3));
  }
}
