package dev.gauntlet.search.game;

import dev.gauntlet.api.Game;
import java.util.Arrays;
import java.util.random.RandomGenerator;

/** A reusable array of moves for each ply of a game search. */
public final class MoveLists {
  private final int moveCount;
  private int[][] lists = new int[0][];

  /** Makes lists for a game with this many different moves. */
  public MoveLists(int moveCount) {
    this.moveCount = moveCount;
  }

  /** Returns the array for a ply. */
  public int[] at(int ply) {
    if (ply >= lists.length) {
      int[][] known = lists;
      lists = new int[ply + 128][];
      Arrays.setAll(lists, each -> each < known.length ? known[each] : new int[moveCount]);
    }
    return lists[ply];
  }

  /** Returns the legal moves in a random order, which breaks ties between equally good moves. */
  public static int[] shuffled(Game game, RandomGenerator random) {
    int[] moves = new int[game.moveCount()];
    moves = Arrays.copyOf(moves, game.legalMoves(moves));
    for (int last = moves.length - 1; last > 0; last--) {
      int other = random.nextInt(last + 1);
      int moved = moves[other];
      moves[other] = moves[last];
      moves[last] = moved;
    }
    return moves;
  }
}
