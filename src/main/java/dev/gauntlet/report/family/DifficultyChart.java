package dev.gauntlet.report.family;

import dev.gauntlet.analysis.Trial;
import dev.gauntlet.api.AlgorithmFamily;
import dev.gauntlet.api.Run;
import dev.gauntlet.report.chart.Axis;
import dev.gauntlet.report.chart.Chart;
import dev.gauntlet.report.chart.Panel;
import dev.gauntlet.report.chart.mark.Curve;
import dev.gauntlet.report.chart.mark.Dots;
import dev.gauntlet.report.chart.mark.Mark;
import dev.gauntlet.report.chart.mark.Point;
import dev.gauntlet.report.variable.Variable;
import dev.gauntlet.report.variable.Variables;
import dev.gauntlet.text.AtomicFile;
import dev.gauntlet.text.Csv;
import dev.gauntlet.text.Numbers;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The chart of each family's nodes, time, stored states and score against difficulty, on one
 * problem set. An instance's difficulty is its reference score, such as its shortest known path.
 *
 * <p>The instances form groups of equal size by difficulty, and a point is the median of a group.
 * An unsolved trial counts as infinite, so a line ends where its solver fails on most of a group.
 */
final class DifficultyChart {
  private static final int MAX_GROUPS = 10;
  private static final String CAPTION =
      "The instances are in groups of equal size, by the best score known or found. A point is the lower median of a group, in which an unsolved trial counts as infinite. Nodes and time count up to the answer. A line breaks off where its solver fails on more than half of a group. Instances that no solver has solved and that have no best-known score are left out.";

  /** The title of each panel's axis, by the column of runs.csv or the metric that it shows. */
  private static final List<Map.Entry<String, String>> COSTS =
      List.of(
          Map.entry("nodes", "nodes"),
          Map.entry("wall_ms", "time (ms)"),
          Map.entry(Run.STORED_STATES, "stored states"));

  private static final String SCORE = "score";

  private final List<FamilyResult> results;
  private final Variables variables;
  private final List<Group> groups = new ArrayList<>();

  /** Some instances, and the median of their reference scores. */
  private record Group(double difficulty, List<Integer> instanceIds) {
    List<Trial> trials(FamilyResult result) {
      return instanceIds.stream().flatMap(id -> result.solver().on(id).stream()).toList();
    }
  }

  /** The median of a family in a group. Nodes and time count up to the answer. */
  private double median(Group group, FamilyResult result, String name) {
    ToDoubleFunction<Trial> value = valueOf(result, name);
    return FamilyResult.median(
        group.trials(result).stream()
            .mapToDouble(
                trial -> trial.isSolved() ? value.applyAsDouble(trial) : Double.POSITIVE_INFINITY));
  }

  private ToDoubleFunction<Trial> valueOf(FamilyResult result, String name) {
    if (name.equals(Run.STORED_STATES)) {
      return trial -> trial.value(name); // Not every domain has this metric.
    }
    Variable variable = variables.findEffort(name);
    return trial -> variable.value(result.solver(), trial);
  }

  private DifficultyChart(SetColumn column, List<AlgorithmFamily> families) {
    results = families.stream().flatMap(family -> column.result(family).stream()).toList();
    variables = new Variables(column.section());
    Map<Integer, Double> references = new TreeMap<>();
    column
        .section()
        .trials()
        .forEach(
            trial ->
                references.put(trial.instanceId(), column.section().references().score(trial)));
    references.values().removeIf(score -> score.isNaN());
    List<Map.Entry<Integer, Double>> sorted =
        references.entrySet().stream().sorted(Map.Entry.comparingByValue()).toList();
    int count = Math.min(MAX_GROUPS, sorted.size());
    for (int index = 0; index < count; index++) {
      List<Map.Entry<Integer, Double>> members =
          sorted.subList(index * sorted.size() / count, (index + 1) * sorted.size() / count);
      groups.add(
          new Group(
              FamilyResult.median(members.stream().mapToDouble(Map.Entry::getValue)),
              members.stream().map(Map.Entry::getKey).toList()));
    }
  }

  static Chart of(SetColumn column, List<AlgorithmFamily> families) {
    DifficultyChart chart = new DifficultyChart(column, families);
    String unit = column.section().scoreUnit();
    Axis difficulty = Axis.of("difficulty: best score (" + unit + ")", Axis.Spacing.LINEAR);
    List<Panel> panels =
        Stream.concat(COSTS.stream(), Stream.of(Map.entry(SCORE, "score (" + unit + ")")))
            .map(
                value ->
                    new Panel(
                        difficulty,
                        Axis.of(value.getValue(), Axis.Spacing.LOG_IF_WIDE),
                        chart.marks(value.getKey())))
            .toList();
    return new Chart(
        "Where each family gives out",
        column.name() + ", " + column.limit(),
        CAPTION,
        panels,
        Map.of(),
        AtomicFile.Content.of(chart.csv()));
  }

  /**
   * A line for each family, and a marker in the strip for failures wherever the line breaks off.
   */
  private List<Mark> marks(String name) {
    List<Mark> marks = new ArrayList<>();
    for (FamilyResult result : results) {
      List<Point> points =
          groups.stream()
              .map(group -> new Point(group.difficulty, median(group, result, name)))
              .filter(Point::isKnown)
              .toList();
      List<Point> breaks =
          IntStream.range(0, points.size())
              .filter(
                  index ->
                      Double.isInfinite(points.get(index).y())
                          && (index == 0 || Double.isFinite(points.get(index - 1).y())))
              .mapToObj(points::get)
              .toList();
      marks.add(new Curve(result.family().name(), Curve.Style.MARKED, points));
      marks.add(new Dots(result.family().name(), breaks));
    }
    return marks;
  }

  /** A row for each family and group. A median that failures leave infinite is an empty cell. */
  private String csv() {
    List<String> names =
        Stream.concat(COSTS.stream().map(Map.Entry::getKey), Stream.of(SCORE)).toList();
    StringBuilder csv =
        new StringBuilder(
            Csv.line(
                Stream.concat(
                        Stream.of("family", "solver", "difficulty", "trials", "solved_percent"),
                        names.stream())
                    .toList()));
    for (FamilyResult result : results) {
      for (Group group : groups) {
        List<Trial> trials = group.trials(result);
        DoubleStream numbers =
            DoubleStream.concat(
                DoubleStream.of(
                    group.difficulty, trials.size(), FamilyResult.percent(trials, Trial::isSolved)),
                names.stream().mapToDouble(name -> median(group, result, name)));
        csv.append(
            Csv.line(
                Stream.concat(
                        Stream.of(result.family().name(), result.solver().label())
                            .map(Csv::guarded),
                        numbers.mapToObj(
                            number -> Double.isFinite(number) ? Numbers.thousandths(number) : ""))
                    .toList()));
      }
    }
    return csv.toString();
  }
}
