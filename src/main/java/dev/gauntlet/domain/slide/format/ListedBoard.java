package dev.gauntlet.domain.slide.format;

import java.util.Optional;

/**
 * A board as a file lists it.
 *
 * @param name the board's index in the file, or the empty string if it has none
 * @param start the cells at the start
 * @param goal the cells in the goal, if the file states them
 */
record ListedBoard(String name, Arrangement start, Optional<Arrangement> goal) {
  ListedBoard(Arrangement start) {
    this("", start, Optional.empty());
  }

  ListedBoard(Arrangement start, Arrangement goal) {
    this("", start, Optional.of(goal));
  }
}
