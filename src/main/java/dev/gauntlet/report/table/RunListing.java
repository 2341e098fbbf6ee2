package dev.gauntlet.report.table;

import dev.gauntlet.analysis.Analysis;
import dev.gauntlet.analysis.select.Case;
import dev.gauntlet.analysis.select.TrialField;
import dev.gauntlet.analysis.select.TrialFields;
import dev.gauntlet.report.display.DisplayTable;
import dev.gauntlet.report.display.TableFormat;
import dev.gauntlet.report.display.TitledTables;
import dev.gauntlet.text.Csv;
import dev.gauntlet.text.Numbers;
import java.io.IOException;
import java.io.Writer;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.ToDoubleFunction;

/** The table with a row for each trial, which is one run unless the batch has rounds. */
final class RunListing {
  private static final List<String> COLUMNS_FOR_READERS =
      List.of("set", "name", "solver", "seed", "status", "score", "relative", "nodes", "wall_ms");

  private final List<Case> rows;
  private final List<TrialField> fields;
  private final OptionalInt decimals;

  RunListing(Analysis analysis, TableRequest request) {
    this(Case.allOf(analysis), fieldsFor(request, new TrialFields(analysis)), request.decimals());
  }

  RunListing(List<Case> rows, List<TrialField> fields, OptionalInt decimals) {
    this.rows = rows;
    this.fields = fields;
    this.decimals = decimals;
  }

  private static List<TrialField> fieldsFor(TableRequest request, TrialFields known) {
    List<String> names = request.columns().isEmpty() ? COLUMNS_FOR_READERS : request.columns();
    return request.columns().isEmpty() && request.format() == TableFormat.CSV
        ? known.all()
        : names.stream().map(known::find).toList();
  }

  /** Writes exact values, one row at a time. */
  void writeCsv(Writer out) throws IOException {
    out.write(Csv.line(fields.stream().map(field -> Csv.guarded(field.name())).toList()));
    for (Case row : rows) {
      out.write(Csv.line(fields.stream().map(field -> csvCell(field, row)).toList()));
    }
  }

  private static String csvCell(TrialField field, Case row) {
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
    ToDoubleFunction<Case> number = row -> field.number(row.solver(), row.trial());
    ColumnDecimals digits =
        new ColumnDecimals(
            rows.stream().mapToDouble(number), GroupColumn.isScore(field.name()), decimals);
    return DisplayTable.numbers(
        field.name(), rows, row -> digits.format(number.applyAsDouble(row)));
  }
}
