package dev.gauntlet.report;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.util.ArrayList;
import java.util.Collections;
import java.util.DoubleSummaryStatistics;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.knowm.xchart.CategoryChart;
import org.knowm.xchart.HeatMapChart;
import org.knowm.xchart.XYChart;
import org.knowm.xchart.XYSeries;
import org.knowm.xchart.internal.chartpart.Chart;
import org.knowm.xchart.style.AxesChartStyler;
import org.knowm.xchart.style.Styler;
import org.knowm.xchart.style.XYStyler;
import org.knowm.xchart.style.lines.SeriesLines;
import org.knowm.xchart.style.markers.SeriesMarkers;

/** Turns a figure into an XChart chart. */
final class Painter {

  private static final int LEGEND_ROW = 24;
  private static final int LONGEST_LABEL = 36;
  private static final double SMALLEST_LOG_SPAN = 50;

  private final Figure figure;
  private final Palette palette;
  private final Layout layout;
  private final Set<String> legend = new HashSet<>();

  Painter(Figure figure, Palette palette, Layout layout) {
    this.layout = layout;
    this.figure = figure;
    this.palette = palette;
  }

  Chart<?, ?> chart() {
    int height =
        Math.max(
            layout.height(),
            LEGEND_ROW
                * ((int) figure.series().stream().map(Series::label).distinct().count() + 4));
    Chart<?, ?> chart =
        figure.isHeatMap()
            ? heatMap(height)
            : figure.x().categories().isEmpty() ? plot(height) : bars(height);
    chart.setTitle((layout.title().isEmpty() ? "" : layout.title() + ": ") + figure.title());
    chart.setXAxisTitle(figure.x().title());
    chart.setYAxisTitle(figure.y().title());
    return chart;
  }

  private XYChart plot(int height) {
    XYChart chart = new XYChart(layout.width(), height);
    XYStyler styler = chart.getStyler();
    style(styler);
    styler.setXAxisLogarithmic(isLog(figure.x(), Series.Point::x));
    styler.setYAxisLogarithmic(isLog(figure.y(), Series.Point::y));
    figure.series().forEach(series -> draw(series, chart));
    roundTicks(chart);
    if (!figure.y().categories().isEmpty()) {
      styler
          .setYAxisMin(0.5)
          .setYAxisMax(figure.y().categories().size() + 0.5)
          .setYAxisTicksVisible(false)
          .setPlotGridHorizontalLinesVisible(false)
          .setMarkerSize(12);
    }
    return chart;
  }

  /**
   * XChart puts its ticks on the data if that is evenly spaced. An unseen point breaks the step.
   */
  private void roundTicks(XYChart chart) {
    chart
        .addSeries("\0", unevenSpan(Series.Point::x), unevenSpan(Series.Point::y))
        .setMarker(SeriesMarkers.NONE)
        .setLineStyle(SeriesLines.NONE)
        .setShowInLegend(false);
  }

  private double[] unevenSpan(ToDoubleFunction<Series.Point> value) {
    DoubleSummaryStatistics range = points().mapToDouble(value).summaryStatistics();
    double span = range.getMax() - range.getMin();
    return new double[] {range.getMin(), range.getMin() + span / Math.PI, range.getMax()};
  }

  private void draw(Series series, XYChart chart) {
    boolean isEmpty = series.points().isEmpty();
    Series.Point anywhere = points().findFirst().orElseThrow();
    List<Series.Point> points = isEmpty ? List.of(anywhere) : series.points();
    XYSeries drawn =
        chart.addSeries(
            (series.mark() == Series.Mark.BAND || series.mark() == Series.Mark.RANGE)
                ? "\0" + series.label()
                : legendEntry(series),
            points.stream().mapToDouble(Series.Point::x).toArray(),
            points.stream().mapToDouble(Series.Point::y).toArray());
    String label = series.label();
    drawn.setLineColor(palette.colour(label)).setLineStyle(palette.stroke(label));
    drawn.setMarkerColor(palette.colour(label)).setMarker(palette.marker(label));
    // XChart refuses an empty series, so one stands in the legend as a line with no length.
    switch (isEmpty ? Series.Mark.STEPS : series.mark()) {
      case STEPS ->
          drawn
              .setXYSeriesRenderStyle(XYSeries.XYSeriesRenderStyle.Step)
              .setMarker(SeriesMarkers.NONE);
      case CURVE -> drawn.setMarker(SeriesMarkers.NONE);
      case DOTS -> drawn.setXYSeriesRenderStyle(XYSeries.XYSeriesRenderStyle.Scatter);
      case BAND -> {
        drawn
            .setXYSeriesRenderStyle(XYSeries.XYSeriesRenderStyle.PolygonArea)
            .setMarker(SeriesMarkers.NONE)
            .setLineStyle(SeriesLines.NONE);
        drawn.setFillColor(palette.tint(label)).setShowInLegend(false);
      }
      case GUIDE ->
          drawn
              .setMarker(SeriesMarkers.NONE)
              .setLineColor(Color.GRAY)
              .setLineStyle(new BasicStroke(1));
      case RANGE -> drawn.setMarker(SeriesMarkers.NONE).setShowInLegend(false);
      case LINE, BARS, HEAT -> drawn.setXYSeriesRenderStyle(XYSeries.XYSeriesRenderStyle.Line);
    }
  }

  /** A row for each solver, the first at the top. */
  private HeatMapChart heatMap(int height) {
    HeatMapChart chart = new HeatMapChart(layout.width(), height, Styler.ChartTheme.XChart);
    style(chart.getStyler());
    List<Series> rows = new ArrayList<>(figure.series());
    Collections.reverse(rows);
    List<Number[]> cells = new ArrayList<>();
    rows.forEach(
        row ->
            row.points()
                .forEach(
                    point ->
                        cells.add(
                            new Number[] {
                              (int) point.x(), rows.indexOf(row), Math.round(point.y())
                            })));
    chart
        .getStyler()
        .setRangeColors(new Color[] {new Color(0xD55E00), Color.WHITE, new Color(0x56B4E9)})
        .setMin(0)
        .setMax(100);
    chart.getStyler().setPlotContentSize(1).setChartTitleVisible(true).setLegendVisible(true);
    chart
        .getStyler()
        .setPlotGridLinesVisible(false)
        .setAxisTicksVisible(true)
        .setAxisTitlesVisible(true);
    chart.addSeries(
        "heat", figure.x().categories(), rows.stream().map(this::legendEntry).toList(), cells);
    return chart;
  }

  private CategoryChart bars(int height) {
    List<String> categories = figure.x().categories();
    CategoryChart chart = new CategoryChart(layout.width(), height);
    style(chart.getStyler());
    chart.getStyler().setAvailableSpaceFill(0.8).setPlotGridVerticalLinesVisible(false);
    if (categories.stream().mapToInt(String::length).max().orElse(0) * categories.size() > 70) {
      chart.getStyler().setXAxisLabelRotation(45);
    }
    for (Series series : figure.series()) {
      List<Double> heights = new ArrayList<>(Collections.nCopies(categories.size(), 0.0));
      series.points().forEach(point -> heights.set((int) point.x(), point.y()));
      chart
          .addSeries(legendEntry(series), categories, heights)
          .setFillColor(palette.colour(series.label()));
    }
    return chart;
  }

  private void style(AxesChartStyler styler) {
    Font plain = new Font(Font.SANS_SERIF, Font.PLAIN, 13);
    styler
        .setLocale(Locale.ROOT)
        .setAxisTitleFont(plain)
        .setAxisTickLabelsFont(plain.deriveFont(12f));
    styler.setChartTitleFont(plain.deriveFont(Font.BOLD, 16f)).setLegendFont(plain);
    styler
        .setChartBackgroundColor(Color.WHITE)
        .setLegendBorderColor(Color.WHITE)
        .setChartPadding(14);
    styler.setPlotBorderColor(Color.LIGHT_GRAY).setMarkerSize(7);
    styler.setPlotGridLinesColor(new Color(0xE6E6E6)).setPlotGridLinesStroke(new BasicStroke(1));
    styler.setPlotContentSize(0.96).setDecimalPattern("#,##0.######");
    if (figure.y().scale() == Axis.Scale.PERCENT) {
      styler.setYAxisMin(0.0).setYAxisMax(100.0);
    }
  }

  private boolean isLog(Axis axis, ToDoubleFunction<Series.Point> value) {
    DoubleSummaryStatistics range = points().mapToDouble(value).summaryStatistics();
    return axis.scale() == Axis.Scale.LOG
        && range.getMin() > 0
        && range.getMax() >= SMALLEST_LOG_SPAN * range.getMin();
  }

  private Stream<Series.Point> points() {
    return figure.series().stream().flatMap(series -> series.points().stream());
  }

  /** A long label loses its middle, since labels of a sweep differ at the end. */
  private String legendEntry(Series series) {
    String entry =
        StringUtils.abbreviateMiddle(series.label(), "…", LONGEST_LABEL)
            + (series.points().isEmpty() ? " (none)" : "");
    while (!legend.add(entry)) {
      entry += "'";
    }
    return entry;
  }
}
