package dev.gauntlet.search.game;

import dev.gauntlet.api.Budget;
import dev.gauntlet.api.Game;
import java.util.random.RandomGenerator;

/**
 * Minimax with no pruning, in its negamax form. It deepens one ply at a time, so that it has a move
 * whenever the budget ends. With b moves in each position, depth d costs b^d nodes.
 */
final class Minimax {
  private final Game game;
  private final Budget budget;
  private final MoveLists lists;
  private boolean reachedHorizon;
  private boolean stopped;

  Minimax(Game game, Budget budget) {
    this.game = game;
    this.budget = budget;
    lists = new MoveLists(game.moveCount());
  }

  MoveChoice search(int maxDepth, RandomGenerator random) {
    int[] moves = MoveLists.shuffled(game, random);
    MoveChoice choice = MoveChoice.unsearched(moves[0]);
    for (int depth = 1; depth <= maxDepth && choice.proved().isEmpty(); depth++) {
      reachedHorizon = false;
      int best = -Game.WIN;
      // If every move loses, the choice of the previous depth delays the loss longest.
      int bestMove = choice.move();
      for (int move : moves) {
        int score = scoreOf(move, depth);
        if (score > best) {
          best = score;
          bestMove = move;
        }
      }
      if (stopped) {
        break;
      }
      choice = MoveChoice.of(bestMove, best, depth, !reachedHorizon);
    }
    return choice;
  }

  private int scoreOf(int move, int depth) {
    if (!budget.spend()) {
      stopped = true;
      return 0;
    }
    game.make(move);
    int score = -value(depth - 1);
    game.undo(move);
    return score;
  }

  private int value(int depth) {
    if (game.isOver()) {
      return game.result() * Game.WIN;
    }
    if (depth == 0) {
      reachedHorizon = true;
      return game.evaluate();
    }
    int[] moves = lists.at(depth);
    int best = -Game.WIN;
    for (int index = game.legalMoves(moves) - 1; index >= 0 && !stopped; index--) {
      best = Math.max(best, scoreOf(moves[index], depth));
    }
    return best;
  }
}
