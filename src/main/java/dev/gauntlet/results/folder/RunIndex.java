package dev.gauntlet.results.folder;

import dev.gauntlet.results.RunRow;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Finds a run's place in a folder's list by its id. The other files name runs in the order of that
 * list, so the place after the last one found is tried first, and a table is built only if needed.
 */
final class RunIndex {
  private static final int LOOK_AHEAD = 2;

  private final List<RunRow> runs;
  private int last;

  /**
   * Open addressing, at most half full: an id's hash in the upper half, its place plus one below.
   */
  private long @Nullable [] table;

  RunIndex(List<RunRow> runs) {
    this.runs = runs;
  }

  /** The place of the run with this id, or -1 if no row has committed it. */
  int placeOf(String id) {
    for (int place = last; place < Math.min(last + LOOK_AHEAD, runs.size()); place++) {
      if (runs.get(place).id().equals(id)) {
        last = place;
        return place;
      }
    }
    if (table == null) {
      table = new long[4 * Integer.highestOneBit(runs.size() + 1)];
      for (int place = 0; place < runs.size(); place++) {
        String own = runs.get(place).id();
        table[slotOf(own, table)] = ((long) own.hashCode() << Integer.SIZE) | (place + 1);
      }
    }
    int place = (int) table[slotOf(id, table)] - 1;
    last = Math.max(0, place);
    return place;
  }

  private int slotOf(String id, long[] slots) {
    int hash = id.hashCode();
    int slot = (hash * 0x9E3779B9) >>> Integer.numberOfLeadingZeros(slots.length - 1);
    while (slots[slot] != 0
        && !((int) (slots[slot] >> Integer.SIZE) == hash
            && runs.get((int) slots[slot] - 1).id().equals(id))) {
      slot = (slot + 1) & (slots.length - 1);
    }
    return slot;
  }
}
