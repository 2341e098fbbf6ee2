package dev.gauntlet.analysis;

import static java.util.Comparator.comparingDouble;

import dev.gauntlet.api.InputException;
import dev.gauntlet.results.GameRow;
import dev.gauntlet.results.PairTally;
import dev.gauntlet.results.folder.Manifest;
import dev.gauntlet.results.folder.ResultsFolder;
import dev.gauntlet.stats.Ratings;
import dev.gauntlet.stats.Sprt;
import dev.gauntlet.stats.Tally;
import dev.gauntlet.text.Numbers;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/** The games of one match, and what they say of its players. */
public final class Tournament {
  /**
   * The share of the games that may be forfeits, or lack a result, before that casts doubt on the
   * ratings.
   */
  private static final double TOLERATED_SHARE = 0.01;

  private final Manifest.MatchEntry match;
  private final Path folder;
  private final List<GameRow> games;
  private final List<GameRow> withoutResult;
  private final List<Standing> standings;
  private final Predicate<String> isShown;

  /**
   * One player's results.
   *
   * @param player its label
   * @param games its games
   * @param tally its pairs of games
   * @param elo against the other if there are two players, and else against their mean rating
   */
  public record Standing(String player, List<GameRow> games, Tally tally, double elo) {
    /** The number of games in which it scored this many half points: 2 for a win, 1 for a draw. */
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

    /** The times of its moves, without those of the openings. */
    public DoubleStream moveMs() {
      return games.stream().flatMapToDouble(game -> game.clock(player)).filter(ms -> ms > 0);
    }

    /**
     * The lower end of the 95% interval, which is as wide as that of its score against the field.
     */
    public double lowElo() {
      return shifted(tally.lowElo());
    }

    /** The upper end of the 95% interval. */
    public double highElo() {
      return shifted(tally.highElo());
    }

    /**
     * Moves an end of the interval from the player's result against all others to its rating. That
     * is not possible if it has won or lost every game.
     */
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
      Tally pairs = PairTally.of(meetings, player);
      return new Standing(player, meetings, pairs, pairs.elo());
    }
  }

  /** The matches of a folder that have a player who is shown. */
  public static List<Tournament> of(ResultsFolder folder, Predicate<String> isShown) {
    return folder.manifest().matches().stream()
        .filter(match -> match.players().keySet().stream().anyMatch(isShown))
        .map(match -> new Tournament(folder.path(), match, folder.games(), isShown))
        .toList();
  }

  /** Returns this match with other players shown. No rating changes. */
  Tournament showing(Predicate<String> isPlayerShown) {
    return new Tournament(
        folder,
        match,
        Stream.concat(games.stream(), withoutResult.stream()).toList(),
        isPlayerShown);
  }

  private Tournament(
      Path folder, Manifest.MatchEntry match, List<GameRow> inFolder, Predicate<String> isShown) {
    this.folder = folder;
    this.isShown = isShown;
    this.match = match;
    List<GameRow> own =
        inFolder.stream().filter(game -> game.match().equals(match.name())).toList();
    games = own.stream().filter(GameRow::hasResult).toList();
    withoutResult = own.stream().filter(game -> !game.hasResult()).toList();
    List<String> players = List.copyOf(match.players().keySet());
    double[][] points = new double[players.size()][players.size()];
    Set<GameRow.Signature> distinctGames = new HashSet<>();
    for (GameRow game : games) {
      if (!distinctGames.add(game.signature())) {
        continue;
      }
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
                  Tally tally = PairTally.of(games, player);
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

  /** The results folder that holds the match. */
  public Path folder() {
    return folder;
  }

  /** The games that have a result. */
  public List<GameRow> games() {
    return games;
  }

  /** Whether the referee has failed in more than 1% of a player's games. */
  public boolean lacksManyResults(String player) {
    long failed = withoutResult.stream().filter(game -> game.involves(player)).count();
    return (double) failed
        > TOLERATED_SHARE
            * (double) (failed + games.stream().filter(game -> game.involves(player)).count());
  }

  /** The players that are shown, the best first. */
  public List<Standing> standings() {
    return standings.stream().filter(standing -> isShown.test(standing.player)).toList();
  }

  public int playerCount() {
    return standings.size();
  }

  /**
   * The state of a sequential test.
   *
   * @param test the players and the hypotheses
   * @param llr the log-likelihood ratio so far
   */
  public record SprtState(Manifest.TestEntry test, double llr) {}

  /** The state of its sequential test, if it has one. */
  public Optional<SprtState> sprt() {
    return match.tests().stream()
        .findFirst()
        .map(
            test ->
                new SprtState(
                    test,
                    new Sprt(test.elo0(), test.elo1(), test.normalized())
                        .llr(
                            PairTally.of(
                                games.stream()
                                    .filter(game -> game.involves(test.opponent()))
                                    .toList(),
                                test.player()))));
  }

  /** What makes the Elo figures look surer or larger than they are. */
  public List<String> warnings() {
    List<String> warnings = new ArrayList<>();
    withoutResult.stream()
        .findFirst()
        .ifPresent(
            game ->
                warnings.add(
                    "%s of %s have no result, so their pairs are not rated; a resume plays them again. Game %s, seed %s: %s"
                        .formatted(
                            withoutResult.size(),
                            Numbers.counted((long) games.size() + withoutResult.size(), "game"),
                            game.game(),
                            game.seed(),
                            game.message())));
    List<GameRow> forfeits =
        games.stream().filter(game -> game.reason() != GameRow.Reason.NORMAL).toList();
    if (forfeits.size() > TOLERATED_SHARE * games.size()) {
      warnings.add(
          "%s of %s are forfeits, so the Elo measures more than play. Game %s: %s"
              .formatted(
                  forfeits.size(),
                  Numbers.counted(games.size(), "game"),
                  forfeits.get(0).game(),
                  forfeits.get(0).message()));
    }
    long repeats = games.size() - games.stream().map(GameRow::signature).distinct().count();
    if (repeats > 0) {
      warnings.add(
          "%s of %s repeat an earlier one; a repeated pair of games counts once in the Elo"
              .formatted(repeats, Numbers.counted(games.size(), "game")));
    }
    if (mayIgnoreSeeds()) {
      warnings.add(
          "every seed gives the same scores; if the referee ignores the seed, the games are repeats and the intervals are too narrow. A referee that prints 'moves: ...' settles that");
    }
    return warnings;
  }

  /**
   * Whether there are several seeds, and nothing but the seed tells the games of two players apart.
   */
  private boolean mayIgnoreSeeds() {
    long seatings =
        games.stream().map(game -> List.of(game.first(), game.second())).distinct().count();
    return games.stream().allMatch(game -> game.scores().isPresent() && game.moves().isEmpty())
        && games.stream().map(GameRow::opening).distinct().count() > 1
        && games.stream()
                .map(game -> List.of(game.first(), game.second(), game.scores()))
                .distinct()
                .count()
            == seatings;
  }
}
