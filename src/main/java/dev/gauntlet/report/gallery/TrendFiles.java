package dev.gauntlet.report.gallery;

import dev.gauntlet.analysis.compare.Trend;
import dev.gauntlet.output.Inputs;
import dev.gauntlet.report.chart.Chart;
import dev.gauntlet.report.chart.ChartPainter;
import dev.gauntlet.report.chart.ChartStyle;
import dev.gauntlet.report.chart.Palette;
import dev.gauntlet.report.drawing.Drawing;
import dev.gauntlet.report.plot.ChartFiles;
import dev.gauntlet.text.Names;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/** Writes the chart of a history, with its CSV file. */
public final class TrendFiles {
  private final Trend trend;
  private final ChartStyle style;
  private final Inputs inputs;
  private final Consumer<String> notes;

  public TrendFiles(Trend trend, ChartStyle style, Inputs inputs, Consumer<String> notes) {
    this.trend = trend;
    this.style = style;
    this.inputs = inputs;
    this.notes = notes;
  }

  /** Writes the files that the user has named. */
  public void writeTo(List<Path> files) throws IOException {
    Chart chart = TrendChart.of(trend);
    Drawing drawing = draw(chart);
    for (Path file : files) {
      ChartFiles.write(chart, drawing, file, inputs, notes);
    }
  }

  /**
   * Writes the chart among those of the newest folder, and returns the PNG file. A single folder
   * gets no chart, and a failure to write one gets a note.
   */
  public Optional<Path> writeToNewestFolder() {
    List<Path> folders =
        trend.rows().stream()
            .map(row -> row.entry().solver().folder().folder().path())
            .distinct()
            .toList();
    if (folders.size() < 2) {
      return Optional.empty();
    }
    Path newest = folders.get(folders.size() - 1);
    String stem = Names.fileName(trend.domain()) + "-history";
    return ChartFiles.writeGroup(
            Map.of(stem, TrendChart.of(trend)), newest, stem, inputs, style, notes)
        .stream()
        .findFirst();
  }

  private Drawing draw(Chart chart) {
    Drawing drawing = ChartPainter.draw(chart, style, Palette.of(List.of(chart.series())));
    ChartFiles.fontNote(drawing).ifPresent(notes);
    return drawing;
  }
}
