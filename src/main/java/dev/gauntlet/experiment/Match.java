package dev.gauntlet.experiment;

import dev.gauntlet.problems.GameRules;
import dev.gauntlet.settings.Setting;
import dev.gauntlet.settings.Settings;
import dev.gauntlet.stats.Sprt;
import dev.gauntlet.text.Hashes;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * A tournament between some players of one game.
 *
 * @param name what the results call it
 * @param settings what the user asked for
 * @param game the game, with its rules
 * @param players the players
 * @param pairings who meets whom
 * @param openings the lines of moves that pairs of games begin with, in turn
 * @param pairs the pairs of games for each pairing
 * @param clock what a move may take
 * @param sprt the test that ends it early, if there is one
 */
public record Match(
    String name,
    Settings settings,
    GameRules<?> game,
    List<Contender> players,
    List<Pairing> pairings,
    List<List<Integer>> openings,
    int pairs,
    MoveClock clock,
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

  /** All that shapes its games but the players, by name; a resume must find it unchanged. */
  public Map<String, String> definition() {
    Map<String, String> definition = new LinkedHashMap<>(clock.definition());
    definition.put(Setting.OPENINGS.toString(), Hashes.shortHash(openings.toString()));
    return definition;
  }

  /** Returns a match in which the first of some players meets each of the others. */
  public Match firstAgainstAll(List<Contender> others, int pairsOfGames) {
    return new Match(
        name,
        settings,
        game,
        others,
        Pairing.againstAll(others.get(0), others),
        openings,
        pairsOfGames,
        clock,
        sprt);
  }

  /** Returns this match with its openings in reverse order. */
  public Match withOpeningsReversed() {
    List<List<Integer>> reversed = new ArrayList<>(openings);
    Collections.reverse(reversed);
    return new Match(name, settings, game, players, pairings, reversed, pairs, clock, sprt);
  }
}
