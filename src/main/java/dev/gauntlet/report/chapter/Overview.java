package dev.gauntlet.report.chapter;

import dev.gauntlet.analysis.Analysis;
import dev.gauntlet.analysis.Ranking;
import dev.gauntlet.analysis.Tournament;
import dev.gauntlet.report.display.DisplayTable;
import dev.gauntlet.text.Names;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The table that sets algorithms side by side across domains. Unlike scores are never added or
 * averaged.
 */
public final class Overview {
  private Overview() {}

  /** A row for each label, and a column for each section or match; nothing if there is only one. */
  public static Optional<DisplayTable> of(Analysis analysis) {
    List<Map.Entry<String, Map<String, String>>> columns = new ArrayList<>();
    for (Ranking ranking : analysis.rankings()) {
      Map<String, String> cells = new LinkedHashMap<>();
      ranking
          .summaries()
          .forEach(
              row ->
                  cells.put(
                      row.label(),
                      "#%s, %s%% solved in %s"
                          .formatted(
                              RankingChapter.rank(row),
                              Math.round(100.0 * (double) row.solved() / (double) row.expected()),
                              DisplayTable.time(row.cost().wallMs()))));
      columns.add(Map.entry(Names.shortened(ranking.section().setNames().get(0)), cells));
    }
    for (Tournament tournament : analysis.tournaments()) {
      Map<String, String> cells = new LinkedHashMap<>();
      tournament
          .standings()
          .forEach(
              row ->
                  cells.put(
                      row.player(),
                      "#%s, %s%% of points"
                          .formatted(cells.size() + 1, Math.round(100 * row.score()))));
      columns.add(Map.entry(tournament.match().name() + " match", cells));
    }
    List<String> labels =
        columns.stream().flatMap(column -> column.getValue().keySet().stream()).distinct().toList();
    Stream<DisplayTable.Column> ranks =
        columns.stream()
            .map(
                column ->
                    DisplayTable.words(
                        column.getKey(),
                        labels,
                        label -> column.getValue().getOrDefault(label, "")));
    return Optional.of(
            DisplayTable.of(
                Stream.concat(
                        Stream.of(DisplayTable.words("solver", labels, Names::shortened)), ranks)
                    .toArray(DisplayTable.Column[]::new)))
        .filter(any -> columns.size() > 1);
  }
}
