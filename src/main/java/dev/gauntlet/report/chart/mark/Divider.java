package dev.gauntlet.report.chart.mark;

import java.util.List;
import java.util.Optional;

/**
 * A line across the whole panel, at one value of x.
 *
 * @param series the name of its series
 * @param x where it lies
 */
public record Divider(String series, double x) implements Mark {
  @Override
  public List<Point> extent() {
    return List.of();
  }

  @Override
  public Optional<Swatch> swatch() {
    return Optional.of(Swatch.LINE);
  }

  @Override
  public void paint(PlotArea area, SeriesStyle seriesStyle) {
    area.layer()
        .addLine(
            List.of(area.within(x, area.y().min()), area.within(x, area.y().max())),
            seriesStyle.colour(),
            seriesStyle.lineStroke(area.em()));
  }
}
