package dev.gauntlet.report;

import static java.util.Comparator.comparingDouble;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;

import dev.gauntlet.analysis.Entrant;
import dev.gauntlet.analysis.Known;
import dev.gauntlet.analysis.Relative;
import dev.gauntlet.analysis.Section;
import dev.gauntlet.analysis.Trial;
import dev.gauntlet.results.Cost;
import dev.gauntlet.text.Names;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/**
 * Solvers set against each other: the performance profile, the paired scatter, the heat map and
 * sweeps.
 */
final class RivalFigures {
  private static final double SHORTEST_MS = 0.001;
  private static final double BORDER = 3;
  private static final int MOST_COLUMNS = 16;

  private final Section section;

  /** For each solver, its mean time to an answer on each instance; infinite for a failure. */
  private final Map<String, Map<String, Double>> times = new LinkedHashMap<>();

  private RivalFigures(Section section) {
    this.section = section;
    for (Entrant entrant : section.entrants()) {
      times.put(
          entrant.label(),
          entrant.trials().stream()
              .collect(
                  groupingBy(
                      trial -> trial.instance().fingerprint(),
                      Collectors.averagingDouble(
                          trial ->
                              trial.solved()
                                  ? Math.max(SHORTEST_MS, trial.untilSolved(Cost::wallMs))
                                  : Double.POSITIVE_INFINITY))));
    }
  }

  static Stream<Figure> of(Section section) {
    if (section.entrants().size() < 2) {
      return Stream.empty();
    }
    RivalFigures figures = new RivalFigures(section);
    boolean timeTells =
        section.instances().size() > 1 && !(section.isAllSolved() && section.isMostlyCutOff());
    return Stream.of(
            timeTells ? Stream.of(figures.profile(), figures.scatter()) : Stream.<Figure>empty(),
            figures.heatMap().stream(),
            figures.sweeps())
        .flatMap(each -> each);
  }

  private Figure profile() {
    Map<String, Double> fastest = new HashMap<>();
    times
        .values()
        .forEach(own -> own.forEach((instance, ms) -> fastest.merge(instance, ms, Math::min)));
    Function<Map<String, Double>, DoubleStream> ratios =
        own ->
            own.entrySet().stream()
                .mapToDouble(each -> each.getValue() / requireNonNull(fastest.get(each.getKey())));
    double largest = Known.max(times.values().stream().flatMapToDouble(ratios));
    List<Series> series =
        times.entrySet().stream()
            .map(
                own ->
                    Series.cumulative(
                        own.getKey(),
                        ratios.apply(own.getValue()),
                        100.0 / fastest.size(),
                        largest))
            .toList();
    return new Figure(
        "profile",
        "Performance profile",
        "The share of instances that a solver solves within a factor of the fastest solver's time. At 1 it is the share on which it is the fastest.",
        Axis.log("time over the fastest solver's"),
        Axis.percent("instances (%)"),
        series);
  }

  private Figure scatter() {
    String first = section.entrants().get(0).label();
    Map<String, Double> baseline = requireNonNull(times.get(first));
    DoubleSummaryStatistics range =
        times.values().stream()
            .flatMap(own -> own.values().stream())
            .mapToDouble(ms -> ms)
            .filter(Double::isFinite)
            .summaryStatistics();
    double border = BORDER * range.getMax();
    List<Series> series = new ArrayList<>();
    times.forEach(
        (label, own) -> {
          if (!label.equals(first)) {
            series.add(
                Series.of(
                    label,
                    Series.Mark.DOTS,
                    own.entrySet().stream()
                        .map(
                            each ->
                                new Series.Point(
                                    Math.min(
                                        border, baseline.getOrDefault(each.getKey(), Double.NaN)),
                                    Math.min(border, each.getValue())))));
          }
        });
    series.add(Series.of("equal time", Series.Mark.GUIDE, Series.diagonal(range.getMin(), border)));
    if (!section.isAllSolved()) {
      series.add(
          Series.of(
              "failed",
              Series.Mark.GUIDE,
              Stream.of(
                  new Series.Point(range.getMin(), border),
                  new Series.Point(border, border),
                  new Series.Point(border, range.getMin()))));
    }
    return new Figure(
        "paired",
        "Time against " + Names.shortened(first),
        "A mark is an instance; below the diagonal the solver is faster. Failures lie on the border.",
        Axis.log(Names.shortened(first) + " (ms)"),
        Axis.log("the other solver (ms)"),
        series);
  }

  /** By the first feature that has several values, but few enough. */
  private Optional<Figure> heatMap() {
    return section.instances().stream()
        .flatMap(instance -> instance.features().keySet().stream())
        .distinct()
        .flatMap(
            feature -> {
              List<String> values =
                  section.instances().stream()
                      .map(instance -> instance.features().getOrDefault(feature, ""))
                      .distinct()
                      .sorted(Names.NATURAL_ORDER)
                      .toList();
              return values.size() < 2 || values.size() > MOST_COLUMNS
                  ? Stream.empty()
                  : Stream.of(heatMap(feature, values));
            })
        .findFirst();
  }

  private Figure heatMap(String feature, List<String> values) {
    List<Series> rows =
        section.entrants().stream()
            .map(
                entrant ->
                    Series.of(
                        entrant.label(),
                        Series.Mark.HEAT,
                        entrant.trials().stream()
                            .collect(
                                groupingBy(
                                    trial ->
                                        values.indexOf(
                                            trial.instance().features().getOrDefault(feature, "")),
                                    TreeMap::new,
                                    Collectors.averagingDouble(this::relative)))
                            .entrySet()
                            .stream()
                            .filter(cell -> cell.getKey() >= 0)
                            .map(cell -> new Series.Point(cell.getKey(), cell.getValue()))))
            .toList();
    return new Figure(
        "heat-map",
        "Relative score by " + feature,
        "100 is the best score seen, and a failure counts 0.",
        Axis.categories(feature, values),
        Axis.linear(""),
        rows);
  }

  private double relative(Trial trial) {
    return 100 * Relative.of(trial.result(), section.bestSeen(trial), trial.instance().sense());
  }

  /** For each option with numbers, a line through the solvers that differ in nothing else. */
  private Stream<Figure> sweeps() {
    Pattern swept = Pattern.compile("(?<=[:,@])([\\w-]+)=(\\d+(?:\\.\\d+)?)(?=[,@]|$)");
    Map<String, Map<String, List<Series.Point>>> lines = new TreeMap<>();
    for (Entrant entrant : section.entrants()) {
      swept
          .matcher(entrant.label())
          .results()
          .forEach(
              option -> {
                String family =
                    entrant.label().substring(0, option.start(2))
                        + "…"
                        + entrant.label().substring(option.end(2));
                lines
                    .computeIfAbsent(option.group(1), key -> new LinkedHashMap<>())
                    .computeIfAbsent(family, key -> new ArrayList<>())
                    .add(
                        new Series.Point(
                            Double.parseDouble(option.group(2)),
                            Known.mean(entrant.trials().stream().mapToDouble(this::relative))));
              });
    }
    return lines.entrySet().stream()
        .map(
            option ->
                new Figure(
                    "sweep-" + Names.fileName(option.getKey()),
                    "Relative score against " + option.getKey(),
                    "100 is the best score seen on each instance, and a failure counts 0.",
                    Axis.log(option.getKey()),
                    Axis.linear("mean relative score (%)"),
                    option.getValue().entrySet().stream()
                        .filter(line -> line.getValue().size() > 1)
                        .map(
                            line ->
                                Series.of(
                                    line.getKey(),
                                    Series.Mark.LINE,
                                    line.getValue().stream()
                                        .sorted(comparingDouble(Series.Point::x))))
                        .toList()));
  }
}
