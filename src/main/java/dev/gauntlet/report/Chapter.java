package dev.gauntlet.report;

import dev.gauntlet.analysis.compare.Comparison;
import dev.gauntlet.report.chart.Chart;
import dev.gauntlet.report.display.DisplayTable;
import dev.gauntlet.report.display.TitledTables;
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
    return new TitledTables(title(), sheets(), remarks(), warnings()).text();
  }
}
