package dev.gauntlet.report.table;

import dev.gauntlet.text.Csv;
import java.io.IOException;
import java.io.Writer;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Writes the exact values of several tables as one frame, with every column that any of them has.
 */
final class ValueCsv {
  private final ValueTable table;

  private ValueCsv(ValueTable table) {
    this.table = table;
  }

  static void write(List<ValueTable> tables, TableRequest.Layout layout, Writer out)
      throws IOException {
    Set<String> header = new LinkedHashSet<>();
    tables.forEach(
        table ->
            new ValueCsv(table).rows(layout).limit(1).forEach(row -> header.addAll(row.keySet())));
    out.write(Csv.line(header.stream().map(Csv::guarded).toList()));
    for (ValueTable table : tables) {
      for (Iterator<Map<String, String>> rows = new ValueCsv(table).rows(layout).iterator();
          rows.hasNext(); ) {
        Map<String, String> row = rows.next();
        out.write(Csv.line(header.stream().map(name -> row.getOrDefault(name, "")).toList()));
      }
    }
  }

  /** The cells of each row, by heading. */
  private Stream<Map<String, String>> rows(TableRequest.Layout layout) {
    return layout == TableRequest.Layout.WIDE && !table.keys().isEmpty()
        ? table.groups().stream().map(this::wideRow)
        : table.longRows().stream().map(this::longRow);
  }

  private Map<String, String> wideRow(ValueTable.Group group) {
    Map<String, String> cells = keys(group);
    table
        .solvers()
        .forEach(solver -> addValues(new ValueTable.Row(group, solver), solver + ":", cells));
    return cells;
  }

  private Map<String, String> longRow(ValueTable.Row row) {
    Map<String, String> cells = keys(row.group());
    cells.put("solver", Csv.guarded(row.solver()));
    addValues(row, "", cells);
    return cells;
  }

  private Map<String, String> keys(ValueTable.Group group) {
    Map<String, String> cells = new LinkedHashMap<>();
    cells.put("domain", Csv.guarded(table.domain()));
    cells.put("set", Csv.guarded(table.sets()));
    for (int key = 0; key < table.keys().size(); key++) {
      cells.put(table.keys().get(key).name(), cell(group.keys().get(key)));
    }
    return cells;
  }

  private void addValues(ValueTable.Row row, String prefix, Map<String, String> cells) {
    for (int column = 0; column < table.columns().size(); column++) {
      cells.put(prefix + table.columns().get(column).name(), cell(row.value(column)));
    }
  }

  private static String cell(ValueTable.Value value) {
    if (value instanceof ValueTable.Text text) {
      return text.isNumber() ? text.text() : Csv.guarded(text.text());
    }
    return value instanceof ValueTable.Share share
        ? Long.toString(share.count())
        : ValueTable.exact(ValueTable.number(value));
  }
}
