package dev.gauntlet.slurm;

import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A reason why a task cannot start, however long it waits. The patterns match Slurm's "Job Reason
 * Codes", which {@code squeue} prints, and the refusals of {@code sbatch}.
 *
 * <p>Limits on the total of several jobs, such as {@code QOSGrpCpuLimit} or {@code
 * QOSMaxCpuPerUserLimit}, are not obstacles, because they clear when other jobs end.
 */
enum Obstacle {
  /** The task asks for more time than its partition, QOS or association allows a job. */
  TIME_LIMIT(
      "PartitionTimeLimit|(QOS|Assoc)Max(WallDuration|\\w+Minutes)PerJob|Requested time limit is invalid"),

  /** The user may not have so many jobs in the queue. Each task of an array counts as a job. */
  SUBMIT_LIMIT("(Max|Grp)SubmitJob"),

  /** A node could not start the task, and Slurm holds it. The task may start on another node. */
  FAILED_LAUNCH("(?i)requeued[ _]held|JobHoldMaxRequeue"),

  /**
   * The task does not fit its partition. Slurm says only this at first, and its scheduler may then
   * give the exact reason, such as {@code PartitionTimeLimit}.
   */
  UNEXPLAINED("PartitionConfig"),

  /** The task starts only if a person releases it, or changes the cluster's configuration. */
  HELD(
      "JobHeld|Partition(Inactive|NodeLimit)|(Account|QOS)NotAllowed|Invalid(Account|QOS)"
          + "|ReservationDeleted|REQUEUE_HOLD|RESV_DEL_HOLD|SPECIAL_EXIT"),

  /** The request can never be met. */
  IMPOSSIBLE(
      "DependencyNeverSatisfied|BadConstraints|MaxMemPerLimit|QOSMin|(QOS|Assoc)Max\\w+Per(Job|Node)(Limit)?\\b");

  @SuppressWarnings("ImmutableEnumChecker") // A pattern is immutable.
  private final Pattern pattern;

  Obstacle(String pattern) {
    this.pattern = Pattern.compile(pattern);
  }

  /**
   * Finds the obstacle that Slurm names in a text. If the text names several, returns the one that
   * is declared first in this enum.
   */
  static Optional<Obstacle> namedIn(String text) {
    return Stream.of(values()).filter(each -> each.pattern.matcher(text).find()).findFirst();
  }
}
