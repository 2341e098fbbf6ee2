package dev.gauntlet.analysis;

import dev.gauntlet.results.InstanceRow;
import java.util.HashMap;
import java.util.Map;

/**
 * Numbers instances by their content, from 0 in the order that they are met. Folders that share a
 * numbering can be paired by it, and figures for each instance fit an array.
 */
final class Contents {
  private final Map<String, Integer> numbers = new HashMap<>();

  int numberOf(InstanceRow instance) {
    return numbers.computeIfAbsent(instance.fingerprint(), any -> numbers.size());
  }
}
