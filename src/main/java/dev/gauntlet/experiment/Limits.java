package dev.gauntlet.experiment;

import dev.gauntlet.api.Budget;

/**
 * What each run of a solver may use.
 *
 * @param timeNanos wall time, or {@link Budget#UNLIMITED} if rounds alone limit it
 * @param nodes nodes, or {@link Budget#UNLIMITED}
 * @param heapBytes the heap of its worker
 * @param setupNanos wall time for its worker's set-up
 */
public record Limits(long timeNanos, long nodes, long heapBytes, long setupNanos) {}
