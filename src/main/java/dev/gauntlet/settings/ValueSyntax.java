package dev.gauntlet.settings;

import dev.gauntlet.api.InputException;
import dev.gauntlet.api.OptionValues;
import dev.gauntlet.text.Names;
import dev.gauntlet.text.Numbers;
import java.math.BigDecimal;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.LongStream;
import org.apache.commons.lang3.StringUtils;

/**
 * The one parser of the values of a sweep or a tuning: a list {@code a|b}, a range {@code 1..9}, or
 * a logarithmic range {@code 1..1000:log}.
 */
public final class ValueSyntax {
  private static final String NUMBER =
      "[-+]?(?:\\d+(?:\\.\\d+)?|\\.\\d+)(?:[eE][-+]?\\d{1,3})?[kM]?";
  private static final Pattern RANGE =
      Pattern.compile("(%1$s)\\h*\\.\\.\\h*(%1$s)(\\h*:\\h*(?i:log))?".formatted(NUMBER));
  private static final Pattern RANGE_START = Pattern.compile("(?:log:)?" + NUMBER + "\\h*\\.\\.");
  private static final Pattern WHOLE = Pattern.compile("[-+]?\\d+[kM]?");

  /** Above this size, a double does not hold every whole number. */
  private static final double MAX_END = 1e15;

  private static final int MAX_SWEPT_VALUES = 10_000;

  private ValueSyntax() {}

  /** Reads the values of an option. A range has only whole numbers if both ends are written so. */
  public static OptionValues parse(Assignment option) {
    Matcher range = RANGE.matcher(option.value());
    if (!range.matches()) {
      List<String> values = Assignment.alternatives(option.value());
      if (values.stream().anyMatch(value -> RANGE_START.matcher(value).lookingAt())) {
        throw refusal(option, "is no range; write one as 1..9, 0.5..2.0 or 1..1000:log");
      }
      return new OptionValues.Choices(values);
    }
    double low = number(range.group(1));
    double high = number(range.group(2));
    boolean isWhole =
        WHOLE.matcher(range.group(1)).matches() && WHOLE.matcher(range.group(2)).matches();
    boolean isLogarithmic = range.group(3) != null;
    if (!Double.isFinite(high - low) || (isWhole && Math.max(-low, high) > MAX_END)) {
      throw refusal(option, "has an end that is too large");
    }
    if (low > high || (isLogarithmic && low <= 0)) {
      throw refusal(option, "must rise" + (isLogarithmic ? ", from above 0" : ""));
    }
    return low == high
        ? new OptionValues.Choices(List.of(Numbers.exact(low)))
        : new OptionValues.Range(low, high, isWhole, isLogarithmic);
  }

  /** Each value of a sweep: those of a list, or the whole numbers of a range. */
  public static List<String> swept(Assignment option) {
    OptionValues values = parse(option);
    if (!(values instanceof OptionValues.Range range)) {
      return ((OptionValues.Choices) values).values();
    }
    if (!range.isWhole()
        || range.isLogarithmic()
        || range.high() - range.low() >= MAX_SWEPT_VALUES) {
      throw refusal(
          option,
          "cannot be tried value by value; list some values as a|b, or search it with tune");
    }
    return LongStream.rangeClosed((long) range.low(), (long) range.high())
        .mapToObj(Long::toString)
        .toList();
  }

  private static double number(String text) {
    int exponent = text.endsWith("k") ? 3 : text.endsWith("M") ? 6 : 0;
    return new BigDecimal(StringUtils.stripEnd(text, "kM"))
        .scaleByPowerOfTen(exponent)
        .doubleValue();
  }

  private static InputException refusal(Assignment option, String cause) {
    return new InputException("'" + Names.shortened(option.toString()) + "' " + cause);
  }
}
