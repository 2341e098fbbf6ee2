package dev.gauntlet.domain.uttt.bitboard;

import dev.gauntlet.api.Game;
import dev.gauntlet.api.uttt.UtttPosition;
import dev.gauntlet.search.game.Playouts;

/**
 * A position as bitboards, for fast search. Subclasses add an evaluation. Side 0 is X and side 1 is
 * O.
 */
public class BitboardPosition implements Game, Playouts {
  public static final int MOVES = 81;

  /** The forced board of a player who may move in any open board. */
  public static final int ANY = 9;

  private static final int BOARD_SHIFT = 9;
  private static final long MIX = 0x9E3779B97F4A7C15L;

  private final boolean countsBoards;

  /** For each small board, the marks of X in bits 0 to 8 and those of O in bits 9 to 17. */
  private final int[] marks = new int[9];

  /**
   * For each ply, nine bits each for the boards won by X, the boards won by O and the closed
   * boards. The bits above them hold the forced board.
   */
  private final int[] states = new int[MOVES + 1];

  private final long[] hashes = new long[MOVES + 1];
  private final int[] playoutMarks = new int[9];
  private int ply;
  private int side;

  public BitboardPosition(UtttPosition position) {
    countsBoards = position.countsBoards();
    side = position.toMove() == 'X' ? 0 : 1;
    int state = 0;
    for (int move = 0; move < MOVES; move++) {
      int owner = "XO".indexOf(position.marks().charAt(move));
      marks[move / 9] |= owner < 0 ? 0 : 1 << (move % 9 + BOARD_SHIFT * owner);
    }
    for (int board = 0; board < 9; board++) {
      state =
          withBoardResult(withBoardResult(state, board, marks[board], 0), board, marks[board], 1);
      hashes[0] ^= hashOf(board, state);
    }
    states[0] =
        position.sentTo() == UtttPosition.ANY
            ? state | (ANY << 27)
            : withForcedBoard(state, position.sentTo());
  }

  /**
   * Returns the state with a board marked as won by a side, or as closed, if its marks make it so.
   */
  private static int withBoardResult(int state, int board, int bothSides, int side) {
    int won =
        SmallBoardTables.hasLine(bothSides >>> (BOARD_SHIFT * side))
            ? (1 << (BOARD_SHIFT * side)) | (1 << 18)
            : 0;
    int full =
        ((bothSides | (bothSides >>> BOARD_SHIFT)) & SmallBoardTables.FULL) == SmallBoardTables.FULL
            ? 1 << 18
            : 0;
    return state | ((won | full) << board);
  }

  /**
   * Returns the state with the board that the next player is sent to. A closed board gives a free
   * move.
   */
  private static int withForcedBoard(int state, int board) {
    return (state & ((1 << 27) - 1)) | ((((state >>> (18 + board)) & 1) != 0 ? ANY : board) << 27);
  }

  /**
   * Hashes one small board. A closed board is hashed by its result alone, which gives more
   * transpositions.
   */
  private long hashOf(int board, int state) {
    int status = (state >>> board) & 0x40201;
    long mixed = (16L * (status == 0 ? marks[board] : status) + board + 1) * MIX;
    mixed = (mixed ^ (mixed >>> 32)) * 0xD6E8FEB86659FD93L;
    return mixed ^ (mixed >>> 29);
  }

  public final int side() {
    return side;
  }

  /** The number of moves made since this object was created. */
  public final int ply() {
    return ply;
  }

  public final int marks(int board, int owner) {
    return (marks[board] >>> (BOARD_SHIFT * owner)) & SmallBoardTables.FULL;
  }

  public final int won(int owner) {
    return (states[ply] >>> (BOARD_SHIFT * owner)) & SmallBoardTables.FULL;
  }

  final int closed() {
    return (states[ply] >>> 18) & SmallBoardTables.FULL;
  }

  /** The board that the next move must be in, or {@link #ANY}. */
  public final int forced() {
    return states[ply] >>> 27;
  }

  private static int free(int bothSides) {
    return ~(bothSides | (bothSides >>> BOARD_SHIFT)) & SmallBoardTables.FULL;
  }

  @Override
  public final int moveCount() {
    return MOVES;
  }

  @Override
  public final int legalMoves(int[] moves) {
    int count = 0;
    for (int boards = forced() == ANY ? ~closed() & SmallBoardTables.FULL : 1 << forced();
        boards != 0;
        boards &= boards - 1) {
      int board = Integer.numberOfTrailingZeros(boards);
      for (int squares = free(marks[board]); squares != 0; squares &= squares - 1) {
        moves[count++] = 9 * board + Integer.numberOfTrailingZeros(squares);
      }
    }
    return count;
  }

  @Override
  public void make(int move) {
    int board = move / 9;
    int square = move - 9 * board;
    long hash = hashes[ply] ^ hashOf(board, 0);
    marks[board] |= 1 << (square + BOARD_SHIFT * side);
    int state = withForcedBoard(withBoardResult(states[ply], board, marks[board], side), square);
    ply++;
    states[ply] = state;
    hashes[ply] = hash ^ hashOf(board, state);
    side ^= 1;
  }

  @Override
  public void undo(int move) {
    side ^= 1;
    ply--;
    marks[move / 9] ^= 1 << (move % 9 + BOARD_SHIFT * side);
  }

  @Override
  public final boolean isOver() {
    return SmallBoardTables.hasLine(won(side ^ 1)) || closed() == SmallBoardTables.FULL;
  }

  @Override
  public final int result() {
    return result(won(side), won(side ^ 1));
  }

  private int result(int mine, int theirs) {
    if (SmallBoardTables.hasLine(mine) || SmallBoardTables.hasLine(theirs)) {
      return SmallBoardTables.hasLine(mine) ? 1 : -1;
    }
    return countsBoards ? Integer.signum(Integer.bitCount(mine) - Integer.bitCount(theirs)) : 0;
  }

  @Override
  public long hash() {
    return hashes[ply] + (2L * forced() + side) * MIX;
  }

  /**
   * Favours moves that win or block a board, and avoids moves that give the opponent a free move or
   * a board to win.
   */
  @Override
  public final int moveOrderHint(int move) {
    int board = move / 9;
    int square = move - 9 * board;
    int taken = marks(board, 0) | marks(board, 1);
    int promise = 0;
    if (((SmallBoardTables.threats(marks(board, side), taken) >>> square) & 1) != 0) {
      promise += SmallBoardTables.hasLine(won(side) | (1 << board)) ? 900 : 200;
    }
    promise += 50 * ((SmallBoardTables.threats(marks(board, side ^ 1), taken) >>> square) & 1);
    if (((closed() >>> square) & 1) != 0) {
      promise -= 200;
    } else if (SmallBoardTables.threats(marks(square, side ^ 1), marks(square, side)) != 0) {
      promise -= 100;
    }
    return promise;
  }

  /** Plays uniformly random legal moves on a copy of the marks, so that nothing needs undoing. */
  @Override
  public final int playOut(long seed) {
    int[] bothSides = playoutMarks;
    int empty = 0;
    for (int board = 0; board < 9; board++) {
      bothSides[board] = ((closed() >>> board) & 1) != 0 ? SmallBoardTables.FULL : marks[board];
      empty += Integer.bitCount(free(bothSides[board]));
    }
    int shift = BOARD_SHIFT * side;
    int won = states[ply] & ((1 << 18) - 1);
    int board = forced() == ANY ? Integer.numberOfTrailingZeros(closed()) : forced();
    int moves = 0;
    boolean isFree = board > 8;
    while (empty > 0) {
      seed = seed * 6364136223846793005L + 1442695040888963407L;
      int squares = isFree ? 0 : free(bothSides[board]);
      int nth = (int) (((seed >>> 32) * (squares == 0 ? empty : Integer.bitCount(squares))) >>> 32);
      if (squares == 0) {
        isFree = false;
        for (board = 0; nth >= Integer.bitCount(free(bothSides[board])); board++) {
          nth -= Integer.bitCount(free(bothSides[board]));
        }
        squares = free(bothSides[board]);
      }
      int square = SmallBoardTables.nthBit(squares, nth);
      int marked = bothSides[board] | (1 << (square + shift));
      bothSides[board] = marked;
      moves++;
      empty--;
      if (SmallBoardTables.hasLine(marked >>> shift)) {
        won |= 1 << (board + shift);
        bothSides[board] = SmallBoardTables.FULL;
        empty = SmallBoardTables.hasLine(won >>> shift) ? 0 : empty - Integer.bitCount(squares) + 1;
      }
      board = square;
      shift ^= BOARD_SHIFT;
    }
    return Playouts.packEnding(
        moves,
        result(
            (won >>> (BOARD_SHIFT * side)) & SmallBoardTables.FULL,
            (won >>> (BOARD_SHIFT * (side ^ 1))) & SmallBoardTables.FULL));
  }
}
