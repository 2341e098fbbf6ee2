package dev.gauntlet.domain.slide;

import dev.gauntlet.api.slide.SlidePuzzle;
import dev.gauntlet.domain.slide.board.Notation;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;

/**
 * Exact distances from a goal, by a breadth-first search on strings that is too plain to be wrong.
 */
public final class NaiveSearch {
  private final SlidePuzzle solved;
  private final Map<String, Integer> distances = new HashMap<>();
  private final List<String> nearestFirst = new ArrayList<>();

  /** Searches from a puzzle's goal until it knows every state, or so many. */
  public NaiveSearch(SlidePuzzle puzzle, int maxStates) {
    solved = puzzle;
    int width = puzzle.width();
    reach(Notation.symbols(puzzle.goal()), 0);
    for (int next = 0; next < nearestFirst.size() && nearestFirst.size() < maxStates; next++) {
      String state = nearestFirst.get(next);
      int blank = state.indexOf('0');
      for (int cell : new int[] {blank - 1, blank + 1, blank - width, blank + width}) {
        boolean inLine = cell / width == blank / width || cell % width == blank % width;
        if (cell >= 0 && cell < state.length() && inLine && state.charAt(cell) != '=') {
          char[] cells = state.toCharArray();
          cells[blank] = cells[cell];
          cells[cell] = '0';
          reach(new String(cells), distances.get(state) + 1);
        }
      }
    }
  }

  public NaiveSearch(SlidePuzzle puzzle) {
    this(puzzle, Integer.MAX_VALUE);
  }

  private void reach(String state, int distance) {
    if (distances.putIfAbsent(state, distance) == null) {
      nearestFirst.add(state);
    }
  }

  public boolean reaches(SlidePuzzle puzzle) {
    return distances.containsKey(Notation.symbols(puzzle.start()));
  }

  public int distance(SlidePuzzle puzzle) {
    return distances.get(Notation.symbols(puzzle.start()));
  }

  /** One of the states reached, as the start of a puzzle. */
  public SlidePuzzle anyPuzzle(Random random) {
    String state = nearestFirst.get(random.nextInt(nearestFirst.size()));
    int[] start =
        state.chars().map(c -> c == '=' ? SlidePuzzle.WALL : Character.digit(c, 36)).toArray();
    return new SlidePuzzle(solved.width(), start, solved.goal());
  }
}
