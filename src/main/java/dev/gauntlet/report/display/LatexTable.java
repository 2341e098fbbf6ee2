package dev.gauntlet.report.display;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Writes a table as a LaTeX {@code tabular} that needs only the package booktabs. */
final class LatexTable {
  private static final Pattern NUMBER = Pattern.compile("[-+<]?\\d[\\d,]*(\\.\\d+)?");

  private static final Pattern MINUS = Pattern.compile("(?<![\\w}])-(?=\\d|inf)");

  /** The series b is bold with digits of the normal width, so that bold numbers stay aligned. */
  private static final String BOLD_OF_NORMAL_WIDTH = "\\renewcommand{\\bfdefault}{b}%\n";

  private LatexTable() {}

  static String of(DisplayTable table) {
    List<DisplayTable.Column> columns = table.columns();
    StringBuilder latex = new StringBuilder("\\begin{tabular}{");
    columns.forEach(column -> latex.append(column.numeric() ? 'r' : 'l'));
    latex.append("}\n\\toprule\n").append(spans(table.spans()));
    latex.append(line(columns.stream().map(column -> LatexText.escaped(column.heading()))));
    latex.append("\\midrule\n");
    List<List<String>> cells = columns.stream().map(LatexTable::cells).toList();
    for (int row = 0; row < table.height(); row++) {
      int index = row;
      latex.append(row > 0 && table.groupStarts().contains(row) ? "\\addlinespace\n" : "");
      latex.append(line(cells.stream().map(column -> column.get(index))));
    }
    String tabular = latex.append("\\bottomrule\n\\end{tabular}").toString();
    boolean hasBold = columns.stream().anyMatch(column -> !column.bestRows().isEmpty());
    String setUp = (hasBold ? BOLD_OF_NORMAL_WIDTH : "") + LatexText.fallbacksFor(tabular);
    return setUp.isEmpty()
        ? tabular + "\n"
        : "\\begingroup\n" + setUp + tabular + "%\n\\endgroup\n";
  }

  private static String line(Stream<String> cells) {
    return cells.collect(joining(" & ", "", " \\\\\n"));
  }

  private static String spans(List<DisplayTable.Span> spans) {
    return spans.isEmpty()
        ? ""
        : line(
                spans.stream()
                    .map(
                        span ->
                            "\\multicolumn{%s}{c}{%s}"
                                .formatted(
                                    span.end() - span.first(), LatexText.escaped(span.heading()))))
            + spans.stream()
                .filter(span -> !span.heading().isEmpty())
                .map(span -> "\\cmidrule(lr){%s-%s}".formatted(span.first() + 1, span.end()))
                .collect(joining("", "", "\n"));
  }

  private static List<String> cells(DisplayTable.Column column) {
    if (!column.numeric()) {
      return column.cells().stream().map(LatexText::escaped).toList();
    }
    String longestDecimals =
        column.cells().stream()
            .flatMap(cell -> decimals(unmarked(cell)).stream())
            .max(Comparator.comparingInt(String::length))
            .orElse("");
    return IntStream.range(0, column.cells().size())
        .mapToObj(
            row ->
                number(column.cells().get(row), column.bestRows().contains(row), longestDecimals))
        .toList();
  }

  /** A numeric cell, padded with invisible digits so that its decimal point lines up. */
  private static String number(String cell, boolean isBest, String longestDecimals) {
    String plain = unmarked(cell);
    String digits =
        plain.equals("-") ? "--" : MINUS.matcher(LatexText.escaped(plain)).replaceAll("\\$-\\$");
    String padding =
        decimals(plain)
            .map(own -> longestDecimals.substring(own.length()).replaceAll("\\d", "0"))
            .orElse("");
    return (isBest ? "\\textbf{" + digits + "}" : digits)
        + (plain.equals(cell) ? "" : "\\rlap{$^*$}")
        + (padding.isEmpty() ? "" : "\\phantom{" + padding + "}");
  }

  private static String unmarked(String cell) {
    return cell.endsWith(DisplayTable.FAILURE_MARK)
        ? cell.substring(0, cell.length() - DisplayTable.FAILURE_MARK.length())
        : cell;
  }

  /** The decimal point and the digits after it, if a cell is a plain number. */
  private static Optional<String> decimals(String cell) {
    Matcher number = NUMBER.matcher(cell);
    return number.matches()
        ? Optional.of(requireNonNullElse(number.group(1), ""))
        : Optional.empty();
  }
}
