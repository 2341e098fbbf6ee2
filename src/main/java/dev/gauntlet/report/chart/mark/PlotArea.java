package dev.gauntlet.report.chart.mark;

import dev.gauntlet.report.drawing.Drawing;
import dev.gauntlet.report.drawing.SeriesLayer;
import java.awt.Color;
import java.awt.geom.Line2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;

/**
 * The room between the axes of one panel, in which marks paint themselves.
 *
 * @param drawing the page
 * @param layer takes the lines, areas and markers
 * @param x the scale of the marks' x values
 * @param y the scale of their y values
 * @param shades turns the value of a heat map's cell into a shade from 0 to 1
 * @param isTransposed whether x runs down the page and y across it
 * @param em the font size, to which all other sizes are in proportion
 * @param seriesCount the number of series, which share the limit on detail
 */
public record PlotArea(
    Drawing drawing,
    SeriesLayer layer,
    Scale x,
    Scale y,
    Scale shades,
    boolean isTransposed,
    double em,
    int seriesCount) {
  /** The position of a pair of values. */
  Point2D at(Point point) {
    return onPage(x.position(point.x()), y.position(point.y()));
  }

  /** The position of a pair of values, where an infinite one is at the end of its axis. */
  Point2D within(double xValue, double yValue) {
    return onPage(x.positionWithin(xValue), y.positionWithin(yValue));
  }

  /** Turns a position along each axis into a position on the page. */
  Point2D onPage(double alongX, double alongY) {
    return isTransposed ? new Point2D.Double(alongY, alongX) : new Point2D.Double(alongX, alongY);
  }

  /**
   * The rectangle that has its middle at {@code xValue} and reaches from one y value to another.
   */
  Rectangle2D column(double xValue, double width, double fromY, double toY) {
    Rectangle2D column = new Rectangle2D.Double();
    column.setFrameFromDiagonal(within(xValue - width / 2, fromY), within(xValue + width / 2, toY));
    return column;
  }

  /** The length on the page of some units of a linear x axis. */
  double lengthOf(double units) {
    return Math.abs(x.position(units) - x.position(0));
  }

  /** Draws a thin line between two positions. */
  void line(Point2D from, Point2D to, Color colour) {
    drawing.stroke(new Line2D.Double(from, to), colour, SeriesStyle.thinStroke(em));
  }
}
