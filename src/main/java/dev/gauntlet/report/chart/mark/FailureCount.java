package dev.gauntlet.report.chart.mark;

import dev.gauntlet.report.drawing.Fonts;
import dev.gauntlet.report.drawing.Text;
import dev.gauntlet.text.Numbers;
import java.awt.geom.Point2D;
import java.util.List;

/**
 * The number of failures behind a bar or a box, in the strip beyond the end of the y axis. It is a
 * cross where the number does not fit.
 *
 * @param series the name of its series
 * @param position the middle of the bar or box, and the infinity at which the strip is
 * @param width the width of the bar or box, where a category is 1 wide
 * @param count the number of failures
 */
public record FailureCount(String series, Point position, double width, int count) implements Mark {
  @Override
  public List<Point> extent() {
    return List.of(position);
  }

  @Override
  public void paint(PlotArea area, SeriesStyle seriesStyle) {
    double size = 0.85 * area.em();
    String number = Numbers.readable(count);
    boolean fits =
        area.lengthOf(width) >= (area.isTransposed() ? 0.7 * size : Fonts.width(number, size));
    Point2D middle = area.at(position);
    area.drawing()
        .write(
            Text.level(fits ? number : "×", size, middle.getX(), middle.getY(), Text.Anchor.MIDDLE),
            seriesStyle.colour().darker());
  }
}
