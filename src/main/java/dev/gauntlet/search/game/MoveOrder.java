package dev.gauntlet.search.game;

import dev.gauntlet.api.Game;

/**
 * The move ordering of alpha-beta. The move from the transposition table comes first. The others
 * are ranked by the game's hint plus the history heuristic, which counts how often a move has
 * caused a cutoff. Far from the horizon, where a good order saves most, moves may instead be ranked
 * by the evaluation of the positions that they lead to.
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

  /** Ranks the moves from {@code first} on by making each and evaluating the position. */
  void rankByEvaluation(int ply, int first, int count) {
    int[] list = moves.at(ply);
    int[] rank = ranks.at(ply);
    for (int index = first; index < count; index++) {
      game.make(list[index]);
      rank[index] = game.isOver() ? -game.result() * Game.WIN : -game.evaluate();
      game.undo(list[index]);
    }
  }

  /** Returns the rank of the move at an index. */
  int rank(int ply, int index) {
    return ranks.at(ply)[index];
  }

  /** Swaps the best of the moves from {@code index} on to that index. */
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

  /**
   * Raises the history score of the move that caused a cutoff, and lowers those of the moves tried
   * before it.
   */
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
