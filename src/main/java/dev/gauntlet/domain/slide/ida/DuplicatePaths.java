package dev.gauntlet.domain.slide.ida;

import static dev.gauntlet.domain.slide.board.Layout.MOVES;
import static dev.gauntlet.domain.slide.board.Layout.NONE;

import dev.gauntlet.api.Budget;
import dev.gauntlet.domain.slide.board.Layout;
import dev.gauntlet.search.IntList;
import dev.gauntlet.search.path.StateTable;
import java.util.BitSet;

/**
 * Finds the short paths of the blank that have the same effect as a shorter path, or as one of
 * equal length that comes first in the order of the moves (Taylor and Korf, 1993). The first of the
 * shortest answers contains none of them, so a search may skip them all. The simplest is a move and
 * its undoing.
 *
 * <p>A breadth-first search from every cell builds a trie of the other paths. It compares whole
 * arrangements, and works for any walls. As in the Aho-Corasick algorithm, each path is linked to
 * its <em>suffix</em>, which is the path without its first move.
 */
final class DuplicatePaths {
  private static final int BITS_PER_CELL = 6;
  private static final int CELLS_PER_WORD = Long.SIZE / BITS_PER_CELL;
  private static final long CELL_MASK = (1 << BITS_PER_CELL) - 1;
  private static final int PATHS_PER_CLOCK_READING = 64;

  private final Layout layout;
  private final Budget budget;

  /** For each path, the cell that each cell's content came from, and then the path's first cell. */
  private final StateTable effects;

  private final long[] effect;
  private final IntList ends = new IntList();
  private final IntList parents = new IntList();
  private final IntList suffixes = new IntList();

  /** For each extended path and each move, the longer path, or {@code NONE} if it is refused. */
  private final IntList children = new IntList();

  /** The paths with which a duplicate begins. Only these need a state in the automaton. */
  private final BitSet prefixes = new BitSet();

  /** Starts with the empty path from each cell, which has the cell's index as its number. */
  DuplicatePaths(Layout layout, Budget budget) {
    this.budget = budget;
    this.layout = layout;
    effect = new long[layout.cells() / CELLS_PER_WORD + 1];
    effects = new StateTable(effect.length, budget);
    for (int cell = 0; cell < layout.cells(); cell++) {
      set(cell, cell);
    }
    for (int cell = 0; cell < layout.cells(); cell++) {
      set(layout.cells(), cell);
      effects.intern(effect);
      add(cell, NONE, NONE);
    }
  }

  /** Extends the paths, shortest first, until so many are known or the time is up. */
  void growTo(int paths) {
    for (int path = extended(); path < ends.size() && ends.size() < paths; path++) {
      if (path % PATHS_PER_CLOCK_READING == 0 && budget.exhausted()) {
        return;
      }
      extend(path);
    }
  }

  private int extended() {
    return children.size() / MOVES;
  }

  private void extend(int path) {
    int from = ends.get(path);
    for (int move = 0; move < MOVES; move++) {
      int to = layout.neighbour(from, move);
      int suffix = to == NONE || path < layout.cells() ? to : child(suffixes.get(path), move);
      int child = NONE;
      if (suffix != NONE) {
        effects.read(path, effect);
        int moved = get(to);
        set(to, get(from));
        set(from, moved);
        if (effects.intern(effect) == ends.size()) {
          child = ends.size();
          add(to, path, suffix);
        } else {
          for (int each = path; each != NONE && !prefixes.get(each); each = parents.get(each)) {
            prefixes.set(each);
          }
        }
      }
      children.add(child);
    }
  }

  private void add(int end, int parent, int suffix) {
    ends.add(end);
    parents.add(parent);
    suffixes.add(suffix);
  }

  private int child(int path, int move) {
    return children.get(path * MOVES + move);
  }

  private int get(int cell) {
    return (int)
        ((effect[cell / CELLS_PER_WORD] >>> (cell % CELLS_PER_WORD * BITS_PER_CELL)) & CELL_MASK);
  }

  private void set(int cell, int content) {
    effect[cell / CELLS_PER_WORD] ^=
        (long) (get(cell) ^ content) << (cell % CELLS_PER_WORD * BITS_PER_CELL);
  }

  /**
   * Returns the automaton that refuses the duplicates found so far, for a blank that starts here.
   */
  MoveAutomaton automaton(int blank) {
    // Every path of one move must be extended, so that no move may be undone.
    while (extended() < ends.size() && parents.get(extended()) < layout.cells()) {
      extend(extended());
    }
    int[] stateOf = new int[ends.size()];
    int states = MoveAutomaton.START_STATES;
    for (int path = layout.cells(); path < stateOf.length; path++) {
      stateOf[path] = prefixes.get(path) ? states++ : stateOf[suffixes.get(path)];
    }
    MoveAutomaton automaton = new MoveAutomaton(states);
    for (int path = prefixes.nextSetBit(0); path >= 0; path = prefixes.nextSetBit(path + 1)) {
      for (int move = 0; move < MOVES; move++) {
        int child = child(path, move);
        if (child != NONE && (path == blank || path >= layout.cells())) {
          automaton.add(
              path == blank ? move / 2 : stateOf[path],
              MoveAutomaton.linkTo(stateOf[child], ends.get(child), move));
        }
      }
    }
    return automaton;
  }
}
