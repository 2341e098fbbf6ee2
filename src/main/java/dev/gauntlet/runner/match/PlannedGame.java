package dev.gauntlet.runner.match;

import dev.gauntlet.experiment.Contender;
import dev.gauntlet.results.GameRow;
import java.util.List;

/**
 * A game that is still to be played.
 *
 * @param number its number in the results folder
 * @param seed the seed of its pair
 * @param opening the moves that it begins with
 * @param first the player who moves first
 * @param second the other player
 */
record PlannedGame(int number, int seed, List<Integer> opening, Contender first, Contender second) {
  /** The other game of its pair, with the sides swapped. */
  PlannedGame returnGame() {
    return new PlannedGame(
        GameRow.otherOfPair(number), seed, opening, /* first= */ second, /* second= */ first);
  }
}
