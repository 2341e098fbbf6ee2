package dev.gauntlet.analysis;

import dev.gauntlet.api.Sense;
import dev.gauntlet.results.InstanceRow;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.Map;

/**
 * Gives each distinct instance an id, from 0 in the order that they are met. Instances are told
 * apart by their content, so folders that share the ids can be paired, and values by instance fit
 * an array.
 */
final class InstanceIds {
  private final Map<Sense, Map<String, Integer>> ids = new EnumMap<>(Sense.class);
  private int count;

  /**
   * The id of an instance. The same input is another instance if its scores have the other sense.
   */
  int idOf(InstanceRow instance) {
    return ids.computeIfAbsent(instance.sense(), any -> new HashMap<>())
        .computeIfAbsent(instance.fingerprint(), any -> count++);
  }

  int count() {
    return count;
  }
}
