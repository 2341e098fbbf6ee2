package dev.gauntlet.domain.slide.ida;

import dev.gauntlet.domain.slide.board.Layout;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * A finite automaton that says which moves may follow a path. It refuses every path that ends in
 * one of the {@link DuplicatePaths}. Immutable.
 *
 * <p>A <em>link</em> is a transition. It holds the next state above an <em>arrival</em>, which is 4
 * times the blank's new cell plus the move. Each state has three links, in the order of their
 * moves, of which the last may be {@link #BLOCKED}. The start of a search has up to four moves, so
 * it has two states: 0 for the horizontal moves, and 1 for the vertical ones.
 */
final class MoveAutomaton {
  static final int START_STATES = 2;
  static final int LINKS_PER_STATE = 3;
  static final int STATE_SHIFT = 8;
  static final int ARRIVAL_MASK = (1 << STATE_SHIFT) - 1;

  /** The link of a move that is illegal or refused. It leads past the last cell of a 6x6 board. */
  static final int BLOCKED = 6 * 6 * Layout.MOVES;

  /** For each state, its links and then how many of them are not blocked. */
  private final int[] rows;

  MoveAutomaton(int states) {
    rows = new int[states * (LINKS_PER_STATE + 1)];
    Arrays.setAll(rows, index -> index % (LINKS_PER_STATE + 1) == LINKS_PER_STATE ? 0 : BLOCKED);
  }

  /** Returns the link to a state, by a move that takes the blank to a cell. */
  static int linkTo(int state, int cell, int move) {
    return (state << STATE_SHIFT) | (cell * Layout.MOVES + move);
  }

  /** Returns the cell of the blank after a link. */
  static int cell(int link) {
    return (link & ARRIVAL_MASK) >>> 2;
  }

  static int move(int link) {
    return link & (Layout.MOVES - 1);
  }

  /** Adds the next link of a state, while the automaton is being built. */
  void add(int state, int link) {
    int row = state * (LINKS_PER_STATE + 1);
    rows[row + rows[row + LINKS_PER_STATE]++] = link;
  }

  /** Returns one of the links that follow a link. */
  int follower(int link, int index) {
    return rows[(link >>> STATE_SHIFT) * (LINKS_PER_STATE + 1) + index];
  }

  /** Returns the moves that may follow a path from the start; none if the path is refused. */
  int[] movesAfter(int[] path) {
    IntStream links =
        IntStream.range(0, START_STATES).flatMap(state -> after(state << STATE_SHIFT));
    for (int move : path) {
      links = links.filter(link -> move(link) == move).flatMap(this::after);
    }
    return links.map(MoveAutomaton::move).toArray();
  }

  private IntStream after(int link) {
    return IntStream.range(0, followers(link)).map(index -> follower(link, index));
  }

  /** Returns how many links that are not blocked follow a link. */
  int followers(int link) {
    return follower(link, LINKS_PER_STATE);
  }
}
