package dev.gauntlet.report.chart;

import java.awt.Color;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import org.knowm.xchart.CategoryChart;
import org.knowm.xchart.HeatMapChart;
import org.knowm.xchart.style.Styler;

/** Turns a figure into an XChart chart of the kind that it needs. */
public final class Painter {
  private final Chart figure;
  private final Palette palette;
  private final Set<String> muted;
  private final Canvas canvas;

  /** The {@code muted} solvers have no colour: a plot has them in grey, and bars leave them out. */
  public Painter(Chart figure, Palette palette, Set<String> muted, ChartLayout layout) {
    this.figure = figure;
    this.palette = palette;
    this.muted = muted;
    canvas = new Canvas(figure, layout);
  }

  public org.knowm.xchart.internal.chartpart.Chart<?, ?> chart() {
    if (figure.isHeatMap()) {
      return heatMap();
    }
    return canvas.withLegend(
        figure.x().categories().isEmpty() ? Plot.of(figure, palette, muted, canvas) : bars());
  }

  /** A row for each solver, the first at the top. */
  private HeatMapChart heatMap() {
    List<Series> rows = new ArrayList<>(figure.series());
    Collections.reverse(rows);
    HeatMapChart chart =
        new HeatMapChart(canvas.width(), canvas.height(rows.size()), Styler.ChartTheme.XChart);
    List<Number[]> cells = new ArrayList<>();
    for (int row = 0; row < rows.size(); row++) {
      for (Series.Point point : rows.get(row).points()) {
        cells.add(new Number[] {(int) point.x(), row, Math.round(point.y())});
      }
    }
    chart.addSeries(
        "heat",
        figure.x().categories(),
        rows.stream().map(row -> canvas.fitted(row.label(), 0.3)).toList(),
        cells);
    boolean hasRoom = canvas.width() > 160 + 3 * Canvas.LETTER * figure.x().categories().size();
    canvas
        .finish(chart)
        .getStyler()
        .setRangeColors(new Color[] {new Color(0xE8833A), Color.WHITE, new Color(0x56B4E9)})
        .setMin(0)
        .setMax(100)
        .setShowValue(hasRoom)
        .setValueFont(Canvas.FONT.deriveFont(12f))
        .setHeatMapValueDecimalPattern("0");
    chart.getStyler().setPlotContentSize(1).setChartTitleVisible(true).setLegendVisible(!hasRoom);

    chart
        .getStyler()
        .setPlotGridLinesVisible(false)
        .setAxisTicksVisible(true)
        .setAxisTitlesVisible(true);
    return chart;
  }

  private CategoryChart bars() {
    List<String> categories = figure.x().categories();
    CategoryChart chart = new CategoryChart(canvas.width(), canvas.height(0));
    for (Series series : figure.series()) {
      if (!muted.contains(series.label())) {
        List<Double> heights = new ArrayList<>(Collections.nCopies(categories.size(), 0.0));
        series.points().forEach(point -> heights.set((int) point.x(), point.y()));
        Color colour = palette.colour(series.label(), 0);
        chart.addSeries(series.label(), categories, heights).setFillColor(colour);
        canvas.list(
            series,
            graphics -> {
              graphics.setColor(colour);
              graphics.fillRect(
                  Legend.SWATCH / 2, -Legend.SWATCH / 4, Legend.SWATCH / 2, Legend.SWATCH / 2);
            });
      }
    }
    canvas
        .finish(chart)
        .getStyler()
        .setAvailableSpaceFill(categories.size() == 1 ? 0.5 : 0.8)
        .setPlotGridVerticalLinesVisible(false);
    chart.getStyler().setPlotContentSize(0.96).setDecimalPattern("#,##0.######");
    return chart;
  }
}
