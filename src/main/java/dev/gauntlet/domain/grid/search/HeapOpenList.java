package dev.gauntlet.domain.grid.search;

/** An open list that is a binary heap. */
public final class HeapOpenList extends ArrayOpenList {
  @Override
  public void add(int cell, long priority, long estimate) {
    long key = key(priority, estimate);
    int index = append();
    for (int parent = (index - 1) / 2; index > 0 && keys[parent] > key; parent = (index - 1) / 2) {
      put(index, keys[parent], cells[parent]);
      index = parent;
      steps++;
    }
    put(index, key, cell);
    steps++;
  }

  @Override
  public int remove() {
    int first = take(0);
    long key = keys[size];
    int index = 0;
    for (int child = 1; child < size; child = 2 * index + 1) {
      // Picks the smaller child without a branch. The entry just past the end is the one being
      // moved down, so reading it is harmless.
      child += (int) ((keys[child + 1] - keys[child]) >>> 63);
      steps += 2;
      if (keys[child] >= key) {
        break;
      }
      put(index, keys[child], cells[child]);
      index = child;
    }
    put(index, key, cells[size]);
    return first;
  }
}
