package dev.gauntlet.report.chart;

import java.util.Map;

/**
 * How a chart is set on the page.
 *
 * @param size its size
 * @param mayGrow whether it may be made taller, if its panels or rows need that
 * @param fontSize the size of its text in points, to which lines and markers are in proportion
 * @param isGreyscale whether colours are turned into greys
 * @param names the names to show in place of some labels
 */
public record ChartStyle(
    ChartSize size,
    boolean mayGrow,
    double fontSize,
    boolean isGreyscale,
    Map<String, String> names) {
  private static final double MIN_DEFAULT_FONT_SIZE = 8;
  private static final double MAX_DEFAULT_FONT_SIZE = 14;
  private static final double WIDTH_PER_FONT_SIZE = 50;

  /** The default style for a size. */
  public static ChartStyle of(ChartSize size) {
    return new ChartStyle(size, true, defaultFontSize(size), false, Map.of());
  }

  public static double defaultFontSize(ChartSize size) {
    return Math.max(
        MIN_DEFAULT_FONT_SIZE,
        Math.min(MAX_DEFAULT_FONT_SIZE, Math.rint(size.width() / WIDTH_PER_FONT_SIZE)));
  }

  /** The name to show for a label. */
  public String nameOf(String label) {
    return names.getOrDefault(label, label);
  }
}
