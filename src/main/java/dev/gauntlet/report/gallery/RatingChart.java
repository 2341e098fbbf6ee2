package dev.gauntlet.report.gallery;

import dev.gauntlet.analysis.Tournament;
import dev.gauntlet.report.chart.Axis;
import dev.gauntlet.report.chart.Chart;
import dev.gauntlet.report.chart.Panel;
import dev.gauntlet.report.chart.mark.Dots;
import dev.gauntlet.report.chart.mark.Mark;
import dev.gauntlet.report.chart.mark.Point;
import dev.gauntlet.report.chart.mark.Whisker;
import dev.gauntlet.text.AtomicFile;
import dev.gauntlet.text.Csv;
import dev.gauntlet.text.Numbers;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/** The chart of a match: each player's Elo rating, with its 95% interval. */
final class RatingChart {
  private RatingChart() {}

  static Chart of(Tournament tournament) {
    List<Tournament.Standing> rows = tournament.standings();
    List<Mark> marks = new ArrayList<>();
    StringBuilder csv =
        new StringBuilder(
            Csv.line(
                List.of(
                    "series",
                    "games",
                    "wins",
                    "draws",
                    "losses",
                    "forfeits",
                    "Elo",
                    "low_elo",
                    "high_elo")));

    for (int index = 0; index < rows.size(); index++) {
      Tournament.Standing row = rows.get(index);
      Whisker interval =
          new Whisker(
              row.player(), new Point(index, row.lowElo()), new Point(index, row.highElo()));
      if (interval.from().isKnown() && interval.to().isKnown()) {
        marks.add(interval);
      }
      marks.add(
          new Dots(
              row.player(),
              Stream.of(new Point(index, row.elo())).filter(Point::isKnown).toList()));
      csv.append(
          Csv.line(
              Stream.concat(
                      Stream.of(Csv.guarded(row.player())),
                      DoubleStream.of(
                              row.games().size(),
                              (double) row.count(2),
                              (double) row.count(1),
                              (double) row.count(0),
                              (double) row.forfeits(),
                              row.elo(),
                              row.lowElo(),
                              row.highElo())
                          .mapToObj(RatingChart::cell))
                  .toList()));
    }
    Panel panel =
        new Panel(
                Axis.ofCategories("", rows.stream().map(Tournament.Standing::player).toList()),
                new Axis(
                    "Elo",
                    Axis.Spacing.LINEAR,
                    List.of(),
                    List.of(-100.0, 100.0),
                    Optional.empty()),
                marks)
            .transposedIf(true);
    long forfeits = rows.stream().mapToLong(Tournament.Standing::forfeits).sum();
    return new Chart(
        "Ratings",
        tournament.match().name()
            + ", "
            + Numbers.counted(tournament.games().size(), "game")
            + (forfeits == 0 ? "" : ", " + Numbers.counted(forfeits, "forfeit")),
        "Each player's Elo against %s, with its 95%% interval. It is infinite for a player that has won or lost every game."
            .formatted(tournament.playerCount() == 2 ? "the other player" : "the players' mean"),
        List.of(panel),
        Map.of(),
        AtomicFile.Content.of(csv.toString()));
  }

  /** Writes an infinity as pandas and R read it. */
  private static String cell(double value) {
    return Double.isInfinite(value) ? (value > 0 ? "inf" : "-inf") : Numbers.exact(value);
  }
}
