package dev.gauntlet.report.chart.mark;

import dev.gauntlet.report.drawing.Drawing;
import dev.gauntlet.report.drawing.SeriesLayer;
import java.awt.geom.Line2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.List;

/** The sample of a series' style that stands beside its name in a legend. */
public enum Swatch {
  LINE,
  MARKER,
  AREA;

  /** The width of a swatch, in font sizes. */
  public double width() {
    return this == LINE ? 2.8 : 1.2;
  }

  /** Paints the swatch from {@code left}, with its middle at the height {@code middle}. */
  public void paint(
      Drawing drawing,
      SeriesLayer layer,
      SeriesStyle seriesStyle,
      double left,
      double middle,
      double em) {
    double width = width() * em;
    if (this == AREA) {
      seriesStyle.paintArea(
          drawing, new Rectangle2D.Double(left, middle - 0.45 * em, width, 0.9 * em), em);
      return;
    }
    if (this == LINE) {
      drawing.stroke(
          new Line2D.Double(left, middle, left + width, middle),
          seriesStyle.colour(),
          seriesStyle.lineStroke(em));
    }
    seriesStyle.addMarkers(layer, List.of(new Point2D.Double(left + width / 2, middle)), em);
  }
}
