package dev.gauntlet.results;

import dev.gauntlet.stats.Tally;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Counts one player's pairs of games by their score. A pair that repeats an earlier one move for
 * move is no new evidence, so it is not counted again.
 */
public final class PairTally {
  private final String player;
  private final long[] pairsByHalfPoints = new long[5];
  private final Map<Integer, GameRow> waitingByPair = new HashMap<>();
  private final Set<Set<GameRow.Signature>> counted = new HashSet<>();

  public PairTally(String player) {
    this.player = player;
  }

  /** The tally of a player in some games of one match. */
  public static Tally of(List<GameRow> games, String player) {
    PairTally pairs = new PairTally(player);
    games.forEach(pairs::add);
    return pairs.tally();
  }

  /**
   * Adds a game. It counts when the other game of its pair has been added too, unless that pair
   * repeats an earlier pair.
   */
  public void add(GameRow game) {
    if (!game.involves(player) || !game.hasResult()) {
      return;
    }
    GameRow other = waitingByPair.remove(game.pair());
    if (other == null) {
      waitingByPair.put(game.pair(), game);
    } else if (counted.add(Set.copyOf(List.of(game.signature(), other.signature())))) {
      pairsByHalfPoints[game.halfPoints(player) + other.halfPoints(player)]++;
    }
  }

  public Tally tally() {
    return Tally.of(pairsByHalfPoints);
  }
}
