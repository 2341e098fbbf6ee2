package dev.gauntlet.report.display;

import static java.util.stream.Collectors.joining;

import dev.gauntlet.api.Sense;
import dev.gauntlet.text.Names;
import dev.gauntlet.text.Quantity;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * A table for a reader, with its cells already in words.
 *
 * @param columns its columns, all of one length
 * @param groupStarts the indices of the rows that begin a new group of rows
 */
public record DisplayTable(List<DisplayTable.Column> columns, Set<Integer> groupStarts) {
  /** What follows a value that counts failed runs. */
  public static final String FAILURE_MARK = "*";

  private static final String GAP = "  ";
  private static final Pattern MARKDOWN_SPECIAL = Pattern.compile("[\\\\`*_~$\\[\\]<>|&]");
  private static final Pattern WIDE =
      Pattern.compile("[\\p{IsHan}\\p{IsHangul}\\u3000-\\u30FF\\uFF01-\\uFF60]");

  /**
   * A column.
   *
   * @param heading its heading
   * @param numeric whether it is aligned to the right
   * @param cells its cells, from the top
   * @param span a heading above its own that it shares with its neighbours; empty for none
   * @param bestRows the indices of the rows in which it has the best value
   * @param better which way its values get better, if that is known
   */
  public record Column(
      String heading,
      boolean numeric,
      List<String> cells,
      String span,
      Set<Integer> bestRows,
      Optional<Sense> better) {
    public Column(String heading, boolean numeric, List<String> cells) {
      this(heading, numeric, cells, "", Set.of(), Optional.empty());
    }

    public Column whereBetterIs(Sense sense) {
      return new Column(heading, numeric, cells, span, bestRows, Optional.of(sense));
    }

    /** The heading with its span, for formats that have one line of headings. */
    public String fullHeading() {
      return span.isEmpty() ? heading : span + ": " + heading;
    }
  }

  /**
   * Neighbouring columns under one heading, from the index {@code first} up to but not including
   * {@code end}.
   */
  record Span(String heading, int first, int end) {}

  public DisplayTable(List<Column> columns) {
    this(columns, Set.of());
  }

  /** A column of words, with a cell for each thing. */
  public static <T> Column words(String heading, List<T> things, Function<T, String> cell) {
    return new Column(heading, false, things.stream().map(cell).toList());
  }

  /** A column of numbers, with a cell for each thing. */
  public static <T> Column numbers(String heading, List<T> things, Function<T, String> cell) {
    return new Column(heading, true, things.stream().map(cell).toList());
  }

  /** A table of those columns that have something in them. A dash stands for a missing number. */
  public static DisplayTable of(Column... columns) {
    return of(List.of(columns));
  }

  public static DisplayTable of(List<Column> columns) {
    return new DisplayTable(
        columns.stream()
            .filter(
                column ->
                    !column.cells().stream()
                        .allMatch(cell -> cell.isEmpty() || (column.numeric() && cell.equals("-"))))
            .toList());
  }

  public int height() {
    return columns.isEmpty() ? 0 : columns.get(0).cells().size();
  }

  /** The cell for a time, or a dash. */
  public static String time(double ms) {
    return Double.isNaN(ms) ? "-" : Quantity.TIME.format(ms * 1e6);
  }

  /** The cell for a large count, or a dash. */
  public static String count(double count) {
    return Double.isNaN(count) ? "-" : Quantity.COUNT.format(count);
  }

  /** The upper line of headings; empty if no column has a span. */
  List<Span> spans() {
    List<Span> spans = new ArrayList<>();
    for (int first = 0, end = 0; first < columns.size(); first = end) {
      String heading = columns.get(first).span();
      while (end < columns.size() && columns.get(end).span().equals(heading)) {
        end++;
      }
      spans.add(new Span(heading, first, end));
    }
    return spans.stream().allMatch(span -> span.heading().isEmpty()) ? List.of() : spans;
  }

  /** The table in Markdown, with the best values in bold. */
  public String markdown() {
    StringBuilder text = new StringBuilder(markdownLine(column -> escaped(column.fullHeading())));
    text.append(markdownLine(column -> column.numeric() ? "---:" : "---"));
    IntStream.range(0, height())
        .forEach(
            row ->
                text.append(
                    markdownLine(
                        column ->
                            column.bestRows().contains(row)
                                ? "**" + escaped(column.cells().get(row)) + "**"
                                : escaped(column.cells().get(row)))));
    return text.toString();
  }

  private String markdownLine(Function<Column, String> cellOf) {
    return columns.stream().map(cellOf).collect(joining(" | ", "| ", " |\n"));
  }

  /** Escapes a text for Markdown. */
  static String escaped(String text) {
    return MARKDOWN_SPECIAL.matcher(Names.printable(text)).replaceAll("\\\\$0");
  }

  /** The table for a terminal. */
  public String text() {
    List<Column> aligned = columns.stream().map(DisplayTable::withHangingMarks).toList();
    int[] widths =
        aligned.stream()
            .mapToInt(
                column ->
                    column.cells().stream()
                        .mapToInt(DisplayTable::width)
                        .reduce(width(column.heading()), Math::max))
            .toArray();
    StringJoiner above = new StringJoiner(GAP, "", "\n").setEmptyValue("");
    for (Span span : spans()) {
      int room =
          Arrays.stream(widths, span.first(), span.end()).sum()
              + GAP.length() * (span.end() - span.first() - 1);
      int spare = room - width(span.heading());
      widths[span.first()] += Math.max(0, -spare);
      above.add(
          span.heading().isEmpty() || spare < 2
              ? span.heading() + " ".repeat(Math.max(0, spare))
              : span.heading() + " " + "-".repeat(spare - 1));
    }
    StringBuilder text = new StringBuilder(above + line(aligned, Column::heading, widths));
    IntStream.range(0, height())
        .forEach(row -> text.append(line(aligned, column -> column.cells().get(row), widths)));
    return text.toString();
  }

  /** Pads the numbers without a failure mark, so that the digits of a column line up. */
  private static Column withHangingMarks(Column column) {
    return column.numeric() && column.cells().stream().anyMatch(cell -> cell.endsWith(FAILURE_MARK))
        ? numbers(
            column.heading() + " ",
            column.cells(),
            cell -> cell.endsWith(FAILURE_MARK) ? cell : cell + " ")
        : column;
  }

  private static String line(List<Column> columns, Function<Column, String> cellOf, int[] widths) {
    StringJoiner line = new StringJoiner(GAP);
    for (int index = 0; index < widths.length; index++) {
      String cell = cellOf.apply(columns.get(index));
      String padding = " ".repeat(widths[index] - width(cell));
      line.add(columns.get(index).numeric() ? padding + cell : cell + padding);
    }
    return line.toString().stripTrailing() + "\n";
  }

  private static int width(String text) {
    return text.codePointCount(0, text.length()) + (int) WIDE.matcher(text).results().count();
  }
}
