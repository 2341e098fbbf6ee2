package dev.gauntlet.report;

import dev.gauntlet.analysis.Archive;
import dev.gauntlet.analysis.Entrant;
import dev.gauntlet.analysis.Section;
import dev.gauntlet.analysis.Trial;
import dev.gauntlet.api.Display;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The charts that a domain asks for by its {@link Display displays}. */
final class DomainFigures {
  private static final int MOST_BARS = 40;

  private DomainFigures() {}

  static Stream<Figure> of(Section section) {
    return section.displays(Display.Histogram.class).stream()
        .map(histogram -> histogram(section, histogram));
  }

  private static Figure histogram(Section section, Display.Histogram display) {
    Predicate<String> isBar =
        Pattern.compile(Pattern.quote(display.prefix()) + "[1-9]\\d{0,5}").asMatchPredicate();
    Map<Archive, Map<String, Map<String, Double>>> metrics = new HashMap<>();
    List<Series> series = new ArrayList<>();
    for (Entrant entrant : section.entrants()) {
      List<String> runs =
          entrant.trials().stream().filter(Trial::solved).map(trial -> trial.best().id()).toList();
      Map<Integer, Double> heights = new TreeMap<>();
      metrics
          .computeIfAbsent(entrant.archive(), archive -> archive.folder().metrics(isBar))
          .forEach(
              (name, byRun) -> {
                int bar =
                    Math.min(
                        MOST_BARS, Integer.parseInt(name.substring(display.prefix().length())));
                heights.merge(
                    bar - 1,
                    runs.stream()
                        .mapToDouble(run -> byRun.getOrDefault(run, 0.0))
                        .average()
                        .orElse(0),
                    Double::sum);
              });
      series.add(
          Series.of(
              entrant.label(),
              Series.Mark.BARS,
              heights.entrySet().stream()
                  .filter(bar -> bar.getValue() > 0)
                  .map(bar -> new Series.Point(bar.getKey(), bar.getValue()))));
    }
    int bars =
        1
            + (int)
                series.stream()
                    .flatMap(each -> each.points().stream())
                    .mapToDouble(Series.Point::x)
                    .max()
                    .orElse(0);
    List<String> names =
        IntStream.rangeClosed(1, bars)
            .mapToObj(bar -> bar + (bar == MOST_BARS ? "+" : ""))
            .toList();
    return new Figure(
        "histogram",
        display.title(),
        "The " + display.y() + " by " + display.x() + ", as a mean over a solver's answers.",
        Axis.categories(display.x(), names),
        Axis.linear(display.y()),
        series);
  }
}
