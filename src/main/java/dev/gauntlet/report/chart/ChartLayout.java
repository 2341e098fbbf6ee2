package dev.gauntlet.report.chart;

import dev.gauntlet.api.InputException;
import dev.gauntlet.api.Parameter;
import dev.gauntlet.text.Names;

/**
 * How the user wants a report to look.
 *
 * @param title the page's title, which also goes in front of each chart's; empty for the usual ones
 * @param width a chart's width in points; a PNG has two pixels to the point
 * @param height its height
 */
public record ChartLayout(String title, int width, int height) {
  public static final ChartLayout USUAL = new ChartLayout("", 720, 440);

  /** Reads a size such as {@code 720x440}. */
  public static ChartLayout of(String title, String size) {
    Parameter<Integer> side = Parameter.integer("each side of --size", 200, 4000, "");
    String[] sides = size.split("[xX]", -1);
    if (sides.length != 2) {
      throw new InputException("expected a width and a height, as in 900x480").at("--size");
    }
    return new ChartLayout(Names.printable(title), side.parse(sides[0]), side.parse(sides[1]));
  }
}
