package dev.gauntlet.report.chart.mark;

import java.awt.Color;
import java.awt.geom.Line2D;
import java.awt.geom.Point2D;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;

/**
 * A box plot of some values, after Tukey. The box spans the middle half and has a line at the
 * median. The whiskers reach the last values within 1.5 times its height, as measured on the page,
 * and each value beyond them is a marker. A box whose quartile is infinite runs to the end of the
 * axis.
 *
 * @param series the name of its series
 * @param x the position of its middle on an axis of categories
 * @param width its width, where a category is 1 wide
 * @param low the lower quartile
 * @param median the median
 * @param high the upper quartile
 * @param values the finite values, in ascending order
 */
public record Box(
    String series,
    double x,
    double width,
    double low,
    double median,
    double high,
    List<Double> values)
    implements Mark {
  private static final double WHISKER_REACH = 1.5;
  private static final int MAX_OUTLIER_MARKERS = 40;

  @Override
  public List<Point> extent() {
    return values.stream().map(value -> new Point(x, value)).toList();
  }

  @Override
  public Optional<Swatch> swatch() {
    return Optional.of(Swatch.AREA);
  }

  @Override
  public void paint(PlotArea area, SeriesStyle seriesStyle) {
    double shownWidth = Math.min(width, 3 * area.em() / area.lengthOf(1));
    double from = area.y().positionWithin(low);
    double to = area.y().positionWithin(high);
    double reach = (WHISKER_REACH + 0.5) * Math.abs(to - from);
    Map<Boolean, List<Double>> isNear =
        values.stream()
            .collect(
                Collectors.partitioningBy(
                    value -> Math.abs(area.y().position(value) - (from + to) / 2) <= reach));
    List<Double> near = isNear.getOrDefault(true, List.of());
    if (!near.isEmpty()) {
      double first = near.get(0);
      double last = near.get(near.size() - 1);
      area.line(
          area.within(x, Math.min(first, low)),
          area.within(x, Math.max(last, high)),
          seriesStyle.colour());
      DoubleStream.of(first, last)
          .filter(end -> end < low || end > high)
          .forEach(
              end ->
                  area.line(
                      area.within(x - shownWidth / 4, end),
                      area.within(x + shownWidth / 4, end),
                      seriesStyle.colour()));
    }
    if (Double.isFinite(low) || Double.isFinite(high) || Double.isFinite(median)) {
      seriesStyle.paintArea(area.drawing(), area.column(x, shownWidth, low, high), area.em());
    }
    if (Double.isFinite(median)) {
      area.drawing()
          .stroke(
              new Line2D.Double(
                  area.within(x - shownWidth / 2, median), area.within(x + shownWidth / 2, median)),
              low == high ? seriesStyle.colour() : Color.BLACK,
              SeriesStyle.thinStroke(2.2 * area.em()));
    }
    List<Point2D> outliers =
        isNear.getOrDefault(false, List.of()).stream().map(value -> area.within(x, value)).toList();
    seriesStyle.addMarkers(
        area.layer(), Dots.thinned(outliers, MAX_OUTLIER_MARKERS, area.em()), 0.7 * area.em());
  }
}
