package dev.gauntlet.report.gallery;

import static java.util.Comparator.comparingDouble;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import dev.gauntlet.analysis.NanStatistics;
import dev.gauntlet.analysis.Section;
import dev.gauntlet.analysis.SolverResults;
import dev.gauntlet.api.InputException;
import dev.gauntlet.report.chart.Axis;
import dev.gauntlet.report.chart.Chart;
import dev.gauntlet.report.chart.Series;
import dev.gauntlet.settings.Setting;
import dev.gauntlet.text.Names;
import dev.gauntlet.text.Numbers;
import dev.gauntlet.text.Quantity;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** For each option with numbers, a line through the solvers that differ in nothing else. */
public final class SweepCharts {
  private static final Pattern OPTION = Pattern.compile("(?<=[:,@])([\\w-]+)=([^,@ ]+)");
  private static final Map<String, Quantity> LIMITS =
      Map.of(
          Setting.TIME_LIMIT.toString(), Quantity.TIME,
          Setting.NODE_LIMIT.toString(), Quantity.COUNT,
          Setting.MEMORY_LIMIT.toString(), Quantity.MEMORY);

  private SweepCharts() {}

  private record SweepPoint(String option, String family, double value, SolverResults entrant) {}

  public static Stream<Chart> of(Section section) {
    return section.entrants().stream()
        .flatMap(SweepCharts::settings)
        .collect(groupingBy(SweepPoint::option, TreeMap::new, toList()))
        .entrySet()
        .stream()
        .map(option -> figure(section, option.getKey(), option.getValue()));
  }

  private static Stream<SweepPoint> settings(SolverResults entrant) {
    String label = entrant.label();
    return OPTION
        .matcher(label)
        .results()
        .map(
            found ->
                new SweepPoint(
                    found.group(1),
                    label.substring(0, found.start(2)) + "*" + label.substring(found.end(2)),
                    number(found.group(1), found.group(2)),
                    entrant))
        .filter(setting -> !Double.isNaN(setting.value));
  }

  /** A time in milliseconds, another limit in its own unit, or NaN if the value is a word. */
  private static double number(String option, String text) {
    try {
      Quantity kind = LIMITS.getOrDefault(option, Quantity.COUNT);
      return !LIMITS.containsKey(option) && Character.isDigit(text.charAt(text.length() - 1))
          ? Numbers.parse(text, false)
          : (double) kind.parse(text) / (kind == Quantity.TIME ? 1e6 : 1);
    } catch (InputException e) {
      return Double.NaN;
    }
  }

  private static Chart figure(Section section, String option, List<SweepPoint> settings) {
    List<Series> lines =
        settings.stream()
            .sorted(comparingDouble(SweepPoint::value))
            .collect(groupingBy(SweepPoint::family, LinkedHashMap::new, toList()))
            .entrySet()
            .stream()
            .filter(family -> family.getValue().size() > 1)
            .map(
                family ->
                    Series.of(
                        family.getKey(),
                        Series.Mark.LINE,
                        family.getValue().stream()
                            .map(
                                each ->
                                    new Series.Point(
                                        each.value,
                                        NanStatistics.mean(
                                            each.entrant.trials(), section.bestSeen()::relative)))))
            .toList();
    return new Chart(
        "sweep-" + Names.fileName(option),
        "Relative score against " + option,
        "100 is the best score seen on each instance, and a failure counts 0.",
        Axis.log(option + (LIMITS.get(option) == Quantity.TIME ? " (ms)" : "")),
        Axis.linear("mean relative score (%)"),
        lines);
  }
}
