package dev.gauntlet.slurm;

import org.jspecify.annotations.Nullable;

/**
 * What the submissions of a job have shown so far. This state is stored, so that {@code collect}
 * can read it.
 *
 * @param submissionsWithoutProgress the number of consecutive submissions that have added no result
 * @param timeouts the number of submissions in which a task ran out of time
 * @param maxShards the most shards that the work may be split into
 * @param maxMinutes the most time that a task may ask for; null until Slurm has refused a time
 */
record JobState(
    int submissionsWithoutProgress, int timeouts, int maxShards, @Nullable Long maxMinutes) {
  /** Returns the state of a job that has not been submitted. */
  static JobState initial(int maxShards) {
    return new JobState(0, 0, maxShards, null);
  }

  /** Returns the state after a submission whose tasks have left work undone. */
  JobState afterSubmission(boolean addedResults, boolean timedOut) {
    return new JobState(
        addedResults ? 0 : submissionsWithoutProgress + 1,
        timedOut ? timeouts + 1 : timeouts,
        maxShards,
        maxMinutes);
  }

  JobState withMaxShards(int shards) {
    return new JobState(submissionsWithoutProgress, timeouts, shards, maxMinutes);
  }

  JobState withMaxMinutes(long minutes) {
    return new JobState(submissionsWithoutProgress, timeouts, maxShards, minutes);
  }
}
