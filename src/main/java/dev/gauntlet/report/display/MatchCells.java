package dev.gauntlet.report.display;

import dev.gauntlet.analysis.Tournament;
import dev.gauntlet.api.Sense;
import java.util.List;
import java.util.Locale;

/** The cells that all tables of matches share. */
public final class MatchCells {
  private MatchCells() {}

  /** The columns for the games, the share of the points and the rating of each row's player. */
  public static List<DisplayTable.Column> columns(List<Tournament.Standing> rows) {
    return List.of(
        DisplayTable.numbers("W/D/L", rows, MatchCells::record),
        DisplayTable.numbers("score %", rows, row -> percent(row.score())).whereBetterIs(Sense.MAX),
        DisplayTable.numbers("Elo", rows, row -> elo(row.elo())).whereBetterIs(Sense.MAX),
        DisplayTable.numbers("95% interval", rows, row -> interval(row.lowElo(), row.highElo())));
  }

  /** A player's wins, draws and losses. */
  public static String record(Tournament.Standing row) {
    return row.games().isEmpty() ? "-" : row.count(2) + "/" + row.count(1) + "/" + row.count(0);
  }

  public static String percent(double share) {
    return Double.isNaN(share) ? "-" : String.format(Locale.ROOT, "%.1f", 100 * share);
  }

  public static String elo(double elo) {
    return Double.isNaN(elo)
        ? "?"
        : Double.isInfinite(elo)
            ? (elo > 0 ? "+inf" : "-inf")
            : String.format(Locale.ROOT, "%+d", Math.round(elo));
  }

  public static String interval(double lowElo, double highElo) {
    return elo(lowElo) + " to " + elo(highElo);
  }
}
