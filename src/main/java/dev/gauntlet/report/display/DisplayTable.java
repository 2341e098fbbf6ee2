package dev.gauntlet.report.display;

import static java.util.stream.Collectors.joining;

import dev.gauntlet.text.Quantity;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A table for a reader, with its cells already in words.
 *
 * @param columns its columns, all of one length
 */
public record DisplayTable(List<DisplayTable.Column> columns) {
  private static final Pattern WIDE =
      Pattern.compile("[\\p{IsHan}\\p{IsHangul}\\u3000-\\u30FF\\uFF01-\\uFF60]");

  /**
   * A column.
   *
   * @param heading its heading
   * @param numeric whether it is aligned to the right
   * @param cells its cells, from the top
   */
  public record Column(String heading, boolean numeric, List<String> cells) {}

  /** A column of words, with a cell for each thing. */
  public static <T> Column words(String heading, List<T> things, Function<T, String> cell) {
    return new Column(heading, false, things.stream().map(cell).toList());
  }

  /** A column of figures, with a cell for each thing. */
  public static <T> Column numbers(String heading, List<T> things, Function<T, String> cell) {
    return new Column(heading, true, things.stream().map(cell).toList());
  }

  /** A table of those columns that have something in them. A dash stands for a missing number. */
  public static DisplayTable of(Column... columns) {
    return new DisplayTable(
        Stream.of(columns)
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

  public String markdown() {
    UnaryOperator<String> escape = text -> text.replaceAll("[\\\\`*_\\[\\]<>|&]", "\\\\$0");
    String rule =
        columns.stream()
            .map(column -> column.numeric ? "---:" : "---")
            .collect(joining(" | ", "| ", " |\n"));
    List<String> lines = lines(escape, " | ", "| ", " |\n");
    return lines.get(0) + rule + String.join("", lines.subList(1, lines.size()));
  }

  public String latex() {
    Map<String, String> named =
        Map.of(
            "\\",
            "\\textbackslash{}",
            "~",
            "\\textasciitilde{}",
            "^",
            "\\textasciicircum{}",
            "<",
            "\\textless{}",
            ">",
            "\\textgreater{}",
            "|",
            "\\textbar{}",
            "[",
            "{[}",
            "]",
            "{]}");
    UnaryOperator<String> escape =
        text ->
            Pattern.compile("[\\\\~^<>|\\[\\]&%$#_{}]")
                .matcher(text)
                .replaceAll(
                    found ->
                        Matcher.quoteReplacement(
                            named.getOrDefault(found.group(), "\\" + found.group())));
    List<String> lines = lines(escape, " & ", "", " \\\\\n");
    return "\\begin{tabular}{"
        + columns.stream().map(column -> column.numeric ? "r" : "l").collect(joining())
        + "}\n\\hline\n"
        + lines.get(0)
        + "\\hline\n"
        + String.join("", lines.subList(1, lines.size()))
        + "\\hline\n\\end{tabular}\n";
  }

  private List<String> lines(
      UnaryOperator<String> escape, String between, String before, String after) {
    return IntStream.range(-1, height())
        .mapToObj(
            row ->
                columns.stream()
                    .map(column -> escape.apply(row < 0 ? column.heading : column.cells.get(row)))
                    .collect(joining(between, before, after)))
        .toList();
  }

  /** The table for a terminal. */
  public String text() {
    int[] widths =
        columns.stream()
            .mapToInt(
                column ->
                    column.cells().stream()
                        .mapToInt(DisplayTable::width)
                        .reduce(width(column.heading()), Math::max))
            .toArray();
    StringBuilder text = new StringBuilder(line(Column::heading, widths));
    IntStream.range(0, height())
        .forEach(row -> text.append(line(column -> column.cells().get(row), widths)));
    return text.toString();
  }

  private String line(Function<Column, String> cellOf, int[] widths) {
    StringJoiner line = new StringJoiner("  ");
    for (int place = 0; place < widths.length; place++) {
      String cell = cellOf.apply(columns.get(place));
      String padding = " ".repeat(widths[place] - width(cell));
      line.add(columns.get(place).numeric() ? padding + cell : cell + padding);
    }
    return line.toString().stripTrailing() + "\n";
  }

  private static int width(String text) {
    return text.codePointCount(0, text.length()) + (int) WIDE.matcher(text).results().count();
  }
}
