package dev.gauntlet.report.gallery;

import dev.gauntlet.analysis.LoadedFolder;
import dev.gauntlet.analysis.Section;
import dev.gauntlet.analysis.SolverResults;
import dev.gauntlet.analysis.Trial;
import dev.gauntlet.api.Display;
import dev.gauntlet.report.chart.Axis;
import dev.gauntlet.report.chart.Chart;
import dev.gauntlet.report.chart.Series;
import dev.gauntlet.results.InstanceRow;
import dev.gauntlet.text.Names;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** The charts that a domain asks for by its {@link Display displays}. */
public final class DomainCharts {
  private static final int MOST_BARS = 40;

  private DomainCharts() {}

  public static Stream<Chart> of(Section section) {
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

  private static Chart scatter(Section section, Display.Scatter display) {
    List<Series> series =
        section.solvers().stream()
            .map(
                entrant ->
                    Series.of(
                        entrant.label(),
                        Series.Mark.DOTS,
                        entrant.trials().stream()
                            .map(
                                trial ->
                                    new Series.Point(
                                        trial.value(display.x()), trial.value(display.y())))
                            .filter(point -> point.x() > 0 && point.y() > 0)))
            .toList();
    return new Chart(
        Names.fileName(display.y() + "-by-" + display.x()),
        StringUtils.capitalize(display.yTitle() + " against " + display.xTitle())
            .replaceAll(" \\(.*?\\)", ""),
        "A mark is a trial; one in which either figure is 0 or unknown has none.",
        Axis.log(display.xTitle()),
        Axis.log(display.yTitle()),
        series);
  }

  private static Chart sequence(Section section, Display.Sequence display) {
    InstanceRow first = section.instances().get(0);
    List<Series> series = new ArrayList<>();
    means(
            section,
            display.prefix(),
            entrant ->
                entrant.trials().stream()
                    .filter(
                        trial ->
                            trial.instance().fingerprint().equals(first.fingerprint())
                                && trial.best().key().seed() == 1)
                    .limit(1))
        .forEach(
            (label, values) -> series.add(Series.of(label, Series.Mark.CURVE, points(values))));
    return new Chart(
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

  /**
   * For each solver, the means over some of its trials of the metrics named by a prefix and a
   * number.
   */
  private static Map<String, Map<Integer, Double>> means(
      Section section, String prefix, Function<SolverResults, Stream<Trial>> chosen) {
    record Share(Map<Integer, Double> means, int trials) {}
    Map<String, Map<Integer, Double>> means = new LinkedHashMap<>();
    Map<LoadedFolder, Map<String, Share>> shares = new LinkedHashMap<>();
    for (SolverResults entrant : section.solvers()) {
      List<Trial> trials = chosen.apply(entrant).toList();
      Share share = new Share(new TreeMap<>(), trials.size());
      means.put(entrant.label(), share.means);
      trials.forEach(
          trial ->
              shares
                  .computeIfAbsent(entrant.folder(), any -> new HashMap<>())
                  .put(trial.best().id(), share));
    }
    Predicate<String> isNumbered =
        Pattern.compile(Pattern.quote(prefix) + "[1-9]\\d{0,5}").asMatchPredicate();
    shares.forEach(
        (archive, byRun) ->
            archive
                .metrics()
                .forEach(
                    isNumbered,
                    (run, name, value) -> {
                      Share share = byRun.get(run);
                      if (share != null) {
                        share.means.merge(
                            Integer.parseInt(name.substring(prefix.length())),
                            value / share.trials,
                            Double::sum);
                      }
                    }));
    return means;
  }

  private static Stream<Series.Point> points(Map<Integer, Double> values) {
    return values.entrySet().stream().map(each -> new Series.Point(each.getKey(), each.getValue()));
  }

  private static Chart histogram(Section section, Display.Histogram display) {
    List<Series> series = new ArrayList<>();
    means(section, display.prefix(), entrant -> entrant.trials().stream().filter(Trial::hasAnswer))
        .forEach(
            (label, values) -> {
              Map<Integer, Double> heights = new TreeMap<>();
              values.forEach(
                  (number, mean) ->
                      heights.merge(Math.min(MOST_BARS, number) - 1, mean, Double::sum));
              series.add(
                  Series.of(label, Series.Mark.BARS, points(heights).filter(bar -> bar.y() > 0)));
            });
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
    return new Chart(
        "histogram",
        display.title(),
        "The " + display.y() + " by " + display.x() + ", as a mean over a solver's answers.",
        Axis.categories(display.x(), names),
        Axis.linear(display.y()),
        series);
  }
}
