package dev.gauntlet.report.chart;

import dev.gauntlet.text.Names;
import dev.gauntlet.text.Numbers;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.knowm.xchart.AnnotationText;
import org.knowm.xchart.XYChart;
import org.knowm.xchart.XYSeries;
import org.knowm.xchart.style.XYStyler;
import org.knowm.xchart.style.lines.SeriesLines;
import org.knowm.xchart.style.markers.Marker;
import org.knowm.xchart.style.markers.SeriesMarkers;

/** Turns a figure of lines and dots into an XChart chart. */
final class Plot {
  private static final double SMALLEST_LOG_SPAN = 30;
  private static final float LINE_WIDTH = 2.2f;
  private static final Color MUTED = new Color(0xC4C4C4);

  private final Chart figure;
  private final Palette palette;
  private final Canvas canvas;
  private final XYChart chart;
  private final boolean hasRows;

  /** How one series is drawn. */
  private record Look(Series.Mark mark, Color colour, BasicStroke stroke, Marker marker) {
    private boolean hasMarkers() {
      return mark == Series.Mark.DOTS || mark == Series.Mark.LINE;
    }

    void dress(XYSeries drawn) {
      drawn.setXYSeriesRenderStyle(
          switch (mark) {
            case STEPS -> XYSeries.XYSeriesRenderStyle.Step;
            case DOTS -> XYSeries.XYSeriesRenderStyle.Scatter;
            case BAND -> XYSeries.XYSeriesRenderStyle.PolygonArea;
            default -> XYSeries.XYSeriesRenderStyle.Line;
          });
      drawn.setLineColor(colour).setLineStyle(mark == Series.Mark.BAND ? SeriesLines.NONE : stroke);
      drawn.setMarkerColor(colour).setMarker(hasMarkers() ? marker : SeriesMarkers.NONE);
      drawn.setFillColor(new Color((colour.getRGB() & 0xFFFFFF) | 0x28000000, true));
    }

    void swatch(Graphics2D graphics) {
      graphics.setColor(colour);
      if (mark != Series.Mark.DOTS) {
        graphics.setStroke(stroke);
        graphics.drawLine(0, 0, Legend.SWATCH, 0);
      }
      if (hasMarkers()) {
        marker.paint(graphics, Legend.SWATCH * (mark == Series.Mark.DOTS ? 0.8 : 0.5), 0, 8);
      }
    }
  }

  private Plot(Chart figure, Palette palette, Canvas canvas) {
    this.figure = figure;
    this.palette = palette;
    this.canvas = canvas;
    hasRows = !figure.y().categories().isEmpty();
    chart = new XYChart(canvas.width(), canvas.height(figure.y().categories().size() * 3 / 2));
  }

  /** The {@code muted} solvers are drawn in grey, behind the others. */
  static XYChart of(Chart figure, Palette palette, Set<String> muted, Canvas canvas) {
    Plot plot = new Plot(figure, palette, canvas);
    plot.drawMuted(figure.series().stream().filter(each -> muted.contains(each.label())).toList());
    List<Series> coloured =
        figure.series().stream().filter(each -> !muted.contains(each.label())).toList();
    for (int place = 0; place < coloured.size(); place++) {
      plot.draw(coloured.get(place), coloured.subList(0, place));
    }
    canvas.finish(plot.chart);
    plot.scale();
    return plot.chart;
  }

  private void drawMuted(List<Series> muted) {
    List<Series> shown =
        muted.stream()
            .filter(each -> each.mark() != Series.Mark.BAND && !each.points().isEmpty())
            .toList();
    for (Series series : shown) {
      Look look = new Look(series.mark(), MUTED, new BasicStroke(1), palette.marker("", 0));
      look.dress(add(series.points()));
      if (series.equals(shown.get(0))) {
        canvas.list(
            Series.of(
                Numbers.counted(shown.size(), "other"), series.mark(), series.points().stream()),
            look::swatch);
      }
    }
  }

  private void draw(Series series, List<Series> beneath) {
    Series.Mark mark = series.mark();
    Marker marker = palette.marker(series.label(), beneath.size());
    long hidden =
        beneath.stream()
            .filter(each -> !each.points().isEmpty() && each.points().equals(series.points()))
            .count();
    Look look =
        mark.isGuide()
            ? new Look(mark, Color.GRAY, stroke(1, mark == Series.Mark.BORDER ? 1 : 0), marker)
            : new Look(
                mark,
                palette.colour(series.label(), beneath.size()),
                stroke(LINE_WIDTH, hidden),
                marker);
    if (!series.points().isEmpty()) {
      look.dress(add(series.points()));
    }
    if (!hasRows && mark != Series.Mark.BAND) {
      canvas.list(series, look::swatch);
    }
  }

  /** A line that would hide others is dashed, the more finely the more they are. */
  private static BasicStroke stroke(float width, long hidden) {
    return hidden == 0
        ? new BasicStroke(width, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND)
        : new BasicStroke(
            width,
            BasicStroke.CAP_BUTT,
            BasicStroke.JOIN_ROUND,
            1,
            new float[] {14f / (hidden + 1), 14 - 14f / (hidden + 1)},
            0);
  }

  private XYSeries add(List<Series.Point> points) {
    return chart.addSeries(
        Integer.toString(chart.getSeriesMap().size()),
        points.stream().mapToDouble(Series.Point::x).toArray(),
        points.stream().mapToDouble(Series.Point::y).toArray());
  }

  private void scale() {
    XYStyler styler = chart.getStyler();
    double[] across = span(Series.Point::x);
    double[] up = span(Series.Point::y);
    add(IntStream.range(0, across.length)
            .mapToObj(at -> new Series.Point(across[at], up[at]))
            .toList())
        .setMarker(SeriesMarkers.NONE)
        .setLineStyle(SeriesLines.NONE);
    styler.setPlotContentSize(0.95);
    styler
        .setXAxisLogarithmic(isLog(figure.x(), across))
        .setYAxisLogarithmic(isLog(figure.y(), up));
    styler.setXAxisDecimalPattern(pattern(Series.Point::x));
    styler.setYAxisDecimalPattern(pattern(Series.Point::y));
    if (hasRows) {
      nameRows(across[0], across[2]);
    }
  }

  /**
   * Unseen points that give an axis its ends, also where all data is at one value. XChart puts its
   * ticks on the data if that is evenly spaced, and the one in the middle breaks the step.
   */
  private double[] span(ToDoubleFunction<Series.Point> value) {
    DoubleSummaryStatistics range = figure.points().mapToDouble(value).summaryStatistics();
    double low = range.getMin();
    double high = range.getMax();
    if (low == high) {
      double margin = low == Math.rint(low) ? Math.max(1, Math.abs(low) / 10) : Math.abs(low) / 10;
      low -= margin;
      high += margin;
    }
    return new double[] {low, low + (high - low) / Math.PI, high};
  }

  /** Only powers of ten get a label, and it takes two to read a scale. */
  private static boolean isLog(Axis axis, double[] span) {
    return axis.scale() == Axis.Scale.LOG
        && span[0] > 0
        && span[2] >= SMALLEST_LOG_SPAN * span[0]
        && Math.floor(Math.log10(span[2])) > Math.ceil(Math.log10(span[0]));
  }

  /** XChart spaces ticks until their labels differ, so whole numbers get whole ticks. */
  private String pattern(ToDoubleFunction<Series.Point> value) {
    return figure.points().mapToDouble(value).allMatch(each -> each == Math.rint(each))
        ? "#,##0"
        : "#,##0.#########";
  }

  /** Each name stands above its row, in the middle. */
  private void nameRows(double left, double right) {
    List<String> names = figure.y().categories();
    chart
        .getStyler()
        .setYAxisMin(0.6)
        .setYAxisMax(names.size() + 0.6)
        .setYAxisTicksVisible(false)
        .setPlotGridHorizontalLinesVisible(false);
    chart.getStyler().setMarkerSize(10).setAnnotationTextFont(Canvas.FONT);
    double rise = 15.0 * names.size() / (chart.getHeight() - 4 * Canvas.ROW);
    for (Series series : figure.series()) {
      if (series.mark() == Series.Mark.DOTS && !series.points().isEmpty()) {
        String name = Names.shortened(series.label());
        Series.Point dot = series.points().get(0);
        double half = (right - left) * Canvas.LETTER * name.length() / 2 / chart.getWidth();
        chart.addAnnotation(
            new AnnotationText(
                name,
                Math.max(left + half, Math.min(dot.x(), right - half)),
                dot.y() + rise,
                false));
      }
    }
  }
}
