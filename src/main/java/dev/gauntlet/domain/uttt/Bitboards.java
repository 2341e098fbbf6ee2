package dev.gauntlet.domain.uttt;

import dev.gauntlet.api.Game;
import dev.gauntlet.api.uttt.UtttPosition;
import dev.gauntlet.search.game.Playouts;

/** A position for searching. Subclasses add an evaluation. Side 0 is X. */
class Bitboards implements Game, Playouts {
  static final int MOVES = 81;
  static final int ANY = 9;

  private static final int BOARD_SHIFT = 9;
  private static final long MIX = 0x9E3779B97F4A7C15L;

  private final boolean countsBoards;

  /** For each board, X's marks and above them O's. */
  private final int[] marks = new int[9];

  /** For each ply: the boards won by X, by O, and closed, nine bits each; then the forced board. */
  private final int[] states = new int[MOVES + 1];

  private final long[] hashes = new long[MOVES + 1];
  private final int[] playoutMarks = new int[9];
  private int ply;
  private int side;

  Bitboards(UtttPosition position) {
    countsBoards = position.countsBoards();
    side = position.toMove() == 'X' ? 0 : 1;
    int state = 0;
    for (int move = 0; move < MOVES; move++) {
      int owner = "XO".indexOf(position.marks().charAt(move));
      marks[move / 9] |= owner < 0 ? 0 : 1 << (move % 9 + BOARD_SHIFT * owner);
    }
    for (int board = 0; board < 9; board++) {
      state = closing(closing(state, board, marks[board], 0), board, marks[board], 1);
      hashes[0] ^= hashOf(board, state);
    }
    states[0] =
        position.sentTo() == UtttPosition.ANY
            ? state | (ANY << 27)
            : sending(state, position.sentTo());
  }

  /** The state after a side has marked a board, which may close it. */
  private static int closing(int state, int board, int both, int side) {
    int won =
        Nine.hasLine(both >>> (BOARD_SHIFT * side)) ? (1 << (BOARD_SHIFT * side)) | (1 << 18) : 0;
    int full = ((both | (both >>> BOARD_SHIFT)) & Nine.FULL) == Nine.FULL ? 1 << 18 : 0;
    return state | ((won | full) << board);
  }

  private static int sending(int state, int board) {
    return (state & ((1 << 27) - 1)) | ((((state >>> (18 + board)) & 1) != 0 ? ANY : board) << 27);
  }

  /** Of a closed board only the result counts, so more lines of play transpose. */
  private long hashOf(int board, int state) {
    int status = (state >>> board) & 0x40201;
    long mixed = (16L * (status == 0 ? marks[board] : status) + board + 1) * MIX;
    mixed = (mixed ^ (mixed >>> 32)) * 0xD6E8FEB86659FD93L;
    return mixed ^ (mixed >>> 29);
  }

  final int side() {
    return side;
  }

  /** The moves made since it was set up. */
  final int ply() {
    return ply;
  }

  final int marks(int board, int owner) {
    return (marks[board] >>> (BOARD_SHIFT * owner)) & Nine.FULL;
  }

  final int won(int owner) {
    return (states[ply] >>> (BOARD_SHIFT * owner)) & Nine.FULL;
  }

  final int closed() {
    return (states[ply] >>> 18) & Nine.FULL;
  }

  /** The board that the next move must be in, or {@link #ANY}. */
  final int forced() {
    return states[ply] >>> 27;
  }

  private static int free(int both) {
    return ~(both | (both >>> BOARD_SHIFT)) & Nine.FULL;
  }

  @Override
  public final int moveCount() {
    return MOVES;
  }

  @Override
  public final int legalMoves(int[] moves) {
    int count = 0;
    for (int boards = forced() == ANY ? ~closed() & Nine.FULL : 1 << forced();
        boards != 0;
        boards &= boards - 1) {
      int board = Integer.numberOfTrailingZeros(boards);
      for (int places = free(marks[board]); places != 0; places &= places - 1) {
        moves[count++] = 9 * board + Integer.numberOfTrailingZeros(places);
      }
    }
    return count;
  }

  @Override
  public void make(int move) {
    int board = move / 9;
    int place = move - 9 * board;
    long hash = hashes[ply] ^ hashOf(board, 0);
    marks[board] |= 1 << (place + BOARD_SHIFT * side);
    int state = sending(closing(states[ply], board, marks[board], side), place);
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
    return Nine.hasLine(won(side ^ 1)) || closed() == Nine.FULL;
  }

  @Override
  public final int result() {
    return result(won(side), won(side ^ 1));
  }

  private int result(int mine, int theirs) {
    if (Nine.hasLine(mine) || Nine.hasLine(theirs)) {
      return Nine.hasLine(mine) ? 1 : -1;
    }
    return countsBoards ? Integer.signum(Integer.bitCount(mine) - Integer.bitCount(theirs)) : 0;
  }

  @Override
  public long hash() {
    return hashes[ply] + (2L * forced() + side) * MIX;
  }

  /** Winning a board is good. Giving the opponent a free move, or a board to win, is bad. */
  @Override
  public final int promise(int move) {
    int board = move / 9;
    int place = move - 9 * board;
    int taken = marks(board, 0) | marks(board, 1);
    int promise = 0;
    if (((Nine.threats(marks(board, side), taken) >>> place) & 1) != 0) {
      promise += Nine.hasLine(won(side) | (1 << board)) ? 900 : 200;
    }
    promise += 50 * ((Nine.threats(marks(board, side ^ 1), taken) >>> place) & 1);
    if (((closed() >>> place) & 1) != 0) {
      promise -= 200;
    } else if (Nine.threats(marks(place, side ^ 1), marks(place, side)) != 0) {
      promise -= 100;
    }
    return promise;
  }

  /** Every legal move is as likely as any other. Nothing is undone: it plays on a copy. */
  @Override
  public final int playOut(long seed) {
    int[] both = playoutMarks;
    int empty = 0;
    for (int board = 0; board < 9; board++) {
      both[board] = ((closed() >>> board) & 1) != 0 ? Nine.FULL : marks[board];
      empty += Integer.bitCount(free(both[board]));
    }
    int shift = BOARD_SHIFT * side;
    int won = states[ply] & ((1 << 18) - 1);
    int board = forced() == ANY ? Integer.numberOfTrailingZeros(closed()) : forced();
    int moves = 0;
    boolean isFree = board > 8;
    while (empty > 0) {
      seed = seed * 6364136223846793005L + 1442695040888963407L;
      int places = isFree ? 0 : free(both[board]);
      int nth = (int) (((seed >>> 32) * (places == 0 ? empty : Integer.bitCount(places))) >>> 32);
      if (places == 0) {
        isFree = false;
        for (board = 0; nth >= Integer.bitCount(free(both[board])); board++) {
          nth -= Integer.bitCount(free(both[board]));
        }
        places = free(both[board]);
      }
      int place = Nine.nthBit(places, nth);
      int marked = both[board] | (1 << (place + shift));
      both[board] = marked;
      moves++;
      empty--;
      if (Nine.hasLine(marked >>> shift)) {
        won |= 1 << (board + shift);
        both[board] = Nine.FULL;
        empty = Nine.hasLine(won >>> shift) ? 0 : empty - Integer.bitCount(places) + 1;
      }
      board = place;
      shift ^= BOARD_SHIFT;
    }
    return Playouts.ending(
        moves,
        result(
            (won >>> (BOARD_SHIFT * side)) & Nine.FULL,
            (won >>> (BOARD_SHIFT * (side ^ 1))) & Nine.FULL));
  }
}
