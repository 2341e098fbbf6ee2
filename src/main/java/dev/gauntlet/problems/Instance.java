package dev.gauntlet.problems;

import dev.gauntlet.api.Sense;
import java.util.Map;

/**
 * One instance of a batch.
 *
 * @param set its set
 * @param place its instance number: the position in the set, from 1
 * @param bestKnown its best-known score, or NaN
 */
public record Instance(InstanceSet<?> set, int place, double bestKnown) {
  public String name() {
    return set.name(place);
  }

  public Map<String, String> features() {
    return set.features(place);
  }

  public Sense sense() {
    return set.sense(place);
  }

  /** Names the instance in a message. */
  @Override
  public String toString() {
    return "instance " + place + " of " + set.source().name();
  }
}
