package dev.gauntlet.report;

import static java.util.stream.Collectors.joining;

import dev.gauntlet.analysis.compare.Comparison;
import dev.gauntlet.report.chart.Chart;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A part of a report in words and figures, the same on the terminal and on the page. */
interface Chapter {

  String domain();

  String title();

  /** The labels of its solvers. */
  List<String> labels();

  List<DisplayTable> sheets();

  /** The labels of the solvers that get a colour of their own in charts. */
  default List<String> coloured() {
    return labels();
  }

  /** The paired tests between its solvers, which only the page has room for. */
  default Optional<Comparison> comparison() {
    return Optional.empty();
  }

  /** Lines to stand under the tables. */
  List<String> remarks();

  /** What the reader must know before trusting it. */
  List<String> warnings();

  /** Its figures, which may be worked out on several threads. */
  Stream<Chart> figures();

  /** All but its figures, for a terminal. */
  default String text() {
    return text(title(), sheets(), remarks(), warnings());
  }

  /** Some tables under a title, with lines below them. */
  static String text(
      String title, List<DisplayTable> sheets, List<String> remarks, List<String> warnings) {
    String lines =
        Stream.concat(remarks.stream(), warnings.stream().map(warning -> "WARNING " + warning))
            .map(line -> line + "\n")
            .collect(joining());
    return title
        + "\n"
        + sheets.stream().map(sheet -> "\n" + sheet.text()).collect(joining())
        + (lines.isEmpty() ? "" : "\n" + lines);
  }
}
