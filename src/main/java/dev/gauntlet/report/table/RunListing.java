package dev.gauntlet.report.table;

import dev.gauntlet.analysis.Analysis;
import dev.gauntlet.analysis.SolverResults;
import dev.gauntlet.analysis.Trial;
import dev.gauntlet.analysis.select.TrialField;
import dev.gauntlet.analysis.select.TrialFields;
import dev.gauntlet.report.display.DisplayTable;
import dev.gauntlet.report.display.TableFormat;
import dev.gauntlet.report.display.TitledTables;
import dev.gauntlet.text.Csv;
import dev.gauntlet.text.Numbers;
import java.io.IOException;
import java.io.Writer;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToDoubleFunction;

/** The table with a row for each trial, which is one run unless the batch has rounds. */
final class RunListing {
  private static final List<String> COLUMNS_FOR_READERS =
      List.of("set", "name", "solver", "seed", "status", "score", "relative", "nodes", "wall_ms");

  private final List<Row> rows;
  private final List<TrialField> fields;
  private final TableRequest request;

  private record Row(SolverResults solver, Trial trial) {}

  RunListing(Analysis analysis, TableRequest request) {
    this.request = request;
    TrialFields known = new TrialFields(analysis);
    List<String> names = request.columns().isEmpty() ? COLUMNS_FOR_READERS : request.columns();
    fields =
        request.columns().isEmpty() && request.format() == TableFormat.CSV
            ? known.all()
            : names.stream().map(known::find).toList();
    rows =
        analysis.rankings().stream()
            .flatMap(
                ranking ->
                    ranking.section().solvers().stream()
                        .flatMap(
                            solver -> solver.trials().stream().map(trial -> new Row(solver, trial)))
                        .sorted(
                            Comparator.comparing((Row row) -> row.trial().instance().key().set())
                                .thenComparingInt(row -> row.trial().instance().key().number())
                                .thenComparingInt(row -> row.trial().seed())))
            .toList();
  }

  /** Writes exact values, one row at a time. */
  void writeCsv(Writer out) throws IOException {
    out.write(Csv.line(fields.stream().map(field -> Csv.guarded(field.name())).toList()));
    for (Row row : rows) {
      out.write(Csv.line(fields.stream().map(field -> csvCell(field, row)).toList()));
    }
  }

  private static String csvCell(TrialField field, Row row) {
    String text = field.text(row.solver(), row.trial());
    return field.isNumeric() ? text : Csv.guarded(text);
  }

  TitledTables forReader() {
    return new TitledTables(
        Numbers.counted(rows.size(), "run"),
        List.of(new DisplayTable(fields.stream().map(this::column).toList())),
        List.of(),
        List.of());
  }

  private DisplayTable.Column column(TrialField field) {
    if (!field.isNumeric() || !field.source().isMeasured()) {
      return new DisplayTable.Column(
          field.name(),
          field.isNumeric(),
          rows.stream().map(row -> field.text(row.solver(), row.trial())).toList());
    }
    ToDoubleFunction<Row> number = row -> field.number(row.solver(), row.trial());
    ColumnDecimals decimals =
        new ColumnDecimals(
            rows.stream().mapToDouble(number),
            GroupColumn.isScore(field.name()),
            request.decimals());
    return DisplayTable.numbers(
        field.name(), rows, row -> decimals.format(number.applyAsDouble(row)));
  }
}
