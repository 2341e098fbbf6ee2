package dev.gauntlet.report.display;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.stream.Stream;

/**
 * Some tables under a title, with lines below them.
 *
 * @param title what the tables are about
 * @param tables the tables
 * @param remarks the conclusions, and how to read the tables
 * @param warnings what the reader must know before trusting them
 */
public record TitledTables(
    String title, List<DisplayTable> tables, List<String> remarks, List<String> warnings) {
  /** All of it, for a terminal. */
  public String text() {
    String lines =
        Stream.concat(remarks.stream(), warnings.stream().map(warning -> "WARNING " + warning))
            .map(line -> line + "\n")
            .collect(joining());
    return title
        + "\n"
        + tables.stream().map(table -> "\n" + table.text()).collect(joining())
        + (lines.isEmpty() ? "" : "\n" + lines);
  }
}
