package dev.gauntlet.domain.qubo.format;

import dev.gauntlet.api.InputException;
import dev.gauntlet.api.Line;
import dev.gauntlet.api.Source;
import dev.gauntlet.text.ErrorMessages;
import dev.gauntlet.text.Names;
import dev.gauntlet.text.Numbers;
import java.io.IOException;
import java.io.Reader;

/** The size limits of QUBO files, and the checks that refuse a file before it fills the heap. */
public final class QuboLimits {
  public static final int MAX_VARIABLES = 5_000_000;
  public static final int MAX_VARIABLES_PER_FILE = 10_000_000;
  public static final int MAX_INSTANCES_PER_FILE = 250_000;

  /** The limit on the entries of an instance, and on the lines of a file. */
  static final int MAX_ENTRIES = 50_000_000;

  /** The entries that are read before the rest of the file is counted. So many fit in any heap. */
  static final int ENTRIES_BEFORE_COUNTING = 1_000_000;

  static final int MAX_DENSE_VARIABLES = 7000;
  static final int MAX_OPPONENTS = 10_000;
  private static final double MAX_WEIGHT = 1e15;

  private QuboLimits() {}

  /** Parses a weight or an offset. */
  static double weight(Line line, String text) {
    return weight(line, text, false);
  }

  /** Parses a weight. {@code commaIsDecimal} says that 1,234 means 1.234, and is not ambiguous. */
  static double weight(Line line, String text, boolean commaIsDecimal) {

    double weight = line.read(() -> Numbers.parse(text, commaIsDecimal));
    if (!isWeight(weight)) {
      throw line.error("'" + Names.shortened(text) + "' is too large; the limit is 1e15");
    }
    return weight;
  }

  static boolean isWeight(double number) {
    return Math.abs(number) <= MAX_WEIGHT;
  }

  /** Parses the number of variables in a header. */
  static int variables(Line header, String text) {
    return header.integer(text, "the number of variables", 1, MAX_VARIABLES);
  }

  /** Parses the number of entries in a header. */
  static int entries(Line header, String text) {
    return header.integer(text, "the number of entries", 0, MAX_ENTRIES);
  }

  static String exceeded(String owner, int limit, String things) {
    return owner + " may have at most " + Numbers.readable(limit) + " " + things;
  }

  /** Refuses a file of too many lines. Counting them is far quicker than parsing them. */
  static void checkLineCount(Source source) {
    char[] buffer = new char[1 << 16];
    int lineFeeds = 0;
    int carriageReturns = 0;
    try (Reader text = source.reader()) {
      for (int length = text.read(buffer); length >= 0; length = text.read(buffer)) {
        for (int index = 0; index < length; index++) {
          lineFeeds += buffer[index] == '\n' ? 1 : 0;
          carriageReturns += buffer[index] == '\r' ? 1 : 0;
        }
        if (Math.max(lineFeeds, carriageReturns) > MAX_ENTRIES) {
          throw new InputException(exceeded("a file", MAX_ENTRIES, "lines")).at(source.path());
        }
      }
    } catch (IOException e) {
      throw ErrorMessages.unreadable(source.path(), e);
    }
  }
}
