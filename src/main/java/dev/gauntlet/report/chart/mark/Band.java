package dev.gauntlet.report.chart.mark;

import java.awt.geom.Point2D;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;

/**
 * A pale area between two lines, which shows the spread round a curve.
 *
 * @param series the name of its series
 * @param isStepped whether each value holds until the next point
 * @param lower the points of its lower edge, from left to right
 * @param upper the points of its upper edge, from left to right
 */
public record Band(String series, boolean isStepped, List<Point> lower, List<Point> upper)
    implements Mark {
  @Override
  public List<Point> extent() {
    return Stream.concat(lower.stream(), upper.stream())
        .filter(point -> Double.isFinite(point.y()))
        .toList();
  }

  @Override
  public void paint(PlotArea area, SeriesStyle seriesStyle) {
    if (!seriesStyle.isMuted() && !lower.equals(upper)) {
      List<Point2D> outline = Curve.corners(area, lower, isStepped);
      Collections.reverse(outline);
      outline.addAll(Curve.corners(area, upper, isStepped));
      area.layer().addArea(outline, seriesStyle.tint(0.14));
    }
  }
}
