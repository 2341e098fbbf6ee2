package dev.gauntlet.problems;

import dev.gauntlet.api.Sense;
import java.util.Map;

/**
 * One instance of a batch.
 *
 * @param set its set
 * @param number its position in the set, from 1
 * @param bestKnown its best-known score, or NaN
 */
public record Instance(InstanceSet<?> set, int number, double bestKnown) {
  public String name() {
    return set.name(number);
  }

  public Map<String, String> features() {
    return set.features(number);
  }

  public Sense sense() {
    return set.sense(number);
  }

  /** Names the instance in a message. */
  @Override
  public String toString() {
    return "instance " + number + " of " + set.source().name();
  }
}
