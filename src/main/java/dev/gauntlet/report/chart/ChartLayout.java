package dev.gauntlet.report.chart;

import dev.gauntlet.text.Names;

/**
 * How the user wants a report to look.
 *
 * @param title the page's title, which also goes in front of each chart's; empty for the default
 * @param size the size of its charts
 */
public record ChartLayout(String title, ChartSize size) {
  public static final String DEFAULT_SIZE = "720x440";
  public static final ChartLayout DEFAULT = of("", DEFAULT_SIZE);

  /** Reads the values of {@code --title} and {@code --size}. */
  public static ChartLayout of(String title, String size) {
    return new ChartLayout(Names.printable(title), ChartSize.parse(size));
  }
}
