package dev.gauntlet.report.gallery;

import dev.gauntlet.analysis.Tournament;
import dev.gauntlet.report.chart.Axis;
import dev.gauntlet.report.chart.Chart;
import dev.gauntlet.report.chart.Series;
import dev.gauntlet.text.Names;
import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/** The ratings of a match. */
public final class RatingChart {
  private RatingChart() {}

  public static Stream<Chart> of(Tournament tournament) {
    List<Tournament.Standing> rows = tournament.standings();
    double edge =
        1.2
            * Math.max(
                100,
                rows.stream()
                    .flatMapToDouble(row -> DoubleStream.of(row.lowElo(), row.elo(), row.highElo()))
                    .filter(Double::isFinite)
                    .map(Math::abs)
                    .max()
                    .orElse(0));
    boolean isBounded =
        rows.stream().allMatch(row -> Double.isFinite(row.lowElo() + row.highElo()));
    List<Series> series = new ArrayList<>();
    for (Tournament.Standing row : rows) {
      DoubleFunction<Series.Point> point =
          elo ->
              new Series.Point(
                  Math.max(-edge, Math.min(elo, edge)), rows.size() - rows.indexOf(row));
      series.add(
          Series.of(
              row.player(),
              Series.Mark.RANGE,
              DoubleStream.of(row.lowElo(), row.highElo()).mapToObj(point)));
      series.add(
          Series.of(row.player(), Series.Mark.DOTS, DoubleStream.of(row.elo()).mapToObj(point)));
    }
    return Stream.of(
        new Chart(
            "ratings",
            "Ratings",
            "Each player's Elo against "
                + (tournament.playerCount() == 2 ? "the other player" : "the players' mean")
                + ", with its 95% interval.",
            Axis.linear(isBounded ? "Elo" : "Elo; the ends of the axis stand for infinity"),
            Axis.categories("", rows.stream().map(row -> Names.shortened(row.player())).toList()),
            series));
  }
}
