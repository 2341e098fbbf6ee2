package dev.gauntlet.search.game;

import dev.gauntlet.api.Budget;
import dev.gauntlet.api.Game;
import dev.gauntlet.runner.batch.Attempt;

/**
 * Depth-first iterative deepening (Korf, 1985) on the game's AND/OR tree, as in a search for a
 * mate. It asks whether a result can be forced within 1, 2, 3 and more moves, until finished games
 * alone decide the question. It uses no evaluation, and stores only the present line of play.
 */
final class IterativeDeepening extends Prover {
  private final MoveLists lists;
  private int depth;

  IterativeDeepening(Game game, Budget budget) {
    super(game, budget);
    lists = new MoveLists(game.moveCount());
  }

  @Override
  Attempt prove(int[] moves, int target) {
    int candidate = moves[0];
    int[] undecided = moves.clone();
    int count = undecided.length;
    for (int limit = 1; count > 0; limit++) {
      int kept = 0;
      candidate = undecided[0];
      for (int index = 0; index < count; index++) {
        int move = undecided[index];
        Proof proof = proofOf(move, target, limit);
        if (proof == Proof.PROVED) {
          depth = Math.max(depth, limit);
          return new Attempt(proof, move);
        }
        if (proof == Proof.UNKNOWN) {
          undecided[kept++] = move;
        }
      }
      count = kept;
      if (isStopped()) {
        return new Attempt(Proof.UNKNOWN, undecided[0]);
      }
      depth = Math.max(depth, limit);
    }
    // The candidate is among the moves that took the longest to refute.
    return new Attempt(Proof.DISPROVED, candidate);
  }

  /** Decides whether a move forces the target within {@code limit} moves, its own included. */
  private Proof proofOf(int move, int target, int limit) {
    if (!budget.spend()) {
      return Proof.UNKNOWN;
    }
    game.make(move);
    Proof reply = proofOfPosition(opponentsTarget(target), limit - 1);
    game.undo(move);
    return switch (reply) {
      case PROVED -> Proof.DISPROVED;
      case DISPROVED -> Proof.PROVED;
      case UNKNOWN -> Proof.UNKNOWN;
    };
  }

  private Proof proofOfPosition(int target, int limit) {
    if (game.isOver()) {
      return game.result() >= target ? Proof.PROVED : Proof.DISPROVED;
    }
    if (limit == 0) {
      return Proof.UNKNOWN;
    }
    int[] moves = lists.at(limit);
    Proof best = Proof.DISPROVED;
    for (int index = game.legalMoves(moves) - 1; index >= 0 && best != Proof.PROVED; index--) {
      Proof proof = proofOf(moves[index], target, limit);
      best = proof == Proof.DISPROVED ? best : proof;
    }
    return best;
  }

  @Override
  int depth() {
    return depth;
  }
}
