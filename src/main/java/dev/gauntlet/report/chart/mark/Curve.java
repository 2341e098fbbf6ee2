package dev.gauntlet.report.chart.mark;

import java.awt.geom.Point2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * A line through points, which is broken where a value is infinite.
 *
 * @param series the name of its series
 * @param style how the points are joined and marked
 * @param points the points, from left to right
 */
public record Curve(String series, Style style, List<Point> points) implements Mark {
  /** The markers of a line with many points are this many font sizes apart. */
  private static final double MARKER_SPACING = 6;

  /** The first marker lies this share of the spacing along its line. */
  private static final double FIRST_MARKER_OFFSET = 0.2;

  /** Steps of the golden section keep the markers of any number of styles apart. */
  private static final double OFFSET_PER_STYLE = 0.382;

  /** How the points of a curve are joined and marked. */
  public enum Style {
    /** Each value holds until the next point. A few markers tell the series apart. */
    STEPS,
    /** Straight lines, with a marker at each point. */
    MARKED,
    /** Straight lines. A few markers tell the series apart. */
    PLAIN
  }

  @Override
  public List<Point> extent() {
    return points;
  }

  @Override
  public Optional<Swatch> swatch() {
    return Optional.of(Swatch.LINE);
  }

  @Override
  public void paint(PlotArea area, SeriesStyle seriesStyle) {
    List<Point2D> markers = new ArrayList<>();
    for (int start = 0, end = 0; start < points.size(); start = ++end) {
      while (end < points.size() && Double.isFinite(points.get(end).y())) {
        end++;
      }
      List<Point> part = points.subList(start, end);
      List<Point2D> corners = corners(area, part, style == Style.STEPS);
      area.layer().addLine(corners, seriesStyle.colour(), seriesStyle.lineStroke(area.em()));
      if (style == Style.MARKED) {
        part.forEach(point -> markers.add(area.at(point)));
      } else if (!seriesStyle.isMuted() && !corners.isEmpty()) {
        markers.addAll(spaced(corners, seriesStyle, area.em()));
      }
    }
    seriesStyle.addMarkers(area.layer(), markers, area.em());
  }

  /**
   * The corners of a line on the page, without the points that are too close to the last to be
   * seen.
   */
  static List<Point2D> corners(PlotArea area, List<Point> points, boolean isStepped) {
    double minDistance = 0.04 * area.em() * Math.max(1, area.seriesCount() / 3.0);
    List<Point2D> corners = new ArrayList<>();
    Point kept = null;
    for (int index = 0; index < points.size(); index++) {
      Point point = points.get(index);
      Point2D position = area.within(point.x(), point.y());
      if (kept != null
          && index < points.size() - 2
          && position.distance(corners.get(corners.size() - 1)) < minDistance) {
        continue;
      }
      if (kept != null && isStepped) {
        corners.add(area.within(point.x(), kept.y()));
      }
      corners.add(position);
      kept = point;
    }
    return corners;
  }

  /**
   * Positions at even distances along a line. Each style starts elsewhere, so that equal lines all
   * show.
   */
  private static List<Point2D> spaced(List<Point2D> corners, SeriesStyle seriesStyle, double em) {
    double spacing = MARKER_SPACING * em;
    double untilNext =
        spacing * ((FIRST_MARKER_OFFSET + OFFSET_PER_STYLE * seriesStyle.index()) % 1);
    List<Point2D> positions = new ArrayList<>();
    for (int index = 1; index < corners.size(); index++) {
      Point2D from = corners.get(index - 1);
      Point2D to = corners.get(index);
      double length = from.distance(to);
      for (; untilNext < length; untilNext += spacing) {
        double share = untilNext / length;
        positions.add(
            new Point2D.Double(
                from.getX() + share * (to.getX() - from.getX()),
                from.getY() + share * (to.getY() - from.getY())));
      }
      untilNext -= length;
    }
    return positions.isEmpty() ? corners.subList(0, 1) : positions;
  }
}
