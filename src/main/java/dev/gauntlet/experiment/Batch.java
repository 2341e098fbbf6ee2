package dev.gauntlet.experiment;

import dev.gauntlet.problems.Instance;
import dev.gauntlet.problems.InstanceSet;
import dev.gauntlet.settings.Settings;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;

/**
 * Some solvers to be run on some instances of one domain, with every seed.
 *
 * @param settings what the user asked for
 * @param sets the sets that the instances come from
 * @param instances the instances picked
 * @param contenders the solvers
 * @param seeds the seeds run from 1 to this
 * @param target the score at which a run stops, if there is one
 * @param totalNanos the wall time for each solver, if it is spent in rounds
 */
public record Batch(
    Settings settings,
    List<InstanceSet<?>> sets,
    List<Instance> instances,
    List<Contender> contenders,
    int seeds,
    Optional<Target> target,
    Optional<Long> totalNanos) {
  /** Returns this batch with other solvers, instances and seeds. */
  public Batch narrowedTo(
      List<Contender> otherContenders, List<Instance> otherInstances, int otherSeeds) {
    return new Batch(
        settings, sets, otherInstances, otherContenders, otherSeeds, target, totalNanos);
  }

  /** The score at which a run on an instance stops, if the batch has a target. */
  public OptionalDouble targetOf(Instance instance) {
    return target.isPresent()
        ? OptionalDouble.of(target.get().score(instance.bestKnown(), instance.sense()))
        : OptionalDouble.empty();
  }

  /** The name of the domain. */
  public String domain() {
    return sets.get(0).source().domain();
  }
}
