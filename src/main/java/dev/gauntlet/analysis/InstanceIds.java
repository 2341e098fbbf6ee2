package dev.gauntlet.analysis;

import dev.gauntlet.api.Sense;
import dev.gauntlet.results.InstanceRow;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.Map;

/**
 * Gives each distinct instance an id, from 0 in the order in which they are first seen. Instances
 * are told apart by their content, so folders that share the ids can be paired, and a value for
 * each instance can be kept in an array.
 */
final class InstanceIds {
  private final Map<Sense, Map<String, Integer>> ids = new EnumMap<>(Sense.class);
  private int count;

  /**
   * The id of an instance. The same input counts as two instances if its score is minimised in one
   * and maximised in the other.
   */
  int idOf(InstanceRow instance) {
    return ids.computeIfAbsent(instance.sense(), any -> new HashMap<>())
        .computeIfAbsent(instance.fingerprint(), any -> count++);
  }

  int count() {
    return count;
  }
}
