package dev.gauntlet.search.game;

import dev.gauntlet.api.Game;
import dev.gauntlet.search.IntList;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;

/** Plays games to their end at random. A game that has a faster way of its own implements this. */
public interface Playouts {
  /**
   * Plays from the game's position, which is not over and stays as it is. Returns {@link #ending}.
   */
  int playOut(long seed);

  /** Packs the moves made, and the result for the side that moved first. */
  static int packEnding(int moves, int result) {
    return 4 * moves + result + 1;
  }

  /** The moves made in an ending. */
  static int moves(int packEnding) {
    return packEnding >> 2;
  }

  /** The result of an ending: 1, 0 or -1. */
  static int result(int packEnding) {
    return (packEnding & 3) - 1;
  }

  /** The game's own playouts, or else ones that make and undo its moves. */
  static Playouts of(Game game) {
    return game instanceof Playouts own ? own : byMakingMoves(game);
  }

  /** Playouts through the general interface. */
  static Playouts byMakingMoves(Game game) {
    int[] legal = new int[game.moveCount()];
    IntList line = new IntList();
    return seed -> {
      RandomGenerator random = new SplittableRandom(seed);
      while (!game.isOver()) {
        int move = legal[random.nextInt(game.legalMoves(legal))];
        game.make(move);
        line.add(move);
      }
      int packEnding =
          packEnding(line.size(), line.size() % 2 == 0 ? game.result() : -game.result());
      while (line.size() > 0) {
        game.undo(line.pop());
      }
      return packEnding;
    };
  }
}
