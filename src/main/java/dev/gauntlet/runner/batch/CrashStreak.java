package dev.gauntlet.runner.batch;

import dev.gauntlet.experiment.Status;
import dev.gauntlet.results.Result;
import dev.gauntlet.text.Numbers;
import java.util.HashSet;
import java.util.Set;
import org.apache.commons.lang3.StringUtils;

/**
 * Notices a solver whose runs all crash alike, so that the batch can stop it. The first instances
 * of a set are often unlike the others, so the solver is also tried on runs from all over the
 * batch.
 */
final class CrashStreak {
  /** The number of crashes after which samples of the remaining runs are tried. */
  private static final int FIRST_RUNS = 4;

  private static final int SAMPLES = 4;

  private final Backlog backlog;
  private final Set<Attempt> openSamples = new HashSet<>();
  private boolean isUnbroken;
  private int crashes;
  private String firstMessage = "";

  /** A streak that is not watched is broken from the start. */
  CrashStreak(Backlog backlog, boolean isWatched) {
    this.backlog = backlog;
    isUnbroken = isWatched;
  }

  synchronized void note(Attempt attempt, Result result) {
    if (!isUnbroken) {
      return;
    }
    firstMessage = crashes == 0 ? result.message() : firstMessage;
    isUnbroken =
        result.status() == Status.CRASHED && kind(result.message()).equals(kind(firstMessage));
    openSamples.remove(attempt);
    if (isUnbroken && ++crashes == FIRST_RUNS && backlog instanceof FixedBacklog fixed) {
      openSamples.addAll(fixed.moveSamplesAhead(SAMPLES));
    }
  }

  /**
   * The start of a message, which names the exception or the exit code. The rest may quote the
   * instance.
   */
  private static String kind(String message) {
    return StringUtils.substringBefore(message, ":");
  }

  /** Whether all runs so far have crashed alike. */
  synchronized boolean isUnbroken() {
    return isUnbroken;
  }

  /** Whether the solver is to get no more runs. */
  synchronized boolean isHopeless() {
    return isUnbroken && crashes >= FIRST_RUNS + SAMPLES && openSamples.isEmpty();
  }

  /** Says why a solver was stopped. */
  synchronized String explain(String label) {
    return "'%s' was stopped, because all its %s crashed alike: %s"
        .formatted(label, Numbers.counted(crashes, "run"), firstMessage);
  }
}
