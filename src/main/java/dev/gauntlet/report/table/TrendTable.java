package dev.gauntlet.report.table;

import static java.util.stream.Collectors.joining;

import dev.gauntlet.analysis.Criterion;
import dev.gauntlet.analysis.History;
import dev.gauntlet.analysis.SolverResults;
import dev.gauntlet.analysis.compare.EffortChange;
import dev.gauntlet.analysis.compare.Trend;
import dev.gauntlet.report.display.DisplayTable;
import dev.gauntlet.report.display.TitledTables;
import dev.gauntlet.report.display.Wording;
import dev.gauntlet.results.CostColumn;
import dev.gauntlet.results.folder.Checkout;
import dev.gauntlet.results.folder.Manifest;
import dev.gauntlet.text.Csv;
import dev.gauntlet.text.Names;
import dev.gauntlet.text.Numbers;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** The history of one domain, for a reader or as CSV. */
public final class TrendTable {
  private static final List<CostColumn> COSTS =
      List.of(CostColumn.WALL_MS, CostColumn.CPU_MS, CostColumn.NODES);

  /** The first line of the CSV form. */
  public static final String CSV_HEADER =
      Csv.line(
          List.of(
              "domain",
              "folder",
              "started",
              "commit",
              "dirty",
              "solver",
              "measure",
              "value",
              "solved",
              "trials",
              "mean_score",
              "wall_ms",
              "cpu_ms",
              "nodes",
              "previous",
              "change",
              "ratio",
              "evidence",
              "note"));

  private final Trend trend;
  private final List<Trend.Row> rows;

  public TrendTable(Trend trend) {
    this.trend = trend;
    rows = trend.rows();
  }

  /** The table, with a sentence on each change. */
  public TitledTables titled() {
    List<DisplayTable.Column> columns = new ArrayList<>();
    columns.add(DisplayTable.words("folder", rows, row -> row.entry().folder()));
    columns.add(
        DisplayTable.words(
            "commit",
            rows,
            row -> row.entry().launch().checkout().map(Checkout::toString).orElse("")));
    columns.add(
        DisplayTable.words(
            "started (UTC)",
            rows,
            row ->
                StringUtils.left(
                    row.entry().launch().started().replace('T', ' '),
                    "2000-01-01 00:00".length())));
    columns.add(
        DisplayTable.words(
            "solver", rows, row -> Names.shortened(row.entry().solver().storedLabel())));
    for (Criterion level : trend.shownLevels()) {
      columns.add(
          DisplayTable.numbers(
              Wording.heading(level), rows, row -> Wording.value(level, row.value(level))));
    }
    columns.add(
        DisplayTable.numbers(
            "solved", rows, row -> row.solved() + "/" + row.entry().solver().trials().size()));
    columns.add(
        DisplayTable.numbers(
            "mean score", rows, row -> Numbers.readable(row.entry().solver().meanScore())));
    columns.add(
        DisplayTable.numbers(
            "time", rows, row -> DisplayTable.time(typical(row, CostColumn.WALL_MS))));
    columns.add(
        DisplayTable.numbers(
            "CPU time", rows, row -> DisplayTable.time(typical(row, CostColumn.CPU_MS))));
    columns.add(
        DisplayTable.numbers(
            "nodes", rows, row -> DisplayTable.count(typical(row, CostColumn.NODES))));
    columns.add(DisplayTable.words("change", rows, TrendTable::changeCell));
    columns.add(
        DisplayTable.words("note", rows, row -> Names.printable(row.entry().launch().note())));
    List<String> remarks = new ArrayList<>();
    rows.forEach(row -> row.changes().forEach(change -> remarks.add(sentence(row, change))));
    rows.forEach(row -> row.suspect().ifPresent(step -> remarks.add(doubt(row, step))));
    remarks.add(Wording.measure(trend.criteria()));
    remarks.add(
        "Times and nodes are geometric means over the runs that do not fail. A wall time alone marks no change, because load moves it too.");
    return new TitledTables(
        trend.domain() + ": history", List.of(DisplayTable.of(columns)), remarks, List.of());
  }

  private double typical(Trend.Row row, CostColumn column) {
    return row.typical(column, trend.criteria().references());
  }

  private static String changeCell(Trend.Row row) {
    return row.changes().isEmpty()
        ? row.remark().map(remark -> "(" + remark + ")").orElse("")
        : row.changes().stream().map(TrendTable::words).collect(joining(", ", "<< ", ""));
  }

  /** A change in a few words, such as "slower x1.3". */
  public static String words(Trend.Change change) {
    return change.kind()
        + (Double.isNaN(change.ratio()) ? "" : " x" + Wording.number(change.ratio()));
  }

  private static String sentence(Trend.Row row, Trend.Change change) {
    return "%s in %s: %s against %s. Evidence: %s."
        .formatted(
            Names.shortened(row.entry().solver().storedLabel()),
            name(row.entry()),
            words(change),
            name(row.before().orElseThrow()),
            change.evidence());
  }

  private static String doubt(Trend.Row row, EffortChange change) {
    String advice;
    if (change.evidence().isAlternating()) {
      advice = "Try again on a quieter machine, or on more instances.";
    } else if (row.entry().solver().isSameVersionAs(row.before().orElseThrow().solver())) {
      advice = "Its stored files did not change; if it loads others, name them with --source.";
    } else {
      advice = "'history --rerun' can tell.";
    }
    return "Not marked: the %s of %s is x%s in %s, but the machine may be the cause. %s"
        .formatted(
            change.evidence().isCpuTime() ? "CPU time" : "wall time",
            Names.shortened(row.entry().solver().storedLabel()),
            Wording.number(change.ratio()),
            name(row.entry()),
            advice);
  }

  private static String name(History.Entry entry) {
    return entry.folder()
        + entry.launch().checkout().map(checkout -> " (commit " + checkout + ")").orElse("");
  }

  /**
   * The lines that follow {@link #CSV_HEADER}, one for each entry. Several changes are separated by
   * semicolons.
   */
  public String csvLines() {
    return rows.stream().map(this::csvLine).collect(joining());
  }

  private String csvLine(Trend.Row row) {
    Manifest.Launch launch = row.entry().launch();
    SolverResults solver = row.entry().solver();
    Criterion level = trend.criteria().chosen();
    List<String> cells = new ArrayList<>();
    Stream.of(
            trend.domain(),
            row.entry().folder(),
            launch.started(),
            launch.commit(),
            launch.checkout().map(checkout -> checkout.isDirty() ? "1" : "0").orElse(""),
            solver.storedLabel(),
            level.name())
        .map(Csv::guarded)
        .forEach(cells::add);
    DoubleStream.concat(
            DoubleStream.of(
                row.value(level),
                (double) row.solved(),
                solver.trials().size(),
                solver.meanScore()),
            COSTS.stream().mapToDouble(column -> typical(row, column)))
        .mapToObj(Numbers::exact)
        .forEach(cells::add);
    Stream.of(
            row.before().map(History.Entry::folder).orElse(""),
            joined(row, change -> change.kind().toString()),
            joined(row, change -> Numbers.exact(change.ratio())),
            row.changes().isEmpty() ? row.remark().orElse("") : joined(row, Trend.Change::evidence),
            launch.note())
        .map(Csv::guarded)
        .forEach(cells::add);
    return Csv.line(cells);
  }

  private static String joined(Trend.Row row, Function<Trend.Change, String> cell) {
    return row.changes().stream().map(cell).collect(joining(";"));
  }
}
