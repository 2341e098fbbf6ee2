package dev.gauntlet.domain.grid;

/** The naive open list: every removal looks at all entries. */
final class ScannedList extends KeyedCells {
  @Override
  public void add(int cell, long priority, long estimate) {
    put(append(), key(priority, estimate), cell);
  }

  @Override
  public int remove() {
    int best = 0;
    for (int place = 1; place < size; place++) {
      best = keys[place] < keys[best] ? place : best;
    }
    steps += size;
    int cell = take(best);
    put(best, keys[size], cells[size]);
    return cell;
  }
}
