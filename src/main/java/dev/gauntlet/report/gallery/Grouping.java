package dev.gauntlet.report.gallery;

import dev.gauntlet.analysis.Section;
import dev.gauntlet.analysis.SolverResults;
import dev.gauntlet.analysis.Trial;
import dev.gauntlet.report.chart.Axis;
import dev.gauntlet.report.chart.Series;
import dev.gauntlet.results.InstanceRow;
import dev.gauntlet.text.Names;
import dev.gauntlet.text.Numbers;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A section's instances, sorted into a few groups by one feature. */
final class Grouping {
  private static final int MOST_NAMES = 24;
  private static final int RANGES = 10;
  private static final Pattern NUMBER = Pattern.compile("-?\\d{1,15}(\\.\\d+)?");

  private final String feature;
  private final Map<String, Integer> groupOfValue = new HashMap<>();
  private final List<String> names;
  private final List<Double> starts;
  private final boolean isPooled;

  /** Many different numbers are pooled into ranges of a round width. */
  private Grouping(String feature, Set<String> values) {
    this.feature = feature;
    boolean isNumeric = values.stream().allMatch(NUMBER.asMatchPredicate());
    isPooled = isNumeric && values.size() > RANGES;
    if (isNumeric) {
      DoubleUnaryOperator pool = isPooled ? ranges(values) : number -> number;
      Function<String, Double> startOf = value -> pool.applyAsDouble(Double.parseDouble(value));
      starts = values.stream().map(startOf).distinct().sorted().toList();
      names =
          starts.stream()
              .map(start -> Numbers.significant(start, 15) + (isPooled ? "+" : ""))
              .toList();
      values.forEach(value -> groupOfValue.put(value, starts.indexOf(startOf.apply(value))));
    } else {
      starts = List.of();
      names =
          values.size() > MOST_NAMES
              ? List.of()
              : values.stream().sorted(Names.NATURAL_ORDER).toList();
      names.forEach(name -> groupOfValue.put(name, names.indexOf(name)));
    }
  }

  private static DoubleUnaryOperator ranges(Set<String> values) {
    DoubleSummaryStatistics range =
        values.stream().mapToDouble(Double::parseDouble).summaryStatistics();
    double width = Axis.roundStep((range.getMax() - range.getMin()) / RANGES);
    return number -> width * Math.floor(number / width);
  }

  /** One for each feature that makes several groups. */
  static List<Grouping> of(Section section) {
    Map<String, Set<String>> values = new LinkedHashMap<>();
    for (InstanceRow instance : section.instances()) {
      instance
          .features()
          .forEach(
              (feature, value) ->
                  values.computeIfAbsent(feature, key -> new HashSet<>()).add(value));
    }
    return values.entrySet().stream()
        .map(each -> new Grouping(each.getKey(), each.getValue()))
        .filter(grouping -> grouping.names.size() > 1)
        .toList();
  }

  String feature() {
    return feature;
  }

  boolean isNumeric() {
    return !starts.isEmpty();
  }

  /** A sentence on its ranges, with a space before it; empty if it has none. */
  String remark() {
    return isPooled ? " Each value stands for those up to the next." : "";
  }

  /** An axis with a place for each group. */
  Axis axis() {
    return Axis.categories(feature, names);
  }

  /** The mean of a figure of a solver's trials in each group, at the group's place. */
  Stream<Series.Point> means(SolverResults entrant, ToDoubleFunction<Trial> figure) {
    double[] sums = new double[names.size()];
    int[] counts = new int[names.size()];
    for (Trial trial : entrant.trials()) {
      Integer group = groupOfValue.get(trial.instance().features().get(feature));
      if (group != null) {
        sums[group] += figure.applyAsDouble(trial);
        counts[group]++;
      }
    }
    return IntStream.range(0, sums.length)
        .mapToObj(group -> new Series.Point(group, sums[group] / counts[group]));
  }

  /** Moves a point from its group's place to the group's lowest number. */
  Series.Point atNumber(Series.Point point) {
    return new Series.Point(starts.get((int) point.x()), point.y());
  }
}
