package dev.gauntlet.report.table;

import dev.gauntlet.analysis.match.MatchComparison;
import dev.gauntlet.analysis.match.MatchLead;
import dev.gauntlet.report.display.DisplayTable;
import dev.gauntlet.report.display.MatchCells;
import dev.gauntlet.report.display.TitledTables;
import dev.gauntlet.text.Csv;
import dev.gauntlet.text.Names;
import dev.gauntlet.text.Numbers;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** A comparison of players, for a reader or as rows of {@link ComparisonCsv}. */
public final class MatchComparisonTable {
  private final MatchComparison comparison;
  private final List<MatchComparison.Tested> rows;

  public MatchComparisonTable(MatchComparison comparison) {
    this.comparison = comparison;
    rows = comparison.results();
  }

  public TitledTables titled() {
    DisplayTable table =
        DisplayTable.of(
            DisplayTable.words("player", rows, row -> comparison.label(row.lead().player())),
            DisplayTable.words("baseline", rows, row -> comparison.label(row.lead().baseline())),
            DisplayTable.words(
                "through", rows, row -> Names.shortened(String.join(", ", row.lead().opponents()))),
            DisplayTable.words("verdict", rows, row -> row.conclusion().toString()),
            DisplayTable.numbers("Elo lead", rows, row -> MatchCells.elo(row.lead().elo().value())),
            DisplayTable.numbers(
                "95% interval",
                rows, row -> MatchCells.interval(row.lead().elo().low(), row.lead().elo().high())),
            DisplayTable.numbers(
                "ahead/level/behind",
                rows,
                row ->
                    row.lead().count(1) + "/" + row.lead().count(0) + "/" + row.lead().count(-1)),
            DisplayTable.numbers(
                "p", rows, row -> row.p() < 0.001 ? "<0.001" : Numbers.significant(row.p(), 2)));
    List<String> remarks =
        new ArrayList<>(List.of("Compared by Elo (higher is better), on distinct pairs of games."));
    if (rows.stream().anyMatch(row -> !row.lead().opponents().isEmpty())) {
      remarks.add(
          "Through an opponent, the two are compared by the points that each took from it on the same seed.");
    }
    return new TitledTables(
        comparison.match().match().name() + ": match",
        List.of(table),
        remarks,
        comparison.warnings());
  }

  /** The cells of each row, by heading. */
  public List<Map<String, String>> csvRows() {
    return rows.stream().map(this::cells).toList();
  }

  private Map<String, String> cells(MatchComparison.Tested row) {
    MatchLead lead = row.lead();
    Map<String, String> cells = new HashMap<>();
    cells.put("domain", Csv.guarded(lead.player().match().match().domain()));
    cells.put("group", Csv.guarded("match=" + lead.player().match().match().name()));
    cells.put("solver", Csv.guarded(comparison.label(lead.player())));
    cells.put("baseline", Csv.guarded(comparison.label(lead.baseline())));
    Stream.of("metric", "measure", "level").forEach(heading -> cells.put(heading, "elo"));
    cells.put("verdict", row.conclusion().toString());
    cells.put("test", "gaffke");
    cells.put("wins", Long.toString(lead.count(1)));
    cells.put("ties", Long.toString(lead.count(0)));
    cells.put("losses", Long.toString(lead.count(-1)));
    cells.put("common", Long.toString(lead.tally().samples()));
    cells.put("p", Numbers.exact(lead.tally().p()));
    cells.put("p_holm", Numbers.exact(row.p()));
    cells.put("lead", ValueTable.exact(lead.elo().value()));
    cells.put("lead_low", ValueTable.exact(lead.elo().low()));
    cells.put("lead_high", ValueTable.exact(lead.elo().high()));
    return cells;
  }
}
