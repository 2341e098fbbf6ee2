package dev.gauntlet.domain.grid.search;

/** An open list that is an unsorted array. Every removal scans all entries. */
final class ScannedOpenList extends ArrayOpenList {
  @Override
  public void add(int cell, long priority, long estimate) {
    put(append(), key(priority, estimate), cell);
  }

  @Override
  public int remove() {
    int best = 0;
    for (int index = 1; index < size; index++) {
      best = keys[index] < keys[best] ? index : best;
    }
    steps += size;
    int cell = take(best);
    put(best, keys[size], cells[size]);
    return cell;
  }
}
