package dev.gauntlet.microbench;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import dev.gauntlet.output.Inputs;
import dev.gauntlet.output.OutputFile;
import dev.gauntlet.report.chart.Axis;
import dev.gauntlet.report.chart.Chart;
import dev.gauntlet.report.chart.ChartPainter;
import dev.gauntlet.report.chart.ChartSize;
import dev.gauntlet.report.chart.ChartStyle;
import dev.gauntlet.report.chart.Palette;
import dev.gauntlet.report.chart.Panel;
import dev.gauntlet.report.chart.mark.Bar;
import dev.gauntlet.report.chart.mark.Mark;
import dev.gauntlet.report.drawing.PngWriter;
import dev.gauntlet.text.AtomicFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.results.Result;
import org.openjdk.jmh.results.RunResult;

/** A panel for each class of benchmarks, with a bar for each score. */
final class ScoreChart {
  private static final String ALLOCATION = "gc.alloc.rate.norm";
  private static final ChartStyle STYLE =
      new ChartStyle(new ChartSize(1100, 300), true, 14, false, Map.of());
  private static final double BAR_WIDTH = 0.7;
  private static final double PIXELS_PER_POINT = 1.5;

  private ScoreChart() {}

  static void write(Collection<RunResult> results, Path file) throws IOException {
    List<Panel> panels = new ArrayList<>();
    results.stream()
        .collect(groupingBy(ScoreChart::className, TreeMap::new, Collectors.toList()))
        .forEach(
            (name, bars) ->
                panels.add(
                    panel(
                        name.equals(ChosenSolverBenchmark.class.getSimpleName())
                            ? "An operation is one node"
                            : name,
                        bars)));
    Chart chart =
        new Chart(
            "Each score with its 99.9% interval, and the bytes that an operation allocates",
            "", "", panels, Map.of(), AtomicFile.Content.of(""));
    byte[] png =
        PngWriter.bytes(ChartPainter.draw(chart, STYLE, Palette.of(List.of())), PIXELS_PER_POINT);
    OutputFile.replace(file, Inputs.NONE, stream -> stream.write(png));
  }

  private static String className(RunResult result) {
    return result.getParams().getBenchmark().replaceFirst(".*\\.(\\w+)\\.\\w+", "$1");
  }

  /** The parameters' values, or else the method; then the bytes allocated. */
  private static String label(RunResult result) {
    BenchmarkParams params = result.getParams();
    String name =
        params.getParamsKeys().isEmpty()
            ? params.getBenchmark().replaceFirst(".*\\.", "")
            : params.getParamsKeys().stream()
                .filter(key -> !key.equals(ChosenSolverBenchmark.FLAGS))
                .map(params::getParam)
                .collect(joining(" "));
    return name + bytes(result).map(bytes -> ", " + bytes + " B").orElse("");
  }

  /** The bytes that an operation allocates, if the profiler could tell. */
  static Optional<String> bytes(RunResult result) {
    Result<?> allocation = result.getSecondaryResults().get(ALLOCATION);
    return Optional.ofNullable(allocation)
        .map(
            bytes ->
                String.format(
                    Locale.ROOT, bytes.getScore() < 10 ? "%.2f" : "%,.0f", bytes.getScore()));
  }

  private static Panel panel(String title, List<RunResult> results) {
    List<Mark> bars = new ArrayList<>();
    for (RunResult result : results) {
      double score = result.getPrimaryResult().getScore();
      // JMH gives no error for fewer than three measurements.
      double error =
          Double.isFinite(result.getPrimaryResult().getScoreError())
              ? result.getPrimaryResult().getScoreError()
              : 0;
      bars.add(
          new Bar(
              "score", bars.size(), BAR_WIDTH, score, Math.max(0, score - error), score + error));
    }
    return new Panel(
            Axis.ofCategories("", results.stream().map(ScoreChart::label).toList()),
            Axis.of(results.get(0).getPrimaryResult().getScoreUnit(), Axis.Spacing.LINEAR)
                .including(0.0),
            bars)
        .titled(title)
        .transposedIf(true);
  }
}
