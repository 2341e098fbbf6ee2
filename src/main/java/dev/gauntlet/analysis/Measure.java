package dev.gauntlet.analysis;

import dev.gauntlet.api.Sense;
import dev.gauntlet.api.Verdict;
import dev.gauntlet.results.InstanceRow;
import dev.gauntlet.results.Status;
import java.util.Set;

/**
 * What a comparison goes by.
 *
 * @param name a column of {@code runs.csv} or a metric; empty for violations and then score
 * @param higherIsBetter the direction of anything but the score, which has its instance's
 */
public record Measure(String name, boolean higherIsBetter) {
  public static final Measure DEFAULT = new Measure("", false);

  private static final Set<String> COSTS = Set.of("nodes", "wall_ms", "cpu_ms");

  /**
   * A trial as a comparison sees it. A failure ranks last, then violations count, and then the
   * value.
   */
  public record Observation(boolean failed, double violations, double value) {}

  /** The same measure for a part of an answer, if it has one. */
  boolean appliesToParts() {
    return name.isEmpty() || name.equals("score");
  }

  Sense sense(InstanceRow instance) {
    return appliesToParts() ? instance.sense() : higherIsBetter ? Sense.MAX : Sense.MIN;
  }

  /** Costs differ by orders of magnitude between instances, so their changes rank as ratios. */
  boolean isCost() {
    return COSTS.contains(name);
  }

  /** Whether a trial has ended with an answer, or with a proof that there is none. */
  static boolean isSettled(Trial trial) {
    Status status = trial.result().status();
    return status == Status.OK || status == Status.UNSOLVABLE || status == Status.BOUNDED;
  }

  Observation observe(Entrant entrant, Trial trial) {
    boolean settled = isSettled(trial);
    return new Observation(
        !settled,
        name.isEmpty() && trial.solved() ? trial.result().violations() : 0,
        settled ? entrant.figure(toString(), trial) : Double.NaN);
  }

  Observation observe(Verdict.Valid part) {
    return new Observation(false, name.isEmpty() ? part.violations() : 0, part.score());
  }

  @Override
  public String toString() {
    return name.isEmpty() ? "score" : name;
  }
}
