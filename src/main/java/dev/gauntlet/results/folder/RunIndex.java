package dev.gauntlet.results.folder;

import dev.gauntlet.results.RunRow;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;

/** Finds the index of a run in a folder's list by the run's id. */
final class RunIndex {
  private final Map<String, Integer> indices = new HashMap<>();

  RunIndex(List<RunRow> runs) {
    for (int index = 0; index < runs.size(); index++) {
      indices.put(runs.get(index).id(), index);
    }
  }

  /** The index of the run with this id, unless no row has committed that run. */
  OptionalInt find(String id) {
    Integer index = indices.get(id);
    return index == null ? OptionalInt.empty() : OptionalInt.of(index);
  }

  /** The index of a run of the folder. */
  int of(RunRow run) {
    return find(run.id()).orElseThrow();
  }
}
