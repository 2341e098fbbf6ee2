package dev.gauntlet.runner.batch;

import dev.gauntlet.experiment.Contender;
import dev.gauntlet.problems.Instance;
import dev.gauntlet.results.InstanceKey;
import dev.gauntlet.results.RunKey;
import java.util.OptionalDouble;

/**
 * A run that is waiting to be done.
 *
 * @param instance what to solve
 * @param seed the seed
 * @param round the round, from 1
 * @param timeNanos its time limit
 * @param bestSoFar the best score of the earlier rounds
 */
public record Attempt(
    Instance instance, int seed, int round, long timeNanos, OptionalDouble bestSoFar) {
  public RunKey key(Contender contender) {
    return new RunKey(InstanceKey.of(instance), contender.label(), seed, round);
  }

  Attempt withTimeAtMost(long nanos) {
    return nanos >= timeNanos ? this : new Attempt(instance, seed, round, nanos, bestSoFar);
  }
}
