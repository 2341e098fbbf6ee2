package dev.gauntlet.search.game;

import dev.gauntlet.api.Game;

/**
 * Hands out the moves of each ply, the likeliest best first: the table's move, and then by the
 * game's own hint plus how often the move has refuted others. Far from the horizon, where a good
 * order saves most, it may rank by the evaluation of each successor instead.
 */
final class MoveOrder {
  private static final int HISTORY_RANGE = 1 << 14;
  private static final int HINT_WEIGHT = 64;

  private final Game game;
  private final MoveLists moves;
  private final MoveLists ranks;
  private final int[][] history;

  MoveOrder(Game game) {
    this.game = game;
    moves = new MoveLists(game.moveCount());
    ranks = new MoveLists(game.moveCount());
    history = new int[2][game.moveCount()];
  }

  /** Lists the moves of a ply in the game's own order, and returns how many there are. */
  int list(int ply) {
    return game.legalMoves(moves.at(ply));
  }

  int move(int ply, int index) {
    return moves.at(ply)[index];
  }

  void rankByHints(int ply, int count, int tableMove) {
    int[] list = moves.at(ply);
    int[] rank = ranks.at(ply);
    int[] historyScores = history[ply & 1];
    for (int index = 0; index < count; index++) {
      int move = list[index];
      rank[index] =
          move == tableMove
              ? Integer.MAX_VALUE
              : HINT_WEIGHT * game.moveOrderHint(move) + historyScores[move];
    }
  }

  /** Ranks the moves from {@code first} on, at the cost of making each. */
  void rankByEvaluation(int ply, int first, int count) {
    int[] list = moves.at(ply);
    int[] rank = ranks.at(ply);
    for (int index = first; index < count; index++) {
      game.make(list[index]);
      rank[index] = game.isOver() ? -game.result() * Game.WIN : -game.evaluate();
      game.undo(list[index]);
    }
  }

  /** The rank of a move that has been selected. */
  int rank(int ply, int index) {
    return ranks.at(ply)[index];
  }

  /** Brings the best of the moves from {@code index} on to that place. */
  void select(int ply, int index, int count) {
    int[] list = moves.at(ply);
    int[] rank = ranks.at(ply);
    int best = index;
    for (int other = index + 1; other < count; other++) {
      best = rank[other] > rank[best] ? other : best;
    }
    swap(list, index, best);
    swap(rank, index, best);
  }

  private static void swap(int[] values, int one, int other) {
    int held = values[one];
    values[one] = values[other];
    values[other] = held;
  }

  /** Credits the move at {@code index} with a refutation, and debits those tried before it. */
  void recordCutoff(int ply, int index, int depth) {
    int[] list = moves.at(ply);
    int[] historyScores = history[ply & 1];
    int bonus = Math.min(64 * depth * depth, HISTORY_RANGE / 8);
    for (int tried = 0; tried <= index; tried++) {
      historyScores[list[tried]] +=
          (tried == index ? bonus : -bonus) - historyScores[list[tried]] * bonus / HISTORY_RANGE;
    }
  }
}
