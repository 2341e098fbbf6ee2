package dev.gauntlet.analysis.match;

import static java.util.stream.Collectors.groupingBy;

import dev.gauntlet.analysis.Tournament;
import dev.gauntlet.experiment.Definitions;
import dev.gauntlet.results.GameRow;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * One player in one match. The same label in two folders is two entrants, as two versions of a bot
 * are.
 *
 * @param match the match
 * @param player its label there
 */
public record MatchEntrant(Tournament match, String player) {
  /** Identifies a pair of games among those of one entrant. */
  record PairKey(String opponent, int seed) {}

  /** The pairs in which both games have a result. */
  Map<PairKey, List<GameRow>> pairs() {
    Map<PairKey, List<GameRow>> pairs =
        match.games().stream()
            .filter(game -> game.involves(player))
            .collect(
                groupingBy(
                    game ->
                        new PairKey(
                            game.first().equals(player) ? game.second() : game.first(),
                            game.seed()),
                    LinkedHashMap::new,
                    Collectors.toList()));
    pairs.values().removeIf(games -> games.size() != 2);
    return pairs;
  }

  /** Everything that shapes its play; empty if the match has no such player. */
  Map<String, String> definition() {
    return Definitions.portable(match.match().players().getOrDefault(player, Map.of()));
  }
}
