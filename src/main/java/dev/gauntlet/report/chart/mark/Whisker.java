package dev.gauntlet.report.chart.mark;

import java.util.List;

/**
 * A thin line that shows an interval round another mark.
 *
 * @param series the name of its series
 * @param from one end
 * @param to the other end
 */
public record Whisker(String series, Point from, Point to) implements Mark {
  @Override
  public List<Point> extent() {
    return List.of(from, to);
  }

  @Override
  public void paint(PlotArea area, SeriesStyle seriesStyle) {
    area.line(area.at(from), area.at(to), seriesStyle.colour());
  }
}
