package dev.gauntlet.api;

import java.util.function.Supplier;

/**
 * The time and nodes that a run may use. A solver calls {@link #spend()} before each node, and
 * returns what it has as soon as that call returns false.
 *
 * <p>A call of {@code spend} costs only a subtraction and a branch. The budget grants many nodes at
 * a time, and reads the clock only when a grant is used up. The size of a grant adapts, so that the
 * clock is read about every 0.1 ms. Under a node limit alone, the same calls always get the same
 * replies. This class is not thread-safe.
 */
public final class Budget {
  /** The value of a limit that is not set. */
  public static final long UNLIMITED = Long.MAX_VALUE;

  private static final long CLOCK_INTERVAL_NANOS = 100_000;
  private static final int MAX_GRANT_SIZE = 4096;

  private final long timeLimitNanos;
  private final long start = System.nanoTime();
  private long nodeLimit;
  private long granted;
  private long unspent;
  private int grantSize = 16;
  private int openPhases;
  private long lastClockReading;
  private StopCause stopCause = StopCause.DONE;

  /** Starts the clock. Either limit may be {@link #UNLIMITED}. */
  public Budget(long timeLimitNanos, long nodeLimit) {
    this.timeLimitNanos = timeLimitNanos;
    this.nodeLimit = nodeLimit;
  }

  /** Counts one node. Returns false, counting nothing, if the run must stop. */
  public boolean spend() {
    return spend(1);
  }

  /** Counts several nodes. Returns false, counting none of them, if the run must stop. */
  public boolean spend(long nodes) {
    if (nodes < unspent) {
      unspent -= nodes;
      return true;
    }
    return grantNodes(nodes);
  }

  private boolean grantNodes(long nodes) {
    long previousReading = lastClockReading;
    if (nodes > nodesLeft()) {
      stop(StopCause.NODES);
    }
    if (exhausted()) {
      return false;
    }
    boolean early = lastClockReading - previousReading < CLOCK_INTERVAL_NANOS;
    grantSize = early ? Math.min(2 * grantSize, MAX_GRANT_SIZE) : Math.max(grantSize / 2, 1);
    long spent = nodes() + nodes;
    unspent = Math.min(grantSize, nodeLimit - spent);
    granted = spent + unspent;
    return true;
  }

  /**
   * Whether the run must stop. This method reads the clock, so call it during long work that counts
   * no nodes.
   */
  public boolean exhausted() {
    lastClockReading = elapsedNanos();
    if (lastClockReading >= timeLimitNanos) {
      stop(StopCause.TIME);
    }
    return stopCause != StopCause.DONE;
  }

  /** Refuses all further nodes. Only the first cause that ends the whole run is kept. */
  public void stop(StopCause cause) {
    boolean onlyPhaseEnded = openPhases > 0 && stopCause == StopCause.NODES;
    if (stopCause == StopCause.DONE || onlyPhaseEnded) {
      stopCause = cause;
      returnUnspent();
    }
  }

  /** Runs one phase of a solver, which may spend at most {@code nodes} of this budget. */
  public <T> T within(long nodes, Supplier<T> phase) {
    if (nodes >= nodesLeft() || stopCause != StopCause.DONE) {
      return phase.get();
    }
    long outerLimit = nodeLimit;
    returnUnspent();
    nodeLimit = nodes() + nodes;
    openPhases++;
    try {
      return phase.get();
    } finally {
      openPhases--;
      nodeLimit = outerLimit;
      if (stopCause == StopCause.NODES) {
        stopCause = StopCause.DONE;
      }
    }
  }

  private void returnUnspent() {
    granted -= unspent;
    unspent = 0;
  }

  /** The nodes counted so far. */
  public long nodes() {
    return granted - unspent;
  }

  /** Whether nodes are limited. If so, a solver must not let the clock influence its search. */
  public boolean limitsNodes() {
    return nodeLimit != UNLIMITED;
  }

  /** The nodes that may still be spent. */
  public long nodesLeft() {
    return nodeLimit - nodes();
  }

  /** The wall time since the run began. */
  public long elapsedNanos() {
    return System.nanoTime() - start;
  }

  /** The wall time that may still be used. */
  public long nanosLeft() {
    return Math.max(0, timeLimitNanos - elapsedNanos());
  }

  /** What has stopped the run; {@link StopCause#DONE} if nothing has. */
  public StopCause stopCause() {
    return stopCause;
  }
}
