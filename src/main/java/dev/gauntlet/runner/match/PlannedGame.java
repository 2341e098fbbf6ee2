package dev.gauntlet.runner.match;

import dev.gauntlet.experiment.Contender;
import dev.gauntlet.results.GameRow;

/**
 * A game that is still to be played.
 *
 * @param number its number in the results folder
 * @param seed the seed of its pair
 * @param first the player who moves first
 * @param second the other player
 */
record PlannedGame(int number, int seed, Contender first, Contender second) {
  /** The seed for the first player's own random choices. */
  int firstSeed() {
    return 2 * seed;
  }

  int secondSeed() {
    return 2 * seed + 1;
  }

  String logHeading() {
    return "game " + number;
  }

  /** The other game of its pair, with the sides swapped. */
  PlannedGame returnGame() {
    return new PlannedGame(
        GameRow.otherOfPair(number), seed, /* first= */ second, /* second= */ first);
  }
}
