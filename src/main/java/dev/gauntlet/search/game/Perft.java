package dev.gauntlet.search.game;

import dev.gauntlet.api.Game;

/**
 * Perft: counts the move sequences of a given length, to check a game's rules against published
 * counts.
 */
public final class Perft {
  private final Game game;
  private final MoveLists lists;

  /** Prepares to count from the game's present position. */
  public Perft(Game game) {
    this.game = game;
    lists = new MoveLists(game.moveCount());
  }

  /**
   * Counts the legal sequences of exactly {@code depth} moves, including those whose last move ends
   * the game.
   */
  public long count(int depth) {
    if (depth == 0 || game.isOver()) {
      return depth == 0 ? 1 : 0;
    }
    int[] moves = lists.at(depth);
    int legal = game.legalMoves(moves);
    if (depth == 1) {
      return legal;
    }
    long lines = 0;
    for (int index = 0; index < legal; index++) {
      game.make(moves[index]);
      lines += count(depth - 1);
      game.undo(moves[index]);
    }
    return lines;
  }
}
