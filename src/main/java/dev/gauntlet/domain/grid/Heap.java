package dev.gauntlet.domain.grid;

/** A binary heap. */
final class Heap extends KeyedCells {
  @Override
  public void add(int cell, long priority, long estimate) {
    long key = key(priority, estimate);
    int place = append();
    for (int parent = (place - 1) / 2; place > 0 && keys[parent] > key; parent = (place - 1) / 2) {
      put(place, keys[parent], cells[parent]);
      place = parent;
      steps++;
    }
    put(place, key, cell);
    steps++;
  }

  @Override
  public int remove() {
    int first = take(0);
    long key = keys[size];
    int place = 0;
    for (int child = 1; child < size; child = 2 * place + 1) {
      child +=
          (int)
              ((keys[child + 1] - keys[child])
                  >>> 63); // The entry past the end is the one to place.
      steps += 2;
      if (keys[child] >= key) {
        break;
      }
      put(place, keys[child], cells[child]);
      place = child;
    }
    put(place, key, cells[size]);
    return first;
  }
}
