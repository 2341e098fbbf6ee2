package dev.gauntlet.analysis;

import static java.util.Objects.requireNonNullElse;

import java.util.BitSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The target on each instance that some trials agree on. */
final class CommonTargets {
  private final @Nullable Trial[] firsts;
  private final BitSet mixed = new BitSet();

  CommonTargets(Stream<Trial> trials, int instanceCount) {
    firsts = new Trial[instanceCount];
    trials.forEach(
        trial -> {
          Trial first = requireNonNullElse(firsts[trial.instanceId()], trial);
          firsts[trial.instanceId()] = first;
          if (!first.targetScore().equals(trial.targetScore())) {
            mixed.set(trial.instanceId());
          }
        });
  }

  /** Whether the trials disagree on any instance. */
  boolean areMixed() {
    return !mixed.isEmpty();
  }

  /** Whether a trial, which need not be one of those given, has the target that they agree on. */
  boolean isSharedBy(Trial trial) {
    return trial.hasTarget()
        && !mixed.get(trial.instanceId())
        && requireNonNullElse(firsts[trial.instanceId()], trial)
            .targetScore()
            .equals(trial.targetScore());
  }
}
