package dev.gauntlet.search.game;

import dev.gauntlet.api.Game;
import java.util.OptionalInt;

/**
 * The result of a game search.
 *
 * @param move the move to make
 * @param score its value for the side to move, on the scale of {@link Game#evaluate}
 * @param depth the depth of the last search that was finished
 * @param proved the position's true value, 1, 0 or -1, if the search has proved it
 */
public record MoveChoice(int move, int score, int depth, OptionalInt proved) {

  /**
   * Makes a result. It counts as proved if it is a win or a loss, or if the search was exhaustive,
   * which means that it depends on no evaluation.
   */
  static MoveChoice of(int move, int score, int depth, boolean exhaustive) {
    boolean isProof = exhaustive || Math.abs(score) == Game.WIN;
    return new MoveChoice(
        move, score, depth, isProof ? OptionalInt.of(Integer.signum(score)) : OptionalInt.empty());
  }

  /** Makes the result for a move that was chosen without a search. */
  static MoveChoice unsearched(int move) {
    return new MoveChoice(move, 0, 0, OptionalInt.empty());
  }
}
