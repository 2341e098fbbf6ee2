package dev.gauntlet.domain.grid.search;

/**
 * The open list of A*: the cells that wait to be expanded, by priority. It may hold a cell several
 * times.
 */
public interface OpenList {

  void clear();

  boolean isEmpty();

  /**
   * Adds a cell. Among equal priorities, the cell with the lower {@code estimate} of the remaining
   * cost should come first.
   */
  void add(int cell, long priority, long estimate);

  /** Removes and returns a cell with the lowest priority. */
  int remove();

  /** The priority of the cell last removed. */
  long lastPriority();

  /** The number of entries that the list has looked at since it was cleared. */
  long steps();
}
