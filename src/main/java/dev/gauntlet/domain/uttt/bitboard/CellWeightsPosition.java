package dev.gauntlet.domain.uttt.bitboard;

import dev.gauntlet.api.Options;
import dev.gauntlet.api.Parameter;
import dev.gauntlet.api.uttt.UtttPosition;

/**
 * A position with the evaluation {@code cell-weights}. Each mark of the side to move adds the
 * weight of its square, and each mark of the opponent subtracts it.
 */
public final class CellWeightsPosition extends BitboardPosition {
  public static final Parameter<Integer> CENTRE = weight("centre", 4);
  public static final Parameter<Integer> CORNER = weight("corner", 3);
  public static final Parameter<Integer> EDGE = weight("edge", 2);

  private final int[] weights = new int[MOVES];
  private int score;

  public CellWeightsPosition(UtttPosition position, Options options) {
    super(position);
    int[] byKind = {options.get(CORNER), options.get(EDGE), options.get(CENTRE)};
    for (int move = 0; move < MOVES; move++) {
      weights[move] = byKind[move % 9 == 4 ? 2 : move % 9 % 2];
      char mark = position.marks().charAt(move);
      score +=
          mark == UtttPosition.NOBODY
              ? 0
              : mark == position.toMove() ? weights[move] : -weights[move];
    }
  }

  private static Parameter<Integer> weight(String square, int defaultWeight) {
    return Parameter.integer(
            square,
            -100_000,
            100_000,
            "Under cell-weights, the worth of a mark in a small board's " + square + ".")
        .withDefault(defaultWeight)
        .withTuningRange(-10, 10);
  }

  @Override
  public void make(int move) {
    super.make(move);
    score = -(score + weights[move]);
  }

  @Override
  public void undo(int move) {
    super.undo(move);
    score = -score - weights[move];
  }

  /**
   * Includes the score in the hash, because this evaluation also counts the marks in closed boards.
   */
  @Override
  public long hash() {
    return super.hash() + score * 0xC2B2AE3D27D4EB4FL;
  }

  @Override
  public int evaluate() {
    return score;
  }
}
