package dev.gauntlet.api;

import java.math.BigDecimal;
import java.util.List;

/** The values that an option takes in a sweep or a tuning. */
public sealed interface OptionValues {
  /**
   * A list of values, which have no order. The user writes {@code a|b}.
   *
   * @param values the values, as text
   */
  record Choices(List<String> values) implements OptionValues {
    @Override
    public String toString() {
      return String.join("|", values);
    }
  }

  /**
   * The numbers between two ends. The user writes {@code 1..9} or {@code 1..1000:log}.
   *
   * @param low the lowest value
   * @param high the highest value
   * @param isWhole whether only whole numbers are taken
   * @param isLogarithmic whether the ratio of two values, and not their difference, says how far
   *     apart they are
   */
  record Range(double low, double high, boolean isWhole, boolean isLogarithmic)
      implements OptionValues {
    @Override
    public String toString() {
      return plain(low) + ".." + plain(high) + (isLogarithmic ? ":log" : "");
    }

    private static String plain(double number) {
      return BigDecimal.valueOf(number).stripTrailingZeros().toPlainString();
    }
  }
}
