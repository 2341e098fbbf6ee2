package dev.gauntlet.tune;

import dev.gauntlet.api.OptionValues;
import dev.gauntlet.output.Inputs;
import dev.gauntlet.report.chart.Axis;
import dev.gauntlet.report.chart.Chart;
import dev.gauntlet.report.chart.ChartLayout;
import dev.gauntlet.report.chart.ChartSize;
import dev.gauntlet.report.chart.ChartStyle;
import dev.gauntlet.report.chart.Panel;
import dev.gauntlet.report.chart.mark.Curve;
import dev.gauntlet.report.chart.mark.Divider;
import dev.gauntlet.report.chart.mark.Dots;
import dev.gauntlet.report.chart.mark.Mark;
import dev.gauntlet.report.chart.mark.Point;
import dev.gauntlet.report.plot.ChartFiles;
import dev.gauntlet.text.AtomicFile;
import dev.gauntlet.text.Csv;
import dev.gauntlet.text.Numbers;
import dev.gauntlet.tune.search.Dimension;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.apache.commons.lang3.math.NumberUtils;

/** The two charts of a tuning: the measure against each option, and the progress of the search. */
final class TuningCharts {
  private static final String TRIED = "measured";
  private static final String MODEL = "model";
  private static final String WINNER = "winner";

  private final TunedSolver solver;
  private final Findings findings;
  private final List<Findings.Result> results;
  private final Axis measure;

  private TuningCharts(TunedSolver solver, Findings findings) {
    this.solver = solver;
    this.findings = findings;
    results = findings.results();
    measure =
        Axis.of(
            findings.measured().axisTitle(),
            findings.measured().unit() == Measurements.Unit.LOG_COST
                ? Axis.Spacing.LOG
                : Axis.Spacing.LINEAR);
  }

  /** Writes the charts into {@code charts/} of a folder, and returns their PNG files. */
  static List<Path> write(
      TunedSolver solver, Findings findings, Path folder, Consumer<String> notes) {
    TuningCharts charts = new TuningCharts(solver, findings);
    Map<String, Chart> byName =
        new TreeMap<>(Map.of("options", charts.options(), "progress", charts.progress()));
    return ChartFiles.writeGroup(
        byName,
        folder,
        "tuning-charts",
        Inputs.NONE,
        ChartStyle.of(ChartSize.parse(ChartLayout.DEFAULT_SIZE)),
        notes);
  }

  private double valueOf(Findings.Result result) {
    return findings.measured().shown(result.merit(), 0);
  }

  private Chart options() {
    return new Chart(
        "The measure against each option",
        "",
        "Each marker is one setting in one stage. Its other options vary too, and early stages have few runs. The line is the model's estimate with the other options at the winner's values.",
        IntStream.range(0, findings.dimensions().size()).mapToObj(this::panel).toList(),
        Map.of(),
        csv());
  }

  private Panel panel(int axis) {
    Dimension dimension = findings.dimensions().get(axis);
    ToDoubleFunction<String> x =
        value ->
            dimension.isCategorical()
                ? dimension.choices().indexOf(value)
                : Double.parseDouble(value);
    List<Point> estimates =
        findings.slice(axis).entrySet().stream()
            .map(each -> new Point(x.applyAsDouble(each.getKey()), each.getValue()))
            .toList();
    return new Panel(
        dimension.values() instanceof OptionValues.Range range
            ? Axis.of(
                dimension.key(), range.isLogarithmic() ? Axis.Spacing.LOG : Axis.Spacing.LINEAR)
            : Axis.ofCategories(dimension.key(), dimension.choices()),
        measure,
        List.of(
            new Dots(
                TRIED,
                results.stream()
                    .map(
                        result ->
                            new Point(
                                x.applyAsDouble(result.candidate().values().get(axis)),
                                valueOf(result)))
                    .toList()),
            dimension.isCategorical()
                ? new Dots(MODEL, estimates)
                : new Curve(MODEL, Curve.Style.PLAIN, estimates),
            new Divider(WINNER, x.applyAsDouble(findings.winner().values().get(axis)))));
  }

  private Chart progress() {
    Function<Findings.Result, Point> point =
        result -> new Point((double) result.runs(), valueOf(result));
    List<Mark> marks =
        List.of(
            new Dots(TRIED, results.stream().map(point).toList()),
            new Curve(
                "leader",
                Curve.Style.PLAIN,
                results.stream().filter(Findings.Result::isLeader).map(point).toList()));
    return new Chart(
        "Progress of the search",
        "",
        "Each marker is one setting in one stage. The line follows the leader on the runs after it was chosen, so luck does not flatter it. Stages have different instances and seeds.",
        List.of(new Panel(Axis.of("runs", Axis.Spacing.LOG), measure, marks)),
        Map.of(),
        csv());
  }

  private AtomicFile.Content csv() {
    List<String> header =
        new ArrayList<>(List.of("stage", "runs", "solver", "leader", "steps", "measure", "value"));
    findings
        .dimensions()
        .forEach(dimension -> header.add(Csv.guarded("option " + dimension.key())));
    StringBuilder text = new StringBuilder(Csv.line(header));
    for (Findings.Result result : results) {
      List<String> cells =
          new ArrayList<>(
              List.of(
                  Integer.toString(result.stage()),
                  Long.toString(result.runs()),
                  solver.labelOf(result.candidate()),
                  Boolean.toString(result.isLeader()),
                  Integer.toString(result.steps()),
                  Csv.guarded(findings.measured().axisTitle()),
                  Numbers.exact(valueOf(result))));
      result
          .candidate()
          .values()
          .forEach(value -> cells.add(NumberUtils.isParsable(value) ? value : Csv.guarded(value)));
      text.append(Csv.line(cells));
    }
    return AtomicFile.Content.of(text.toString());
  }
}
