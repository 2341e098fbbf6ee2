package dev.gauntlet.slurm;

import java.io.IOException;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;

/**
 * A task of a job array, as {@code squeue} lists it.
 *
 * @param id the array's id and the task's index, as in {@code 12_3}
 * @param state the state, as Slurm spells it
 * @param reason why the task is in that state, or {@code None}
 */
record ArrayTask(String id, String state, String reason) {
  /** The format of {@code squeue} that {@link #parse} reads. */
  static final String FORMAT = "%i|%T|%r";

  /** The states that a task never leaves. An unknown state counts as alive. */
  private static final Set<String> FINAL_STATES =
      Set.of(
          "BOOT_FAIL",
          "CANCELLED",
          "COMPLETED",
          "DEADLINE",
          "FAILED",
          "NODE_FAIL",
          "OUT_OF_MEMORY",
          "PREEMPTED",
          "REVOKED",
          "TIMEOUT");

  private static final Set<String> WAITING_STATES =
      Set.of("PENDING", "REQUEUE_HOLD", "RESV_DEL_HOLD", "SPECIAL_EXIT");

  static ArrayTask parse(String line) throws IOException {
    String[] cells = line.strip().split("\\|", 3);
    if (cells.length < 3) {
      throw new IOException("squeue printed a line that is no task: " + line);
    }
    return new ArrayTask(cells[0], cells[1], cells[2]);
  }

  /** Whether the task may still write results. */
  boolean isAlive() {
    return !FINAL_STATES.contains(state);
  }

  boolean hasFailed() {
    return state.equals("FAILED");
  }

  boolean hasTimedOut() {
    return state.equals("TIMEOUT");
  }

  /**
   * Returns what keeps the task from starting, if waiting does not help. A submit limit does not
   * count here, because it clears when other jobs end.
   */
  Optional<Obstacle> obstacle() {
    return Obstacle.namedIn(state + " " + reason)
        .filter(obstacle -> WAITING_STATES.contains(state) && obstacle != Obstacle.SUBMIT_LIMIT);
  }

  /** Describes the state in words, with the reason if the task waits. */
  String condition() {
    return state.toLowerCase(Locale.ROOT).replace('_', ' ')
        + (WAITING_STATES.contains(state) && !reason.equals("None") ? " (" + reason + ")" : "");
  }
}
