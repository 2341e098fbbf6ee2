package dev.gauntlet.report.chart.mark;

import java.awt.Color;
import java.awt.geom.Point2D;
import java.util.List;
import java.util.stream.IntStream;

/** The grey line on which x equals y. */
public record Diagonal() implements Mark {
  /** The line is a curve if only one axis is logarithmic, so it is drawn in pieces. */
  private static final int PIECES = 40;

  @Override
  public String series() {
    return "";
  }

  @Override
  public List<Point> extent() {
    return List.of();
  }

  @Override
  public void paint(PlotArea area, SeriesStyle seriesStyle) {
    double from = Math.max(area.x().min(), area.y().min());
    double to = Math.min(area.x().max(), area.y().max());
    if (from < to) {
      List<Point2D> corners =
          IntStream.rangeClosed(0, PIECES)
              .mapToDouble(piece -> (double) piece / PIECES)
              .map(
                  share ->
                      from > 0 ? from * Math.pow(to / from, share) : from + (to - from) * share)
              .mapToObj(value -> area.within(value, value))
              .toList();
      area.layer().addLine(corners, Color.GRAY, SeriesStyle.thinStroke(area.em()));
    }
  }
}
