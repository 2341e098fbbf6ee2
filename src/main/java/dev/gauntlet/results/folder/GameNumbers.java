package dev.gauntlet.results.folder;

import dev.gauntlet.results.GameRow;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;

/**
 * Numbers the games of several folders as those of one. A pair keeps its number if that is free.
 */
final class GameNumbers {
  private final Map<GameRow.Meeting, List<GameRow>> meetings = new HashMap<>();
  private final BitSet pairs = new BitSet();

  /**
   * Returns the number of a game, or nothing if that game has been entered before. A result takes
   * the number of an earlier try that had none.
   */
  OptionalInt enter(GameRow game) {
    List<GameRow> pair = meetings.computeIfAbsent(game.meeting(), meeting -> new ArrayList<>(2));
    for (int index = 0; index < pair.size(); index++) {
      GameRow earlier = pair.get(index);
      if (earlier.first().equals(game.first())) {
        if (earlier.hasResult() || !game.hasResult()) {
          return OptionalInt.empty();
        }
        pair.set(index, game.numbered(earlier.game()));
        return OptionalInt.of(earlier.game());
      }
    }
    GameRow entered =
        game.numbered(
            pair.isEmpty()
                ? game.game() + 2 * (pairs.nextClearBit(game.pair()) - game.pair())
                : GameRow.otherOfPair(pair.get(0).game()));
    pair.add(entered);
    pairs.set(entered.pair());
    return OptionalInt.of(entered.game());
  }
}
