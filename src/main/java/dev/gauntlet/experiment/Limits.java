package dev.gauntlet.experiment;

import dev.gauntlet.api.Budget;
import java.util.concurrent.TimeUnit;

/**
 * What each run of a solver may use.
 *
 * @param timeNanos wall time, or {@link Budget#UNLIMITED} if rounds alone limit it
 * @param nodes nodes, or {@link Budget#UNLIMITED}
 * @param heapBytes the heap of its worker
 * @param setupNanos wall time for its worker's set-up
 */
public record Limits(long timeNanos, long nodes, long heapBytes, long setupNanos) {
  /** The time limit of a run that was given only a node limit. */
  public static final long SAFETY_STOP_NANOS = TimeUnit.HOURS.toNanos(1);
}
