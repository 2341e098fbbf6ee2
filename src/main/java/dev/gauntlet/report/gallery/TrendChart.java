package dev.gauntlet.report.gallery;

import static java.util.Objects.requireNonNull;

import dev.gauntlet.analysis.Criterion;
import dev.gauntlet.analysis.History;
import dev.gauntlet.analysis.SolverResults;
import dev.gauntlet.analysis.compare.Trend;
import dev.gauntlet.report.chart.Axis;
import dev.gauntlet.report.chart.Chart;
import dev.gauntlet.report.chart.Panel;
import dev.gauntlet.report.chart.mark.Curve;
import dev.gauntlet.report.chart.mark.Divider;
import dev.gauntlet.report.chart.mark.Dots;
import dev.gauntlet.report.chart.mark.Mark;
import dev.gauntlet.report.chart.mark.Point;
import dev.gauntlet.report.display.Wording;
import dev.gauntlet.report.table.TrendTable;
import dev.gauntlet.results.CostColumn;
import dev.gauntlet.results.folder.Checkout;
import dev.gauntlet.text.AtomicFile;
import dev.gauntlet.text.Numbers;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import org.apache.commons.lang3.StringUtils;

/**
 * The chart of a history: a panel each for the measure, wall time, CPU time and nodes, with a line
 * for each solver.
 */
public final class TrendChart {
  /**
   * With more folders than this, their commits do not fit under an axis, which then shows numbers.
   */
  private static final int MAX_NAMED_FOLDERS = 12;

  /** With more changes than this, the subtitle only counts them. */
  private static final int MAX_NAMED_CHANGES = 3;

  private static final String STEP = "change";
  private static final String PARTIAL = "on fewer instances";

  private final Trend trend;
  private final List<History.Entry> folders;
  private final Map<String, Double> positions = new HashMap<>();
  private final boolean areFoldersNamed;

  private TrendChart(Trend trend) {
    this.trend = trend;
    Map<String, History.Entry> byFolder = new LinkedHashMap<>();
    trend.rows().forEach(row -> byFolder.putIfAbsent(row.entry().folder(), row.entry()));
    folders = List.copyOf(byFolder.values());
    areFoldersNamed = folders.size() <= MAX_NAMED_FOLDERS;
    folders.forEach(
        entry ->
            positions.put(
                entry.folder(),
                areFoldersNamed ? positions.size() : Double.parseDouble(number(entry))));
  }

  public static Chart of(Trend trend) {
    return new TrendChart(trend).chart();
  }

  private static String number(History.Entry entry) {
    return StringUtils.substringBefore(entry.folder(), '-');
  }

  private static String name(History.Entry entry) {
    return entry.launch().checkout().map(Checkout::toString).orElse(number(entry));
  }

  private Chart chart() {
    Criterion measure = trend.criteria().chosen();
    List<Panel> panels = new ArrayList<>();
    Axis measured =
        Axis.of(
            Wording.heading(measure) + (measure.scale().isTime() ? " (ms)" : ""),
            Axis.Spacing.LINEAR);
    panels.add(
        panel(
            measure.scale() == Criterion.Scale.PERCENT ? measured.including(95.0, 100.0) : measured,
            row -> row.value(measure),
            Set.of(Trend.Kind.BETTER, Trend.Kind.WORSE)));
    Set<Trend.Kind> ofTime = Set.of(Trend.Kind.FASTER, Trend.Kind.SLOWER);
    panels.add(costPanel("CPU time (ms)", CostColumn.CPU_MS, ofTime));
    panels.add(costPanel("wall time (ms)", CostColumn.WALL_MS, ofTime));
    panels.add(
        costPanel(
            "nodes", CostColumn.NODES, Set.of(Trend.Kind.FEWER_NODES, Trend.Kind.MORE_NODES)));
    if (trend.rows().stream().anyMatch(row -> unsolved(row) > 0)) {
      panels.add(
          panel(
              Axis.of("trials not solved", Axis.Spacing.LINEAR).including(0.0),
              TrendChart::unsolved,
              Set.of()));
    }
    return new Chart(
        "History of " + trend.domain(),
        subtitle(),
        "Each point is one results folder. Times and nodes are geometric means over the runs that do not fail. Wall times also show how busy the machine was.",
        panels.stream().filter(Panel::hasData).toList(),
        Map.of(),
        AtomicFile.Content.of(TrendTable.CSV_HEADER + new TrendTable(trend).csvLines()));
  }

  private static double unsolved(Trend.Row row) {
    return (double) (row.entry().solver().trials().size() - row.solved());
  }

  private String subtitle() {
    List<String> changes =
        trend.rows().stream()
            .flatMap(
                row ->
                    row.changes().stream()
                        .map(change -> TrendTable.words(change) + " at " + name(row.entry())))
            .toList();
    return changes.size() > MAX_NAMED_CHANGES
        ? Numbers.counted(changes.size(), "change")
        : String.join("; ", changes);
  }

  private Panel costPanel(String title, CostColumn column, Set<Trend.Kind> marked) {
    ToDoubleFunction<Trend.Row> value = row -> row.typical(column, trend.criteria().references());
    DoubleSummaryStatistics range =
        trend.rows().stream().mapToDouble(value).filter(Double::isFinite).summaryStatistics();
    // A linear axis starts at 0, so that noise does not look like a step.
    Axis axis =
        range.getMax() > 20 * range.getMin()
            ? Axis.of(title, Axis.Spacing.LOG)
            : Axis.of(title, Axis.Spacing.LINEAR).including(0.0);
    return panel(axis, value, marked);
  }

  private Panel panel(Axis y, ToDoubleFunction<Trend.Row> value, Set<Trend.Kind> marked) {
    Map<String, List<Point>> lines = new LinkedHashMap<>();
    List<Point> partial = new ArrayList<>();
    List<Mark> steps = new ArrayList<>();
    for (Trend.Row row : trend.rows()) {
      Point point =
          new Point(requireNonNull(positions.get(row.entry().folder())), value.applyAsDouble(row));
      if (!point.isKnown()) {
        continue;
      }
      SolverResults solver = row.entry().solver();
      if (row.before()
          .filter(before -> before.solver().instanceCount() > solver.instanceCount())
          .isPresent()) {
        partial.add(point);
      } else {
        lines.computeIfAbsent(solver.storedLabel(), label -> new ArrayList<>()).add(point);
      }
      if (row.changes().stream().anyMatch(change -> marked.contains(change.kind()))) {
        steps.add(new Divider(STEP, point.x() - 0.5));
      }
    }
    List<Mark> marks = new ArrayList<>();
    lines.forEach(
        (label, points) ->
            marks.add(
                new Curve(
                    label, areFoldersNamed ? Curve.Style.MARKED : Curve.Style.PLAIN, points)));
    marks.addAll(steps);
    if (!partial.isEmpty()) {
      marks.add(new Dots(PARTIAL, partial));
    }
    return new Panel(xAxis(), y, marks);
  }

  private Axis xAxis() {
    if (!areFoldersNamed) {
      return Axis.of("results folder", Axis.Spacing.LINEAR);
    }
    boolean hasCommits = folders.stream().anyMatch(entry -> entry.launch().checkout().isPresent());
    return Axis.ofCategories(
        hasCommits ? "commit" : "results folder", folders.stream().map(TrendChart::name).toList());
  }
}
