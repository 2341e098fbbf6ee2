package dev.gauntlet.results.folder;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;

import dev.gauntlet.api.InputException;
import dev.gauntlet.results.GameRow;
import dev.gauntlet.results.lines.LineFile;
import dev.gauntlet.text.Column;
import dev.gauntlet.text.Csv;
import dev.gauntlet.text.Names;
import dev.gauntlet.text.Numbers;
import dev.gauntlet.text.Table;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The format of {@code games.csv}. */
public final class GamesFile {
  public static final String NAME = "games.csv";
  public static final String HEADER =
      "game,pair,seed,opening,first,second,winner,reason,moves,first_ms,second_ms,first_max_ms,second_max_ms,move_ms,message,match,host,first_score,second_score\n";

  private static final Set<String> OPTIONAL_COLUMNS = Set.of("host", "first_score", "second_score");

  private static final Map<String, Column> COLUMNS =
      Stream.of(HEADER.strip().split(",", -1)).collect(toMap(name -> name, Column::of));

  private GamesFile() {}

  static String line(GameRow row) {
    return Csv.line(
        List.of(
            Integer.toString(row.game()),
            Integer.toString(row.pair()),
            Integer.toString(row.seed()),
            Csv.guarded(row.opening()),
            Csv.guarded(row.first()),
            Csv.guarded(row.second()),
            Names.typed(row.winner()),
            Names.typed(row.reason()),
            Csv.guarded(row.moves()),
            totalMs(row, row.first()),
            totalMs(row, row.second()),
            Numbers.thousandths(row.clock(row.first()).max().orElse(Double.NaN)),
            Numbers.thousandths(row.clock(row.second()).max().orElse(Double.NaN)),
            row.moveMs().stream().map(Numbers::thousandths).collect(joining(" ")),
            Csv.guarded(row.message()),
            Csv.guarded(row.match()),
            Csv.guarded(row.host()),
            row.scores().map(scores -> Numbers.exact(scores.first())).orElse(""),
            row.scores().map(scores -> Numbers.exact(scores.second())).orElse("")));
  }

  /** An outside referee tells no times. */
  private static String totalMs(GameRow row, String player) {
    return row.moveMs().isEmpty() ? "" : Numbers.thousandths(row.clock(player).sum());
  }

  /**
   * Reads the rows of the manifest's matches, except a last one that a kill has cut short. A row
   * without a result gives way to a later row of the same game.
   */
  static List<GameRow> read(Path file, Manifest manifest) {
    Map<String, Set<String>> players = new HashMap<>();
    manifest.matches().forEach(match -> players.put(match.name(), match.players().keySet()));
    List<GameRow> rows = new ArrayList<>();
    Map<Integer, GameRow> withoutResult = new TreeMap<>();
    if (Files.exists(file)) {
      Table.read(
          LineFile.wholeLines(file, HEADER),
          COLUMNS.keySet().stream()
              .filter(name -> !OPTIONAL_COLUMNS.contains(name))
              .map(GamesFile::column)
              .toList(),
          row -> {
            GameRow game = parse(row);
            Set<String> known = players.get(game.match());
            if (known != null && !game.hasResult()) {
              if (known.containsAll(game.meeting().players())) {
                withoutResult.put(game.game(), game);
              }
            } else if (known != null) {
              for (String player : List.of(game.first(), game.second())) {
                if (!known.contains(player)) {
                  throw row.error(
                      "%s lists no player '%s'; a spreadsheet may have changed the label"
                          .formatted(Manifest.NAME, player));
                }
              }
              rows.add(game);
            }
          });
    }
    rows.forEach(game -> withoutResult.remove(game.game()));
    rows.addAll(withoutResult.values());
    return rows;
  }

  private static GameRow parse(Table.Row row) {
    UnaryOperator<String> text = name -> Csv.unguarded(row.text(column(name)));
    List<Double> times;
    Optional<GameRow.Scores> scores;
    try {
      scores =
          text.apply("first_score").isEmpty()
              ? Optional.empty()
              : Optional.of(
                  new GameRow.Scores(
                      Numbers.parse(text.apply("first_score"), true),
                      Numbers.parse(text.apply("second_score"), true)));
      times =
          Pattern.compile(" ")
              .splitAsStream(text.apply("move_ms"))
              .filter(time -> !time.isEmpty())
              .map(time -> Numbers.parse(time, true))
              .toList();
    } catch (InputException e) {
      throw e.at(row.place());
    }
    GameRow game =
        new GameRow(
            text.apply("match"),
            row.integer(column("game"), 1, Integer.MAX_VALUE),
            row.integer(column("seed"), 1, Integer.MAX_VALUE),
            text.apply("opening"),
            text.apply("first"),
            text.apply("second"),
            Csv.constant(row, column("winner"), List.of(GameRow.Winner.values())),
            Csv.constant(row, column("reason"), List.of(GameRow.Reason.values())),
            text.apply("moves"),
            times,
            text.apply("message"),
            text.apply("host"),
            scores);
    if (game.first().equals(game.second())) {
      throw row.error("a player cannot meet itself");
    }
    return game;
  }

  private static Column column(String name) {
    return requireNonNull(COLUMNS.get(name));
  }
}
