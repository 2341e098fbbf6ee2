package dev.gauntlet.analysis.compare;

import dev.gauntlet.api.InputException;
import dev.gauntlet.text.Names;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The least change in effort that counts, where the user has set one.
 *
 * @param share the change as a share of the smaller effort, such as 0.1 for 10%
 */
public record Tolerance(double share) {
  private static final Pattern PERCENT = Pattern.compile("(\\d{1,6}(?:\\.\\d+)?|\\.\\d+)\\s*%");

  /** Reads a percentage. A bare number is refused, because 0.5 may mean 0.5% or 50%. */
  public static Tolerance parse(String text) {
    Matcher percent = PERCENT.matcher(text.strip());
    if (!percent.matches()) {
      throw new InputException(
          "expected a percentage such as 10% or 2.5%, not '" + Names.shortened(text) + "'");
    }
    return new Tolerance(Double.parseDouble(percent.group(1)) / 100);
  }

  /** The factor by which two efforts may differ and still count as equal. */
  double ratio() {
    return 1 + share;
  }
}
