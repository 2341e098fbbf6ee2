package dev.gauntlet.report;

import static java.util.Comparator.comparingDouble;

import dev.gauntlet.analysis.Archive;
import dev.gauntlet.analysis.Entrant;
import dev.gauntlet.analysis.Section;
import dev.gauntlet.analysis.Trial;
import dev.gauntlet.api.Display;
import dev.gauntlet.results.InstanceRow;
import dev.gauntlet.text.Names;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** The charts that a domain asks for by its {@link Display displays}. */
final class DomainFigures {
  private static final int MOST_BARS = 40;

  private DomainFigures() {}

  static Stream<Figure> of(Section section) {
    return section.displays(Display.class).stream()
        .flatMap(
            display -> {
              if (display instanceof Display.Histogram histogram) {
                return Stream.of(histogram(section, histogram));
              }
              if (display instanceof Display.Scatter scatter) {
                return Stream.of(scatter(section, scatter));
              }
              return display instanceof Display.Sequence sequence
                  ? Stream.of(sequence(section, sequence))
                  : Stream.empty();
            });
  }

  private static Figure scatter(Section section, Display.Scatter display) {
    List<Series> series =
        section.entrants().stream()
            .map(
                entrant ->
                    Series.of(
                        entrant.label(),
                        Series.Mark.DOTS,
                        entrant.trials().stream()
                            .map(
                                trial ->
                                    new Series.Point(
                                        entrant.figure(display.x(), trial),
                                        entrant.figure(display.y(), trial)))
                            .filter(point -> point.x() > 0 && point.y() > 0)
                            .sorted(comparingDouble(Series.Point::x))))
            .toList();
    return new Figure(
        Names.fileName(display.y() + "-by-" + display.x()),
        StringUtils.capitalize(display.yTitle()) + " against " + display.xTitle(),
        "A mark is a trial; one in which either figure is 0 or unknown has none.",
        Axis.log(display.xTitle()),
        Axis.log(display.yTitle()),
        series);
  }

  private static Figure sequence(Section section, Display.Sequence display) {
    InstanceRow first = section.instances().get(0);
    List<Series> series = new ArrayList<>();
    for (Entrant entrant : section.entrants()) {
      Map<String, Map<String, Double>> metrics =
          entrant.archive().folder().metrics(numbered(display.prefix()));
      entrant.trials().stream()
          .filter(trial -> trial.instance().fingerprint().equals(first.fingerprint()))
          .findFirst()
          .ifPresent(
              trial ->
                  series.add(
                      Series.of(
                          entrant.label(),
                          Series.Mark.CURVE,
                          metrics.entrySet().stream()
                              .map(
                                  metric ->
                                      new Series.Point(
                                          Integer.parseInt(
                                              metric.getKey().substring(display.prefix().length())),
                                          metric
                                              .getValue()
                                              .getOrDefault(trial.best().id(), Double.NaN)))
                              .sorted(comparingDouble(Series.Point::x)))));
    }
    return new Figure(
        "sequence",
        display.title(),
        "The "
            + display.y()
            + " in each "
            + display.x()
            + " of instance "
            + first.key().place()
            + " of "
            + first.key().set()
            + ".",
        Axis.linear(display.x()),
        Axis.log(display.y()),
        series);
  }

  private static Predicate<String> numbered(String prefix) {
    return Pattern.compile(Pattern.quote(prefix) + "[1-9]\\d{0,5}").asMatchPredicate();
  }

  private static Figure histogram(Section section, Display.Histogram display) {
    Predicate<String> isBar = numbered(display.prefix());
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
