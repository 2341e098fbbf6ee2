package dev.gauntlet.report;

import static java.util.stream.Collectors.joining;

import dev.gauntlet.analysis.Study;
import java.util.List;
import java.util.stream.Stream;

/** A part of a report in words and figures, the same on the terminal and on the page. */
public interface Chapter {
  /** The chapters of a study. */
  static List<Chapter> of(Study study) {
    return Stream.<Chapter>concat(
            study.rankings().stream().map(RankingTable::new),
            study.tournaments().stream().map(TournamentTable::new))
        .toList();
  }

  String domain();

  String title();

  /** The labels of its solvers. */
  List<String> labels();

  List<Sheet> sheets();

  /** Tables that only the page has room for. */
  default List<Sheet> verdicts() {
    return List.of();
  }

  /** Lines to stand under the tables. */
  List<String> remarks();

  /** What the reader must know before trusting it. */
  List<String> warnings();

  Stream<Figure> figures();

  /** All but its figures, for a terminal. */
  default String text() {
    String lines =
        Stream.concat(remarks().stream(), warnings().stream().map(warning -> "WARNING " + warning))
            .map(line -> line + "\n")
            .collect(joining());
    return title()
        + "\n"
        + sheets().stream().map(sheet -> "\n" + sheet.text()).collect(joining())
        + (lines.isEmpty() ? "" : "\n" + lines);
  }
}
