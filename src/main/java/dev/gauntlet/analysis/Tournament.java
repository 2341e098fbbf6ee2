package dev.gauntlet.analysis;

import static java.util.Comparator.comparingDouble;

import dev.gauntlet.api.InputException;
import dev.gauntlet.results.GameRow;
import dev.gauntlet.results.folder.Manifest;
import dev.gauntlet.stats.Ratings;
import dev.gauntlet.stats.Sprt;
import dev.gauntlet.stats.Tally;
import dev.gauntlet.text.Numbers;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.DoubleStream;

/** The games of one match, and what they say of its players. */
public final class Tournament {
  private static final double TOLERATED_FORFEITS = 0.01;

  private final Manifest.MatchEntry match;
  private final List<GameRow> games;
  private final List<Standing> standings;

  /**
   * One player's results.
   *
   * @param player its label
   * @param games its games
   * @param tally its pairs of games
   * @param elo against the other if there are two players, and else against their mean rating
   */
  public record Standing(String player, List<GameRow> games, Tally tally, double elo) {
    /** Its games that it scored so many half points in. */
    public long count(int halfPoints) {
      return games.stream().filter(game -> game.halfPoints(player) == halfPoints).count();
    }

    /** Its share of the points, from 0 to 1. */
    public double score() {
      return games.stream().mapToInt(game -> game.halfPoints(player)).average().orElse(Double.NaN)
          / 2;
    }

    public long forfeits() {
      return games.stream()
          .filter(game -> game.reason() != GameRow.Reason.NORMAL && game.halfPoints(player) == 0)
          .count();
    }

    /** The times of the moves that it thought about. */
    public DoubleStream moveMs() {
      return games.stream().flatMapToDouble(game -> game.clock(player)).filter(ms -> ms > 0);
    }

    /**
     * The lower end of the 95% interval, which is as wide as that of its score against the field.
     */
    public double lowElo() {
      return shifted(tally.lowElo());
    }

    /** The upper end. */
    public double highElo() {
      return shifted(tally.highElo());
    }

    /** A player that has won or lost all its games has no width to carry over to a rating. */
    private double shifted(double bound) {
      if (elo == tally.elo() || Double.isInfinite(bound)) {
        return bound;
      }
      return Double.isFinite(tally.elo()) ? bound + elo - tally.elo() : Double.NaN;
    }

    /** Its results against one opponent. */
    public Standing against(String opponent) {
      List<GameRow> meetings =
          games.stream()
              .filter(game -> !opponent.equals(player) && game.involves(opponent))
              .toList();
      Tally pairs = GameRow.tally(meetings, player);
      return new Standing(player, meetings, pairs, pairs.elo());
    }
  }

  Tournament(Manifest.MatchEntry match, List<GameRow> inFolder) {
    this.match = match;
    games = inFolder.stream().filter(game -> game.match().equals(match.name())).toList();
    List<String> players = List.copyOf(match.players().keySet());
    double[][] points = new double[players.size()][players.size()];
    for (GameRow game : games) {
      if (!players.contains(game.first()) || !players.contains(game.second())) {
        throw new InputException(
            "game " + game.game() + " of games.csv has a player that manifest.json does not list");
      }
      points[players.indexOf(game.first())][players.indexOf(game.second())] +=
          game.halfPoints(game.first()) / 2.0;
      points[players.indexOf(game.second())][players.indexOf(game.first())] +=
          game.halfPoints(game.second()) / 2.0;
    }
    double[] ratings = Ratings.of(points);
    standings =
        players.stream()
            .map(
                player -> {
                  Tally tally = GameRow.tally(games, player);
                  return new Standing(
                      player,
                      games.stream().filter(game -> game.involves(player)).toList(),
                      tally,
                      players.size() == 2 ? tally.elo() : ratings[players.indexOf(player)]);
                })
            .sorted(comparingDouble(standing -> -standing.elo))
            .toList();
  }

  public Manifest.MatchEntry match() {
    return match;
  }

  public List<GameRow> games() {
    return games;
  }

  /** The players, the best first. */
  public List<Standing> standings() {
    return standings;
  }

  /** Where its sequential test stands, if it has one. */
  public Optional<String> verdict() {
    return match.tests().stream()
        .findFirst()
        .map(
            entry -> {
              Tally tally =
                  GameRow.tally(
                      games.stream().filter(game -> game.involves(entry.opponent())).toList(),
                      entry.player());
              double llr =
                  tally.samples() == 0
                      ? 0
                      : new Sprt(entry.elo0(), entry.elo1(), entry.normalized()).llr(tally);
              String low = Numbers.exact(entry.elo0());
              String high = Numbers.exact(entry.elo1());
              String outcome =
                  llr >= Sprt.BOUND
                      ? "H1 accepted: its lead is " + high + " Elo or more, rather than " + low
                      : llr <= -Sprt.BOUND
                          ? "H0 accepted: its lead is " + low + " Elo or less, rather than " + high
                          : "not decided";
              return String.format(
                  Locale.ROOT,
                  "SPRT (%s) of %s against %s: LLR %.2f, bounds %.2f and %.2f; %s",
                  entry.normalized() ? "normalized" : "logistic",
                  entry.player(),
                  entry.opponent(),
                  llr,
                  -Sprt.BOUND,
                  Sprt.BOUND,
                  outcome);
            });
  }

  /** What makes the Elo figures look surer or larger than they are. */
  public List<String> warnings() {
    List<String> warnings = new ArrayList<>();
    List<GameRow> forfeits =
        games.stream().filter(game -> game.reason() != GameRow.Reason.NORMAL).toList();
    if (forfeits.size() > TOLERATED_FORFEITS * games.size()) {
      warnings.add(
          "%s of %s are forfeits, so the Elo measures more than play. Game %s: %s"
              .formatted(
                  forfeits.size(),
                  Numbers.counted(games.size(), "game"),
                  forfeits.get(0).game(),
                  forfeits.get(0).message()));
    }
    long repeats =
        games.size()
            - games.stream()
                .map(game -> List.of(game.first(), game.second(), game.moves()))
                .distinct()
                .count();
    if (repeats > 0) {
      warnings.add(
          "%s of %s repeat an earlier one move for move, so the intervals are too narrow"
              .formatted(repeats, Numbers.counted(games.size(), "game")));
    }
    return warnings;
  }
}
