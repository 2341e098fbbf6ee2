package dev.gauntlet.results;

import dev.gauntlet.api.Sense;
import dev.gauntlet.problems.Instance;
import java.util.Map;

/**
 * A row of {@code instances.csv}: what analysis needs to know of an instance.
 *
 * @param key which instance it is
 * @param name its name
 * @param fingerprint a hash of its content
 * @param sense which way its scores get better
 * @param bestKnown its best-known score, or NaN
 * @param features its properties, by name
 */
public record InstanceRow(
    InstanceKey key,
    String name,
    String fingerprint,
    Sense sense,
    double bestKnown,
    Map<String, String> features) {
  public static InstanceRow of(Instance instance) {
    return new InstanceRow(
        InstanceKey.of(instance),
        instance.name(),
        instance.set().fingerprint(instance.number()),
        instance.sense(),
        instance.bestKnown(),
        instance.features());
  }

  public InstanceRow withBestKnown(double score) {
    return new InstanceRow(key, name, fingerprint, sense, score, features);
  }
}
