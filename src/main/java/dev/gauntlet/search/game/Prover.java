package dev.gauntlet.search.game;

import dev.gauntlet.api.Budget;
import dev.gauntlet.api.Game;
import dev.gauntlet.api.StopCause;
import java.util.random.RandomGenerator;

/**
 * The base class of the searches that prove a position's value without an evaluation. Such a search
 * answers a question with yes or no, so the value takes two: whether the side to move can avoid a
 * loss, and then whether it can win.
 */
abstract class Prover {
  private static final int LOSS = -1;
  private static final int DRAW = 0;
  private static final int WIN = 1;

  final Game game;
  final Budget budget;

  /** What is known about the claim that the side to move can force a result. */
  enum Proof {
    PROVED,
    DISPROVED,
    UNKNOWN
  }

  /** The answer to one question, with the move that proves it or else the most promising move. */
  record Attempt(Proof proof, int move) {}

  Prover(Game game, Budget budget) {
    this.game = game;
    this.budget = budget;
  }

  /**
   * Decides whether one of the legal moves forces a {@link Game#result} of at least {@code target}.
   */
  abstract Attempt prove(int[] moves, int target);

  /** The number of moves that the search has looked ahead. */
  abstract int depth();

  final MoveChoice search(RandomGenerator random) {
    int[] moves = MoveLists.shuffled(game, random);
    Attempt draw = prove(moves, DRAW);
    if (draw.proof() != Proof.PROVED) {
      return choice(draw.move(), draw.proof() == Proof.DISPROVED, LOSS);
    }
    Attempt win = prove(moves, WIN);
    return win.proof() == Proof.PROVED
        ? choice(win.move(), true, WIN)
        : choice(draw.move(), win.proof() == Proof.DISPROVED, DRAW);
  }

  private MoveChoice choice(int move, boolean isProved, int value) {
    return MoveChoice.of(move, isProved ? value * Game.WIN : 0, depth(), isProved);
  }

  /**
   * The result that the opponent must force to deny a target: a win denies a draw, and a draw
   * denies a win.
   */
  static int opponentsTarget(int target) {
    return 1 - target;
  }

  final boolean isStopped() {
    return budget.stopCause() != StopCause.DONE;
  }
}
