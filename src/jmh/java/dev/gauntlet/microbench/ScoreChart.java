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

/** Bars of each benchmark's score, above bars of what it allocates. Each unit has its own panel. */
final class ScoreChart {
  private static final String ALLOCATION = "gc.alloc.rate.norm";
  private static final Color BLUE = new Color(0x56B4E9);
  private static final int HEIGHT = 380;
  private static final int LEAST_WIDTH = 700;
  private static final int WIDTH_PER_BAR = 250;

  private record Bar(String name, Result<?> result) {
    /** Holds the value too, which the shortest bars cannot show. */
    String label() {
      return String.format(Locale.ROOT, "%s: %,.1f", name, result.getScore());
    }
  }

  private ScoreChart() {}

  static void write(Collection<RunResult> results, Path file) throws IOException {
    List<Bar> scores = new ArrayList<>();
    List<Bar> allocations = new ArrayList<>();
    for (RunResult result : results) {
      String name = name(result.getParams());
      scores.add(new Bar(name, result.getPrimaryResult()));
      Result<?> allocation = result.getSecondaryResults().get(ALLOCATION);
      if (allocation != null && allocations.stream().noneMatch(bar -> bar.name().equals(name))) {
        allocations.add(new Bar(name, allocation));
      }
    }
    int width = Math.max(LEAST_WIDTH, WIDTH_PER_BAR * results.size());
    List<CategoryChart> panels = new ArrayList<>();
    panels.addAll(panels("Score, with its 99.9% confidence interval", scores, width));
    panels.addAll(panels("Allocation", allocations, width));
    save(panels, file);
  }

  /** As in {@code StateTable.find}, with the values of any parameters. */
  private static String name(BenchmarkParams params) {
    return params.getBenchmark().replaceFirst(".*\\.(\\w+?)(Benchmark)?\\.", "$1.")
        + params.getParamsKeys().stream().map(key -> " " + params.getParam(key)).collect(joining());
  }

  private static List<CategoryChart> panels(String title, List<Bar> bars, int width) {
    return bars.stream()
        .collect(groupingBy(bar -> bar.result().getScoreUnit(), TreeMap::new, toList()))
        .values()
        .stream()
        .map(ofOneUnit -> panel(title, ofOneUnit, width))
        .toList();
  }

  private static CategoryChart panel(String title, List<Bar> bars, int width) {
    CategoryChart chart = new CategoryChart(width, HEIGHT);
    chart.setTitle(title);
    chart.setYAxisTitle(bars.get(0).result().getScoreUnit());
    CategoryStyler style = chart.getStyler();
    style.setLegendVisible(false);
    style.setChartBackgroundColor(Color.WHITE);
    style.setPlotGridVerticalLinesVisible(false);
    style.setAvailableSpaceFill(0.6);
    style.setYAxisMin(0.0);
    chart
        .addSeries(
            title,
            bars.stream().map(Bar::label).toList(),
            bars.stream().map(bar -> bar.result().getScore()).toList(),
            bars.stream().map(ScoreChart::error).toList())
        .setFillColor(BLUE);
    return chart;
  }

  /** JMH gives no error for fewer than three measurements. */
  private static double error(Bar bar) {
    double error = bar.result().getScoreError();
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
