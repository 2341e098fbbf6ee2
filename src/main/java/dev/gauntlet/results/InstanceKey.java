package dev.gauntlet.results;

import dev.gauntlet.problems.Instance;
import dev.gauntlet.problems.SetSource;

/**
 * Names an instance within a results folder.
 *
 * @param domain the name of the domain
 * @param set the name of the set
 * @param number its position in the set, from 1
 */
public record InstanceKey(String domain, String set, int number) {
  public static InstanceKey of(Instance instance) {
    SetSource source = instance.set().source();
    return new InstanceKey(source.domain(), source.name(), instance.number());
  }

  /** Whether it names an instance of this set. */
  public boolean isIn(SetSource source) {
    return domain.equals(source.domain()) && set.equals(source.name());
  }
}
