package dev.gauntlet.report.chart.mark;

import dev.gauntlet.report.drawing.Fonts;
import dev.gauntlet.report.drawing.Text;
import java.awt.Color;
import java.util.List;
import java.util.Optional;
import java.util.stream.DoubleStream;

/**
 * A bar from 0 to a value, with a line for its spread. The value is written at its end if it fits.
 *
 * @param series the name of its series
 * @param x the position of its middle on an axis of categories
 * @param width its width, where a category is 1 wide
 * @param value its height; if that is infinite there is no bar
 * @param low the lower end of the spread
 * @param high the upper end of the spread
 */
public record Bar(String series, double x, double width, double value, double low, double high)
    implements Mark {
  @Override
  public List<Point> extent() {
    return Double.isFinite(value)
        ? DoubleStream.of(value, low, high)
            .filter(Double::isFinite)
            .mapToObj(y -> new Point(x, y))
            .toList()
        : List.of();
  }

  @Override
  public Optional<Swatch> swatch() {
    return Optional.of(Swatch.AREA);
  }

  @Override
  public void paint(PlotArea area, SeriesStyle seriesStyle) {
    if (!Double.isFinite(value)) {
      return;
    }
    double shownWidth = Math.min(width, 4 * area.em() / area.lengthOf(1));
    seriesStyle.paintArea(
        area.drawing(),
        area.column(x, shownWidth, area.y().isLog() ? Double.NEGATIVE_INFINITY : 0, value),
        area.em());
    if (low < high) {
      area.line(area.within(x, low), area.within(x, high), Color.BLACK);
      DoubleStream.of(low, high)
          .filter(Double::isFinite)
          .forEach(
              end ->
                  area.line(
                      area.within(x - shownWidth / 5, end),
                      area.within(x + shownWidth / 5, end),
                      Color.BLACK));
    }
    writeValue(area);
  }

  private void writeValue(PlotArea area) {
    String text = ShortNumbers.rounded(value);
    double size =
        area.em()
            * (area.isTransposed() || Fonts.width(text, area.em()) < area.lengthOf(width)
                ? 0.85
                : 0.72);
    double textWidth = Fonts.width(text, size);
    double tip = area.y().positionWithin(Math.max(high, area.y().isLog() ? high : 0));
    double room = Math.abs(area.y().end() - tip) - 0.2 * size;
    double across = area.x().position(x);
    if (area.isTransposed() && size < area.lengthOf(width) && textWidth < room) {
      area.drawing()
          .write(Text.level(text, size, tip + 0.3 * size, across, Text.Anchor.START), Color.BLACK);
    } else if (!area.isTransposed() && textWidth < area.lengthOf(width) && 0.8 * size < room) {
      area.drawing()
          .write(Text.level(text, size, across, tip - 0.6 * size, Text.Anchor.MIDDLE), Color.BLACK);
    }
  }
}
