package dev.gauntlet.report.chart;

import dev.gauntlet.api.InputException;
import dev.gauntlet.text.Numbers;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The size of a chart, in points (1/72 inch).
 *
 * @param width its width
 * @param height its height
 */
public record ChartSize(double width, double height) {
  private static final double POINTS_PER_INCH = 72;
  private static final Map<String, Double> POINTS_PER_UNIT =
      Map.of(
          "pt",
          1.0,
          "in",
          POINTS_PER_INCH,
          "cm",
          POINTS_PER_INCH / 2.54,
          "mm",
          POINTS_PER_INCH / 25.4);
  private static final String SIDE = "\\s*([\\d.,]+)\\s*(pt|in|cm|mm)?\\s*";
  private static final Pattern SIZE = Pattern.compile(SIDE + "[x×]" + SIDE);
  private static final int MIN_SIDE = 72;
  private static final int MAX_SIDE = 4000;

  /** Reads a size such as {@code 8.5x6cm}, {@code 3.3inx2.5in} or, in points, {@code 720x440}. */
  public static ChartSize parse(String text) {
    Matcher parts = SIZE.matcher(text.toLowerCase(Locale.ROOT));
    if (!parts.matches()) {
      throw new InputException(
              "expected a width and a height, as in 8.5x6cm, 3.3x2.5in or, in points, 900x480")
          .at("--size");
    }
    Optional<String> widthUnit = Optional.ofNullable(parts.group(2));
    Optional<String> heightUnit = Optional.ofNullable(parts.group(4));
    return new ChartSize(
        side(parts.group(1), widthUnit.or(() -> heightUnit)),
        side(parts.group(3), heightUnit.or(() -> widthUnit)));
  }

  private static double side(String number, Optional<String> unit) {
    double points = Numbers.parse(number, false) * unit.map(POINTS_PER_UNIT::get).orElse(1.0);
    if (points < MIN_SIDE || points > MAX_SIDE) {
      throw new InputException(
              "each side must be from %s to %s points (2.54 to 141 cm), not %s%s"
                  .formatted(
                      MIN_SIDE,
                      MAX_SIDE,
                      number,
                      unit.orElse(" points; add a unit such as cm or in")))
          .at("--size");
    }
    return points;
  }
}
