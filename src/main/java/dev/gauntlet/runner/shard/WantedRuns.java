package dev.gauntlet.runner.shard;

import dev.gauntlet.results.GameRow;
import dev.gauntlet.results.RunKey;

/**
 * Picks some of the runs and games that an experiment plans. The stages of a tuning need only some.
 */
public interface WantedRuns {
  /** Every run and game. */
  WantedRuns ALL = new WantedRuns() {};

  default boolean has(RunKey run) {
    return true;
  }

  default boolean has(GameRow.Meeting pairOfGames) {
    return true;
  }
}
