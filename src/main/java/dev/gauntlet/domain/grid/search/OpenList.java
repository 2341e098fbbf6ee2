package dev.gauntlet.domain.grid.search;

/** The cells that wait to be expanded, by priority. One may be in it several times. */
public interface OpenList {
  static OpenList of(String kind) {
    return switch (kind) {
      case "list" -> new ScannedOpenList();
      case "heap" -> new HeapOpenList();
      default -> new BucketOpenList();
    };
  }

  void clear();

  boolean isEmpty();

  /**
   * {@code estimate} is the part of the priority that is yet to be walked; of ties, less goes
   * first.
   */
  void add(int cell, long priority, long estimate);

  /** Takes out a cell of the lowest priority. */
  int remove();

  /** The priority of the cell last removed. */
  long lastPriority();

  /** The entries that it has looked at since it was cleared. */
  long steps();
}
