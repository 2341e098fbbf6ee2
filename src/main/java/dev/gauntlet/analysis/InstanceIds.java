package dev.gauntlet.analysis;

import dev.gauntlet.api.Sense;
import dev.gauntlet.results.InstanceRow;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.Map;

/**
 * Numbers instances by their content, from 0 in the order that they are met. Folders that share a
 * numbering can be paired by it, and figures for each instance fit an array.
 */
final class InstanceIds {
  private final Map<Sense, Map<String, Integer>> numbers = new EnumMap<>(Sense.class);
  private int count;

  /** The same input is another problem if scores get better the other way. */
  int numberOf(InstanceRow instance) {
    return numbers
        .computeIfAbsent(instance.sense(), any -> new HashMap<>())
        .computeIfAbsent(instance.fingerprint(), any -> count++);
  }
}
