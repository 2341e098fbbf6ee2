package dev.gauntlet.tune;

import dev.gauntlet.api.InputException;
import dev.gauntlet.settings.Assignment;
import dev.gauntlet.text.Numbers;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The values that one option may take. */
sealed interface Dimension {
  Pattern RANGE =
      Pattern.compile("(log:)?(-?[\\d.]*\\d(?:e-?\\d+)?)\\.\\.(-?[\\d.]*\\d(?:e-?\\d+)?)(:log)?");

  /** Reads a list {@code a|b}, a range {@code 1..9}, or a logarithmic range {@code 1..1000:log}. */
  static Dimension of(Assignment option) {
    Matcher range = RANGE.matcher(option.value());
    if (!range.matches()) {
      return new Choices(option.key(), Assignment.alternatives(option.value()));
    }
    return new Range(
        option.key(),
        Numbers.parse(range.group(2), false),
        Numbers.parse(range.group(3), false),
        (range.group(2) + range.group(3)).matches("[-\\d]+"),
        range.group(1) != null || range.group(4) != null);
  }

  boolean varies();

  /** The value at a position along the dimension, which runs from 0 up to but not including 1. */
  Assignment at(double position);

  /** The first value of a list, or the middle of a range. */
  Assignment defaultValue();

  /** A list of values. */
  record Choices(String key, List<String> values) implements Dimension {
    @Override
    public boolean varies() {
      return values.size() > 1;
    }

    @Override
    public Assignment at(double position) {
      return new Assignment(key, values.get((int) (position * values.size())));
    }

    @Override
    public Assignment defaultValue() {
      return at(0);
    }
  }

  /** The numbers from {@code low} to {@code high}, both included. */
  record Range(String key, double low, double high, boolean isWhole, boolean isLogarithmic)
      implements Dimension {
    private static final int MIN_DIGITS = 3;
    private static final int MAX_DIGITS = 17;

    public Range {
      if (low >= high + (isWhole ? 1 : 0) || (isLogarithmic && low <= 0)) {
        throw new InputException(
            "the range of " + key + " must rise" + (isLogarithmic ? ", from above 0" : ""));
      }
    }

    @Override
    public boolean varies() {
      return true;
    }

    @Override
    public Assignment at(double position) {
      double end = high + (isWhole ? 1 : 0);
      double value =
          isLogarithmic ? low * StrictMath.pow(end / low, position) : low + position * (end - low);
      return new Assignment(key, isWhole ? Numbers.exact(Math.floor(value)) : rounded(value));
    }

    /**
     * Rounds a value to as few digits as possible, such that the result stays in the range and
     * differs from the value by less than 1%.
     */
    private String rounded(double value) {
      for (int digits = MIN_DIGITS; digits < MAX_DIGITS; digits++) {
        String text = Numbers.significant(value, digits);
        double rounded = Double.parseDouble(text);
        if (rounded >= low && rounded <= high && Math.abs(rounded - value) < (high - low) / 100) {
          return text;
        }
      }
      return Numbers.exact(value);
    }

    @Override
    public Assignment defaultValue() {
      return at(0.5);
    }
  }
}
