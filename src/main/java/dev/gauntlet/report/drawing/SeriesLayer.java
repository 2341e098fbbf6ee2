package dev.gauntlet.report.drawing;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.geom.Point2D;
import java.util.List;
import java.util.Optional;
import org.knowm.xchart.XYChart;
import org.knowm.xchart.XYSeries;
import org.knowm.xchart.style.XYStyler;
import org.knowm.xchart.style.lines.SeriesLines;
import org.knowm.xchart.style.markers.Marker;
import org.knowm.xchart.style.markers.SeriesMarkers;

/**
 * The lines, areas and markers of a panel, which XChart paints.
 *
 * <p>XChart turns all text into shapes, which could be neither live text in SVG nor an embedded
 * font in PDF. XChart's titles, axes and legend are therefore hidden, and Gauntlet writes them.
 * XChart's plot covers the whole page, and it is given positions on the page.
 */
public final class SeriesLayer {
  private static final Color TRANSPARENT = new Color(0, true);

  private final Drawing drawing;
  private final XYChart chart;
  private int seriesCount;

  /** Makes an empty layer. Nothing is added to the drawing until {@link #paint}. */
  public SeriesLayer(Drawing drawing) {
    this.drawing = drawing;
    chart = new XYChart((int) Math.ceil(drawing.width()), (int) Math.ceil(drawing.height()));
    XYStyler styler = chart.getStyler();
    styler.setChartTitleVisible(false).setLegendVisible(false).setChartPadding(0);
    styler.setChartBackgroundColor(TRANSPARENT).setPlotBackgroundColor(TRANSPARENT);
    styler.setPlotBorderVisible(false).setPlotContentSize(1);
    styler.setAxisTitlesVisible(false).setAxisTicksVisible(false).setPlotMargin(0);
    styler.setPlotGridLinesVisible(false).setPlotTicksMarksVisible(false);
    styler.setXAxisMin(0.0).setXAxisMax((double) chart.getWidth());
    styler.setYAxisMin(0.0).setYAxisMax((double) chart.getHeight());
  }

  public void addLine(List<Point2D> corners, Color colour, BasicStroke stroke) {
    add(corners, XYSeries.XYSeriesRenderStyle.Line)
        .ifPresent(series -> series.setLineColor(colour).setLineStyle(stroke));
  }

  public void addArea(List<Point2D> outline, Color colour) {
    add(outline, XYSeries.XYSeriesRenderStyle.PolygonArea)
        .ifPresent(series -> series.setFillColor(colour));
  }

  /** Adds a marker at each position. The shape is centred on the origin. */
  public void addMarkers(List<Point2D> positions, Shape shape, Color colour, BasicStroke stroke) {
    Marker marker =
        new Marker() {
          @Override
          public void paint(Graphics2D graphics, double x, double y, int size) {
            graphics.setStroke(stroke);
            ((DrawingGraphics) graphics).stamp(shape, x, y);
          }
        };
    add(positions, XYSeries.XYSeriesRenderStyle.Scatter)
        .ifPresent(series -> series.setMarker(marker).setMarkerColor(colour));
  }

  /** XChart refuses a series with no points, and measures upwards. */
  private Optional<XYSeries> add(List<Point2D> positions, XYSeries.XYSeriesRenderStyle style) {
    if (positions.isEmpty()) {
      return Optional.empty();
    }
    XYSeries series =
        chart.addSeries(
            Integer.toString(++seriesCount),
            positions.stream().mapToDouble(Point2D::getX).toArray(),
            positions.stream()
                .mapToDouble(position -> chart.getHeight() - position.getY())
                .toArray());
    series
        .setXYSeriesRenderStyle(style)
        .setMarker(SeriesMarkers.NONE)
        .setLineStyle(SeriesLines.NONE)
        .setFillColor(TRANSPARENT);
    return Optional.of(series);
  }

  /** Paints the series, in the order that they were added. */
  public void paint() {
    if (seriesCount > 0) {
      Graphics2D graphics = new DrawingGraphics(drawing);
      chart.paint(graphics, chart.getWidth(), chart.getHeight());
      graphics.dispose();
    }
  }
}
