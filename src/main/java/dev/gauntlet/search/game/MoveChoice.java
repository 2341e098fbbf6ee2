package dev.gauntlet.search.game;

import dev.gauntlet.api.Game;
import java.util.OptionalInt;

/**
 * What a game search has found.
 *
 * @param move the move to make
 * @param score its value for the side to move, on the scale of {@link Game#evaluate}
 * @param depth the depth of the last search that was finished
 * @param proved the position's true value, 1, 0 or -1, if the search has proved it
 */
public record MoveChoice(int move, int score, int depth, OptionalInt proved) {
  /** A result that rests on no evaluation is a proof, and a win or a loss always is. */
  static MoveChoice of(int move, int score, int depth, boolean exhaustive) {
    boolean isProof = exhaustive || Math.abs(score) == Game.WIN;
    return new MoveChoice(
        move, score, depth, isProof ? OptionalInt.of(Integer.signum(score)) : OptionalInt.empty());
  }

  /** Any legal move, for when the budget allows no search. */
  static MoveChoice unsearched(int move) {
    return new MoveChoice(move, 0, 0, OptionalInt.empty());
  }
}
