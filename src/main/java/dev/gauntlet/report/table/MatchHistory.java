package dev.gauntlet.report.table;

import static java.util.stream.Collectors.joining;

import dev.gauntlet.analysis.Tournament;
import dev.gauntlet.report.display.DisplayTable;
import dev.gauntlet.report.display.MatchCells;
import dev.gauntlet.report.display.TitledTables;
import dev.gauntlet.results.folder.Manifest;
import dev.gauntlet.results.folder.ResultsFolder;
import dev.gauntlet.text.Names;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * The tables of {@code history} for matches: one for each game, with a row for each player of each
 * folder.
 */
public final class MatchHistory {
  private record Row(ResultsFolder folder, Tournament match, Tournament.Standing standing) {
    Manifest.Launch launch() {
      List<Manifest.Launch> launches = folder.manifest().launches();
      return launches.get(launches.size() - 1);
    }

    String opponents() {
      return match.match().players().keySet().stream()
          .filter(other -> !standing.against(other).games().isEmpty())
          .collect(joining(", "));
    }
  }

  private MatchHistory() {}

  /** Takes the folders with the oldest first. */
  public static List<String> tables(List<ResultsFolder> folders) {
    Map<String, List<Row>> byGame = new LinkedHashMap<>();
    for (ResultsFolder folder : folders) {
      for (Tournament match : Tournament.of(folder, player -> true)) {
        match.standings().stream()
            .filter(standing -> !standing.games().isEmpty())
            .forEach(
                standing ->
                    byGame
                        .computeIfAbsent(match.match().name(), name -> new ArrayList<>())
                        .add(new Row(folder, match, standing)));
      }
    }
    return byGame.entrySet().stream().map(game -> table(game.getKey(), game.getValue())).toList();
  }

  private static String table(String game, List<Row> rows) {
    List<DisplayTable.Column> columns = new ArrayList<>();
    columns.add(
        DisplayTable.words("folder", rows, row -> String.valueOf(row.folder.path().getFileName())));
    columns.add(
        DisplayTable.words(
            "started (UTC)",
            rows,
            row -> row.launch().started().replace('T', ' ').replace("Z", "")));
    columns.add(DisplayTable.words("player", rows, row -> Names.shortened(row.standing.player())));
    columns.add(DisplayTable.words("against", rows, row -> Names.shortened(row.opponents())));
    columns.addAll(MatchCells.columns(rows.stream().map(Row::standing).toList()));
    columns.add(DisplayTable.words("note", rows, row -> Names.printable(row.launch().note())));
    String remark =
        "Elo (higher is better) is among the players of one folder, so it compares across folders only against the same opponents.";
    return new TitledTables(
            game + ": matches", List.of(DisplayTable.of(columns)), List.of(remark), List.of())
        .text()
        .stripTrailing();
  }
}
