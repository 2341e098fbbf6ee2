package dev.gauntlet.report.chapter;

import dev.gauntlet.report.display.DisplayTable;
import dev.gauntlet.report.display.TitledTables;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The results of one section or match in words and tables, for the terminal and the page. */
public sealed interface Chapter permits RankingChapter, MatchChapter {
  String title();

  /** One sentence on who won, and whether the lead is real; empty if there is no rival. */
  Optional<String> verdict();

  /** What the solvers are ranked by. */
  String measure();

  /** The ranking with only the columns that decide it. */
  DisplayTable briefTable();

  /** The ranking with all its columns, and any further tables. */
  List<DisplayTable> tables();

  /** Further facts, such as the use of a contest's budgets. */
  List<String> remarks();

  /** What the reader must know before trusting it. */
  List<String> warnings();

  /** The chapter for a terminal. */
  default String text() {
    List<String> lines =
        Stream.of(verdict().stream(), Stream.of(measure()), remarks().stream())
            .flatMap(each -> each)
            .toList();
    return new TitledTables(title(), tables(), lines, warnings()).text();
  }
}
