package dev.gauntlet.analysis.match;

import static java.util.stream.Collectors.toSet;

import dev.gauntlet.results.GameRow;
import dev.gauntlet.results.PairTally;
import dev.gauntlet.stats.Conclusion;
import dev.gauntlet.stats.Estimate;
import dev.gauntlet.stats.SignFlipTest;
import dev.gauntlet.stats.Tally;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * The lead of a player over a baseline. The units of its test are distinct pairs of games.
 *
 * @param player the player
 * @param baseline the baseline
 * @param opponents the common opponents that they are compared through; none if they are compared
 *     by their games against each other
 * @param tally the units, by how far the player is behind or ahead in each
 * @param meanScore the mean of the two players' shares of the points
 */
public record MatchLead(
    MatchEntrant player,
    MatchEntrant baseline,
    List<String> opponents,
    Tally tally,
    double meanScore) {
  private static final int HALF_POINTS_PER_PAIR = 4;

  /** Compares two players of one match by their games against each other. */
  static MatchLead headToHead(MatchEntrant player, String baseline) {
    List<GameRow> games =
        player.match().games().stream().filter(game -> game.involves(baseline)).toList();
    return new MatchLead(
        player,
        new MatchEntrant(player.match(), baseline),
        List.of(),
        PairTally.of(games, player.player()),
        0.5);
  }

  /** Compares two players by the points that they took from the same opponent on the same seed. */
  static MatchLead throughOpponents(MatchEntrant player, MatchEntrant baseline) {
    Map<MatchEntrant.PairKey, List<GameRow>> ofBaseline = baseline.pairs();
    Set<String> opponents = new LinkedHashSet<>();
    Set<List<Set<GameRow.Signature>>> counted = new HashSet<>();
    long[] unitsByLead = new long[2 * HALF_POINTS_PER_PAIR + 1];
    long halfPoints = 0;
    for (Map.Entry<MatchEntrant.PairKey, List<GameRow>> pair : player.pairs().entrySet()) {
      List<GameRow> other = ofBaseline.get(pair.getKey());
      if (other != null && counted.add(List.of(signatures(pair.getValue()), signatures(other)))) {
        int ours = halfPoints(pair.getValue(), player);
        int theirs = halfPoints(other, baseline);
        unitsByLead[HALF_POINTS_PER_PAIR + ours - theirs]++;
        halfPoints += ours + theirs;
        opponents.add(pair.getKey().opponent());
      }
    }
    return new MatchLead(
        player,
        baseline,
        List.copyOf(opponents),
        Tally.of(unitsByLead),
        (double) halfPoints / (2.0 * HALF_POINTS_PER_PAIR * counted.size()));
  }

  private static Set<GameRow.Signature> signatures(List<GameRow> pair) {
    return pair.stream().map(GameRow::signature).collect(toSet());
  }

  private static int halfPoints(List<GameRow> pair, MatchEntrant entrant) {
    return pair.stream().mapToInt(game -> game.halfPoints(entrant.player())).sum();
  }

  /**
   * The number of units in which the player is ahead (for the sign 1), level (0) or behind (-1).
   */
  public long count(int sign) {
    List<Long> counts = tally.counts();
    return IntStream.range(0, counts.size())
        .filter(index -> Integer.signum(index - counts.size() / 2) == sign)
        .mapToLong(counts::get)
        .sum();
  }

  /** The lead in Elo, with its 95% interval. */
  public Estimate elo() {
    return new Estimate(
        toEloLead(tally.elo()), toEloLead(tally.lowElo()), toEloLead(tally.highElo()));
  }

  /**
   * Through opponents, the tally's mean is (1 + d) / 2 for a lead d in the share of the points. The
   * lead in Elo is then that of two shares which lie d apart around the players' mean.
   */
  private double toEloLead(double eloOfTally) {
    if (opponents.isEmpty() || eloOfTally == 0) {
      return eloOfTally;
    }
    double halfLead = 1 / (1 + Math.pow(10, -eloOfTally / 400)) - 0.5;
    return Tally.elo(meanScore + halfLead) - Tally.elo(meanScore - halfLead);
  }

  boolean hasEvidence() {
    return tally.samples() > 0;
  }

  /**
   * Why the player fails the regression gate, in words that follow its label; empty if it passes.
   * Each player is checked alone.
   */
  Optional<String> gateFailure() {
    if (!hasEvidence()) {
      return Optional.of("has no pair of games to compare with the baseline's");
    }
    if (tally.conclusion() == Conclusion.WORSE) {
      return Optional.of("is worse on Elo");
    }
    if (tally.samples() <= SignFlipTest.TOO_FEW && count(-1) == tally.samples()) {
      return Optional.of(
          "is behind in every pair of games, though there are too few distinct pairs for a test");
    }
    // A player can make a referee fail, and would hide its losses in that way.
    return player.match().lacksManyResults(player.player())
        ? Optional.of("has too many games without a result for a comparison")
        : Optional.empty();
  }
}
