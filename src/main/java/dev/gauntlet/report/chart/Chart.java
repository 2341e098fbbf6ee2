package dev.gauntlet.report.chart;

import dev.gauntlet.text.Csv;
import dev.gauntlet.text.Names;
import dev.gauntlet.text.Numbers;
import java.util.List;
import java.util.stream.Stream;

/**
 * What a chart shows, apart from how it is drawn.
 *
 * @param name the end of its file's name
 * @param title its title
 * @param caption how to read it
 * @param x the horizontal axis
 * @param y the vertical axis
 * @param series what is plotted
 */
public record Chart(
    String name, String title, String caption, Axis x, Axis y, List<Series> series) {
  /** Whether there is anything of a solver's to draw. */
  public boolean hasData() {
    return series.stream().anyMatch(each -> !each.mark().isGuide() && !each.points().isEmpty());
  }

  Stream<Series.Point> points() {
    return series.stream().flatMap(each -> each.points().stream());
  }

  /** Whether its values differ by enough to be seen on a scale of percent. */
  public boolean varies() {
    return points().mapToLong(point -> Math.round(point.y())).distinct().count() > 1;
  }

  /** Whether some marks stand for many more. */
  public boolean isSampled() {
    return series.stream().anyMatch(each -> each.isSampled() && each.mark() == Series.Mark.DOTS);
  }

  public boolean isHeatMap() {
    return series.stream().anyMatch(each -> each.mark() == Series.Mark.HEAT);
  }

  /** What is plotted, a row for each point. */
  public String csv() {
    StringBuilder text =
        new StringBuilder(
            Csv.line(
                List.of(
                    "series",
                    "mark",
                    Csv.guarded(x.title()),
                    Csv.guarded(y.title().isEmpty() ? "value" : y.title()))));
    for (Series each : series) {
      each.points()
          .forEach(
              point ->
                  text.append(
                      Csv.line(
                          List.of(
                              Csv.guarded(each.label()),
                              Names.typed(each.mark()),
                              x.categories().isEmpty()
                                  ? Numbers.exact(point.x())
                                  : Csv.guarded(x.categories().get((int) point.x())),
                              Numbers.exact(point.y())))));
    }
    return text.toString();
  }
}
