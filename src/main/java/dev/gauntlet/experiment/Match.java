package dev.gauntlet.experiment;

import dev.gauntlet.settings.Settings;
import dev.gauntlet.stats.Sprt;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * A tournament between some players of one game.
 *
 * @param name what the results call it
 * @param settings what the user asked for
 * @param rules the game
 * @param players the players
 * @param pairings who meets whom
 * @param pairs the pairs of games for each pairing
 * @param sprt the test that ends it early, if there is one
 */
public record Match(
    String name,
    Settings settings,
    MatchRules rules,
    List<Contender> players,
    List<Pairing> pairings,
    int pairs,
    Optional<Sprt> sprt) {

  /** Two players, of whom {@code one} has the first move in the first game of each pair. */
  public record Pairing(Contender one, Contender other) {
    /** Pairs one player with each other one of some players. */
    public static List<Pairing> againstAll(Contender one, List<Contender> players) {
      return players.stream()
          .filter(other -> !other.equals(one))
          .map(other -> new Pairing(one, other))
          .toList();
    }

    public Set<String> labels() {
      return Set.of(one.label(), other.label());
    }
  }

  /** Returns a match in which the first of some players meets each of the others. */
  public Match firstAgainstAll(List<Contender> others, int pairsOfGames) {
    return new Match(
        name,
        settings,
        rules,
        others,
        Pairing.againstAll(others.get(0), others),
        pairsOfGames,
        sprt);
  }

  public Match withRules(MatchRules other) {
    return new Match(name, settings, other, players, pairings, pairs, sprt);
  }
}
