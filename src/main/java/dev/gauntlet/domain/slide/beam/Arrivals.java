package dev.gauntlet.domain.slide.beam;

import static dev.gauntlet.domain.slide.board.Layout.MOVES;
import static dev.gauntlet.domain.slide.board.Layout.NONE;

import dev.gauntlet.domain.slide.board.Layout;

/**
 * Encodes the moves of a layout as single bytes. An <em>arrival</em> is 4 times the blank's new
 * cell, plus the move that took it there. Immutable.
 */
final class Arrivals {
  static final int BITS = 8;
  static final int MASK = (1 << BITS) - 1;

  private final int[] origins;
  private final int[] followers;

  Arrivals(Layout layout) {
    origins = new int[layout.cells() * MOVES];
    followers = new int[origins.length];
    for (int arrival = 0; arrival < origins.length; arrival++) {
      int back = Layout.opposite(move(arrival));
      origins[arrival] = layout.neighbour(cell(arrival), back);
      int count = 0;
      for (int move = 0; move < MOVES; move++) {
        int target = layout.neighbour(cell(arrival), move);
        if (target != NONE && move != back) {
          followers[arrival] |= of(target, move) << (BITS * count++);
        }
      }
      followers[arrival] |= count << (3 * BITS);
    }
  }

  static int of(int cell, int move) {
    return cell * MOVES + move;
  }

  /** Returns the cell where the blank arrives, which is the cell that the tile leaves. */
  static int cell(int arrival) {
    return arrival >>> 2;
  }

  static int move(int arrival) {
    return arrival & (MOVES - 1);
  }

  /** Arrivals are numbered from 0 to one less than this. */
  int count() {
    return origins.length;
  }

  /**
   * Returns the cell that the blank leaves and the tile enters, or {@code NONE} if it is a wall.
   */
  int origin(int arrival) {
    return origins[arrival];
  }

  /**
   * Returns the arrivals that may follow without undoing this one, a byte each. The top byte holds
   * their count.
   */
  int followers(int arrival) {
    return followers[arrival];
  }
}
