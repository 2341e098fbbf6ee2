package dev.gauntlet.search.game;

import dev.gauntlet.api.Game;
import dev.gauntlet.search.IntList;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;

/**
 * Random playouts for MCTS. A game implements this interface if it has a faster way than making and
 * undoing moves.
 */
public interface Playouts {

  /**
   * Plays random moves to the end of a game that is not over, and leaves its position unchanged.
   * Returns the ending as {@link #packEnding} packs it.
   */
  int playOut(long seed);

  /** Packs the number of moves made, and the result for the side that moved first, into one int. */
  static int packEnding(int moves, int result) {
    return 4 * moves + result + 1;
  }

  /** Unpacks the number of moves of an ending. */
  static int moves(int packEnding) {
    return packEnding >> 2;
  }

  /** Unpacks the result of an ending: 1, 0 or -1. */
  static int result(int packEnding) {
    return (packEnding & 3) - 1;
  }

  /** Returns the game's own playouts if it has them, and otherwise {@link #byMakingMoves}. */
  static Playouts of(Game game) {
    return game instanceof Playouts own ? own : byMakingMoves(game);
  }

  /** Returns playouts that make and undo moves through the {@link Game} interface. */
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
