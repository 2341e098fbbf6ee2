package dev.gauntlet.report.chart;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.font.FontRenderContext;
import java.awt.font.TextLayout;
import java.awt.geom.AffineTransform;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import org.apache.commons.lang3.StringUtils;
import org.knowm.xchart.XYChart;
import org.knowm.xchart.style.AxesChartStyler;

/** What all kinds of chart share: their size, lettering, titles and legend. */
final class Canvas {
  static final Font FONT = new Font(Font.SANS_SERIF, Font.PLAIN, 14);

  /** About the width of a letter, and the height of a row of a legend or a heat map. */
  static final int LETTER = 8;

  static final int ROW = 24;

  private static final FontRenderContext SMOOTH = new FontRenderContext(null, true, true);

  private final Chart figure;
  private final ChartLayout layout;
  private final Legend legend;

  Canvas(Chart figure, ChartLayout layout) {
    this.figure = figure;
    this.layout = layout;
    legend = new Legend(layout.width());
  }

  static double widthOf(String text) {
    return FONT.getStringBounds(text, SMOOTH).getWidth();
  }

  /** Letters as shapes, as XChart draws its own, so that an SVG needs no font. */
  static Shape outlineOf(String text, float x, float y) {
    return new TextLayout(text, FONT, SMOOTH)
        .getOutline(AffineTransform.getTranslateInstance(x, y));
  }

  int width() {
    return layout.width();
  }

  /** More than the user's, if so many rows need it. */
  int height(int rows) {
    return Math.max(layout.height(), ROW * (rows + 4));
  }

  /**
   * A label in a share of the width. It loses its middle, as those of a sweep differ at the end.
   */
  String fitted(String label, double share) {
    return StringUtils.abbreviateMiddle(label, "…", (int) (share * width() / LETTER));
  }

  /** Puts a series into the legend. */
  void list(Series series, Consumer<Graphics2D> swatch) {
    legend.add(fitted(series.label(), 0.7) + (series.points().isEmpty() ? " (none)" : ""), swatch);
  }

  /** A chart above its legend, as one chart, which is what XChart's encoders take. */
  org.knowm.xchart.internal.chartpart.Chart<?, ?> withLegend(
      org.knowm.xchart.internal.chartpart.Chart<?, ?> chart) {
    int top = Math.max(chart.getHeight() - legend.height(), chart.getHeight() / 2);
    return new XYChart(width(), top + legend.height()) {
      @Override
      public void paint(Graphics2D graphics, int width, int height) {
        Canvas.this.legend.paint(graphics, top);
        chart.paint(graphics, width, top);
      }
    };
  }

  /** Gives a chart its words and its style. */
  <C extends org.knowm.xchart.internal.chartpart.Chart<? extends AxesChartStyler, ?>> C finish(
      C chart) {
    String title = (layout.title().isEmpty() ? "" : layout.title() + ": ") + figure.title();
    chart.setTitle(title);
    chart.setXAxisTitle(figure.x().title());
    chart.setYAxisTitle(figure.y().title());
    AxesChartStyler styler = chart.getStyler();
    styler
        .setLocale(Locale.ROOT)
        .setAxisTitleFont(FONT)
        .setAxisTickLabelsFont(FONT.deriveFont(13f));
    styler
        .setChartTitleFont(
            FONT.deriveFont(Font.BOLD, Math.min(17f, 1.6f * width() / title.length())))
        .setLegendVisible(false);
    styler
        .setChartBackgroundColor(Color.WHITE)
        .setLegendBorderColor(Color.WHITE)
        .setChartPadding(12)
        .setChartTitlePadding(8);
    styler.setPlotBorderColor(Color.LIGHT_GRAY).setMarkerSize(7);
    styler.setPlotGridLinesColor(new Color(0xE6E6E6)).setPlotGridLinesStroke(new BasicStroke(1));
    styler.setYAxisLabelAlignment(AxesChartStyler.TextAlignment.Right);

    if (figure.y().scale() == Axis.Scale.PERCENT) {
      styler.setYAxisMin(0.0).setYAxisMax(100.0);
    }
    List<String> names = figure.x().categories();
    if (LETTER * names.stream().mapToInt(String::length).max().orElse(0) * names.size()
        > 0.7 * width()) {
      styler.setXAxisLabelRotation(45);
    }
    return chart;
  }
}
