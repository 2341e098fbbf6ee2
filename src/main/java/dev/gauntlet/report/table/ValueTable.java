package dev.gauntlet.report.table;

import static java.util.stream.Collectors.toSet;

import dev.gauntlet.analysis.Criterion;
import dev.gauntlet.api.Sense;
import dev.gauntlet.report.display.DisplayTable;
import dev.gauntlet.report.display.TitledTables;
import dev.gauntlet.text.Numbers;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A table of values by group and solver, before they are rounded and laid out.
 *
 * @param title what it is about
 * @param domain the name of its domain
 * @param sets the names of its sets, or of its match
 * @param keys the headings of the columns that name and describe a group
 * @param solvers the labels of its solvers
 * @param columns the columns that have a value for each solver in each group
 * @param groups its groups; a table by solver has one, with no keys
 * @param remarks how to read it
 * @param warnings what the reader must know before trusting it
 */
record ValueTable(
    String title,
    String domain,
    String sets,
    List<Heading> keys,
    List<String> solvers,
    List<Heading> columns,
    List<Group> groups,
    List<String> remarks,
    List<String> warnings) {

  /** With more columns of values than this, the solvers get rows by default. */
  private static final int MAX_WIDE_COLUMNS = 8;

  /**
   * The head of a column.
   *
   * @param name its heading in CSV
   * @param title its heading for a reader
   * @param isScore whether its values are scores or percentages, which need more decimals
   * @param better which way its values get better, if that is known
   */
  record Heading(String name, String title, boolean isScore, Optional<Sense> better) {
    static Heading plain(String name) {
      return new Heading(name, name, false, Optional.empty());
    }
  }

  /**
   * The values of one group's keys, and the values of each solver that has runs in it, by label.
   */
  record Group(List<Value> keys, Map<String, List<Value>> values) {}

  /** The value of a cell. */
  sealed interface Value {}

  /** Text that is shown as it is. It is aligned like a number if it is one. */
  record Text(String text, boolean isNumber) implements Value {}

  /** A number, or NaN. One that counts failed runs without a penalty is never the best. */
  record Amount(double number, boolean countsFailures) implements Value {
    static final Amount NONE = new Amount(Double.NaN, false);

    static Amount of(double number) {
      return new Amount(number, false);
    }
  }

  /** A count out of a total. CSV has only the count. */
  record Share(long count, long total) implements Value {}

  /** One solver within one group. */
  record Row(Group group, String solver) {
    Value value(int column) {
      List<Value> values = group.values().get(solver);
      return values == null ? Amount.NONE : values.get(column);
    }
  }

  /** A row for each solver in each group. */
  List<Row> longRows() {
    return groups.stream()
        .flatMap(group -> group.values().keySet().stream().map(solver -> new Row(group, solver)))
        .toList();
  }

  /** Rounds the values, marks the best, and lays them out. */
  TitledTables forReader(Optional<TableRequest.Layout> layout, OptionalInt decimals) {
    boolean isWide =
        !keys.isEmpty()
            && layout
                .map(TableRequest.Layout.WIDE::equals)
                .orElse(columns.size() == 1 || columns.size() * solvers.size() <= MAX_WIDE_COLUMNS);
    List<String> lines = new ArrayList<>(remarks);
    if (longRows().stream()
        .anyMatch(
            row ->
                IntStream.range(0, columns.size())
                    .anyMatch(column -> isMarked(row.value(column))))) {
      lines.add(
          "A value with "
              + DisplayTable.FAILURE_MARK
              + " includes failed runs, so it does not compare with the others.");
    }
    return new TitledTables(
        title, List.of(isWide ? wide(decimals) : tall(decimals)), lines, warnings);
  }

  private DisplayTable wide(OptionalInt decimals) {
    List<DisplayTable.Column> shown = keyColumns(groups, decimals);
    for (int column = 0; column < columns.size(); column++) {
      ColumnDecimals format = decimalsOf(column, decimals);
      for (String solver : solvers) {
        shown.add(
            column(
                columns.get(column).title(),
                solver,
                groups.stream().map(group -> new Row(group, solver)).toList(),
                column,
                format));
      }
    }
    return new DisplayTable(shown);
  }

  private DisplayTable tall(OptionalInt decimals) {
    List<Row> rows = longRows();
    List<DisplayTable.Column> shown = keyColumns(rows.stream().map(Row::group).toList(), decimals);
    shown.add(DisplayTable.words("solver", rows, Row::solver));
    for (int column = 0; column < columns.size(); column++) {
      shown.add(
          column("", columns.get(column).title(), rows, column, decimalsOf(column, decimals)));
    }
    Set<Integer> groupStarts = new HashSet<>();
    int start = 0;
    for (Group group : groups) {
      groupStarts.add(start);
      start += group.values().size();
    }
    return new DisplayTable(shown, groupStarts);
  }

  private List<DisplayTable.Column> keyColumns(List<Group> rows, OptionalInt decimals) {
    List<DisplayTable.Column> shown = new ArrayList<>();
    for (int key = 0; key < keys.size(); key++) {
      int index = key;
      List<Value> values = rows.stream().map(group -> group.keys().get(index)).toList();
      ColumnDecimals format =
          new ColumnDecimals(amounts(values.stream()), keys.get(key).isScore(), decimals);
      shown.add(
          new DisplayTable.Column(
              keys.get(key).title(),
              isNumeric(values),
              values.stream().map(value -> cell(value, format)).toList()));
    }
    return shown;
  }

  private ColumnDecimals decimalsOf(int column, OptionalInt decimals) {
    return new ColumnDecimals(
        amounts(longRows().stream().map(row -> row.value(column))),
        columns.get(column).isScore(),
        decimals);
  }

  private static DoubleStream amounts(Stream<Value> values) {
    return values.filter(Amount.class::isInstance).mapToDouble(ValueTable::number);
  }

  private DisplayTable.Column column(
      String span, String heading, List<Row> rows, int column, ColumnDecimals format) {
    List<Value> values = rows.stream().map(row -> row.value(column)).toList();
    return new DisplayTable.Column(
        heading,
        isNumeric(values),
        values.stream().map(value -> cell(value, format)).toList(),
        span,
        IntStream.range(0, rows.size())
            .filter(row -> isBest(rows.get(row), column))
            .boxed()
            .collect(toSet()),
        columns.get(column).better());
  }

  /** Whether no solver of the group has a better value. Nothing is marked where all of them tie. */
  private boolean isBest(Row row, int column) {
    Optional<Sense> better = columns.get(column).better();
    double own = comparable(row.value(column));
    if (better.isEmpty() || Double.isNaN(own)) {
      return false;
    }
    double[] leads =
        row.group().values().values().stream()
            .mapToDouble(values -> comparable(values.get(column)))
            .map(
                other ->
                    better.get() == Sense.MAX
                        ? Criterion.difference(own, other)
                        : Criterion.difference(other, own))
            .toArray();
    return DoubleStream.of(leads).noneMatch(lead -> lead < 0)
        && DoubleStream.of(leads).anyMatch(lead -> lead != 0);
  }

  private static double comparable(Value value) {
    return isMarked(value) ? Double.NaN : number(value);
  }

  static double number(Value value) {
    if (value instanceof Share share) {
      return (double) share.count() / (double) share.total();
    }
    return value instanceof Amount amount ? amount.number() : Double.NaN;
  }

  private static boolean isMarked(Value value) {
    return value instanceof Amount amount
        && amount.countsFailures()
        && !Double.isNaN(amount.number());
  }

  private static boolean isNumeric(List<Value> values) {
    return values.stream().noneMatch(value -> value instanceof Text text && !text.isNumber());
  }

  private static String cell(Value value, ColumnDecimals format) {
    if (value instanceof Share share) {
      return share.count() + "/" + share.total();
    }
    return value instanceof Text text
        ? text.text()
        : format.format(number(value)) + (isMarked(value) ? DisplayTable.FAILURE_MARK : "");
  }

  /** A number for a file. An infinite one is written as pandas and R read it. */
  static String exact(double value) {
    return Double.isInfinite(value) ? (value > 0 ? "inf" : "-inf") : Numbers.exact(value);
  }
}
