package dev.gauntlet.report.gallery;

import static java.util.stream.Collectors.groupingBy;

import dev.gauntlet.analysis.NanStatistics;
import dev.gauntlet.analysis.Section;
import dev.gauntlet.analysis.SolverResults;
import dev.gauntlet.experiment.SolverDefinition;
import dev.gauntlet.report.chart.Axis;
import dev.gauntlet.report.chart.Chart;
import dev.gauntlet.report.chart.Series;
import dev.gauntlet.settings.Setting;
import dev.gauntlet.text.Names;
import dev.gauntlet.text.Quantity;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.math.NumberUtils;

/** For each numeric option or limit, a line through the solvers that differ in nothing else. */
public final class SweepCharts {
  private static final Map<Setting, Quantity> LIMITS =
      Map.of(
          Setting.TIME_LIMIT,
          Quantity.TIME,
          Setting.NODE_LIMIT,
          Quantity.COUNT,
          Setting.MEMORY_LIMIT,
          Quantity.MEMORY);

  private SweepCharts() {}

  /**
   * One solver on a sweep.
   *
   * @param option the name of the option or limit
   * @param rest the solver's definition without it, which the solvers of one line share
   */
  private record SweepPoint(
      String option, SolverDefinition rest, double value, SolverResults solver) {}

  public static Stream<Chart> of(Section section) {
    return section.solvers().stream()
        .flatMap(SweepCharts::points)
        .collect(groupingBy(SweepPoint::option, TreeMap::new, Collectors.toList()))
        .entrySet()
        .stream()
        .map(option -> chart(section, option.getKey(), option.getValue()));
  }

  private static Stream<SweepPoint> points(SolverResults solver) {
    SolverDefinition definition = solver.definition();
    Map<String, Double> values = new HashMap<>();
    solver
        .options()
        .forEach(
            (name, text) -> {
              if (NumberUtils.isCreatable(text)) {
                values.put(name, NumberUtils.createNumber(text).doubleValue());
              }
            });
    LIMITS.forEach(
        (limit, kind) ->
            definition
                .setting(limit)
                .ifPresent(
                    text ->
                        values.put(
                            limit.toString(),
                            (double) kind.parse(text) / (kind == Quantity.TIME ? 1e6 : 1))));
    return values.entrySet().stream()
        .map(
            each ->
                new SweepPoint(
                    each.getKey(), definition.without(each.getKey()), each.getValue(), solver));
  }

  private static Chart chart(Section section, String option, List<SweepPoint> points) {
    List<Series> lines =
        points.stream()
            .sorted(Comparator.comparingDouble(SweepPoint::value))
            .collect(groupingBy(SweepPoint::rest, LinkedHashMap::new, Collectors.toList()))
            .values()
            .stream()
            .filter(line -> line.get(0).value < line.get(line.size() - 1).value)
            .map(
                line ->
                    Series.of(
                        nameOf(line),
                        Series.Mark.LINE,
                        line.stream()
                            .map(
                                each ->
                                    new Series.Point(
                                        each.value,
                                        NanStatistics.mean(
                                            each.solver.trials(),
                                            section.references()::relative)))))
            .toList();
    return new Chart(
        "sweep-" + Names.fileName(option),
        "Relative score against " + option,
        "100 is the reference score of each instance, and a failure counts 0.",
        Axis.log(option + (option.equals(Setting.TIME_LIMIT.toString()) ? " (ms)" : "")),
        Axis.linear("mean relative score (%)"),
        lines);
  }

  /**
   * Names a line after its first solver, with a star for the value; or else after both its ends.
   */
  private static String nameOf(List<SweepPoint> line) {
    String first = line.get(0).solver.label();
    String starred =
        first.replaceFirst("(?<=[:,@]" + Pattern.quote(line.get(0).option) + "=)[^,@ ]+", "*");
    return starred.equals(first)
        ? first + " to " + line.get(line.size() - 1).solver.label()
        : starred;
  }
}
