package dev.gauntlet.microbench;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import java.awt.Color;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.TreeMap;
import org.knowm.xchart.BitmapEncoder;
import org.knowm.xchart.CategoryChart;
import org.knowm.xchart.internal.chartpart.Chart;
import org.knowm.xchart.style.CategoryStyler;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.results.Result;
import org.openjdk.jmh.results.RunResult;

/** A panel for each class of benchmarks, with a bar for each score. */
final class ScoreChart {
  private static final String ALLOCATION = "gc.alloc.rate.norm";
  private static final Color BLUE = new Color(0x56B4E9);
  private static final int WIDTH = 1500;
  private static final int HEIGHT = 260;

  private ScoreChart() {}

  static void write(Collection<RunResult> results, Path file) throws IOException {
    List<CategoryChart> panels = new ArrayList<>();
    results.stream()
        .collect(groupingBy(ScoreChart::title, TreeMap::new, toList()))
        .forEach((title, bars) -> panels.add(panel(title, bars)));
    save(panels, file);
  }

  private static String title(RunResult result) {
    return result.getParams().getBenchmark().replaceFirst(".*\\.(\\w+)\\.\\w+", "$1: ")
        + result.getPrimaryResult().getScoreUnit()
        + " with its 99.9% interval, and the bytes that an operation allocates";
  }

  /** The parameters' values, or else the method; then the score, which short bars cannot show. */
  private static String label(RunResult result) {
    BenchmarkParams params = result.getParams();
    String name =
        params.getParamsKeys().isEmpty()
            ? params.getBenchmark().replaceFirst(".*\\.", "")
            : params.getParamsKeys().stream().map(params::getParam).collect(joining(" "));
    Result<?> allocation = result.getSecondaryResults().get(ALLOCATION);
    return String.format(Locale.ROOT, "%s: %,.1f", name, result.getPrimaryResult().getScore())
        + (allocation == null
            ? ""
            : String.format(Locale.ROOT, ", %,.0f B", allocation.getScore()));
  }

  private static CategoryChart panel(String title, List<RunResult> bars) {
    CategoryChart chart = new CategoryChart(WIDTH, HEIGHT);
    chart.setTitle(title);
    CategoryStyler style = chart.getStyler();
    style.setLegendVisible(false);
    style.setChartBackgroundColor(Color.WHITE);
    style.setPlotGridVerticalLinesVisible(false);
    style.setAvailableSpaceFill(0.6);
    style.setYAxisMin(0.0);
    chart
        .addSeries(
            title,
            bars.stream().map(ScoreChart::label).toList(),
            bars.stream().map(bar -> bar.getPrimaryResult().getScore()).toList(),
            bars.stream().map(ScoreChart::error).toList())
        .setFillColor(BLUE);
    return chart;
  }

  /** JMH gives no error for fewer than three measurements. */
  private static double error(RunResult bar) {
    double error = bar.getPrimaryResult().getScoreError();
    return Double.isFinite(error) ? error : 0;
  }

  @SuppressWarnings("rawtypes") // XChart asks for a list of raw charts.
  private static void save(List<CategoryChart> panels, Path file) throws IOException {
    BitmapEncoder.saveBitmap(
        new ArrayList<Chart>(panels),
        panels.size(),
        1,
        file.toString(),
        BitmapEncoder.BitmapFormat.PNG);
  }
}
