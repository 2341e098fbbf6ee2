package dev.gauntlet.worker;

import dev.gauntlet.api.Budget;
import dev.gauntlet.worker.protocol.Reply;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadInfo;
import java.lang.management.ThreadMXBean;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * Watches the solver's thread once its time is up. The watchdog measures how much of an overrun the
 * solver itself causes, and ends the worker if that part grows too long.
 *
 * <p>The solver is charged for the time in which it computes, sleeps or waits. The solver is not
 * charged while it is ready to run but is delayed by other processes or by the garbage collector.
 * So a solver that stops when it is told is on time even on a loaded machine.
 */
final class Watchdog {
  private static final long TICK_NANOS = 20_000_000;
  private static final long OVERRUN_TICK_NANOS = 1_000_000;

  /**
   * The worker is ended when the time charged to the solver exceeds the allowed time by this much.
   */
  private static final long GRACE_NANOS = 160_000_000;

  private final ThreadMXBean threads = ManagementFactory.getThreadMXBean();
  private final Outbox outbox;
  private final Runnable halt;
  private long solverThread;
  private @Nullable Budget watched;
  private long marginNanos;
  private long overrunNanos;
  private boolean hasSample;
  private long sampleNanos;
  private long sampleCpuNanos;
  private boolean wasWaiting;

  /** {@code halt} ends the worker. */
  Watchdog(Outbox outbox, Runnable halt) {
    this.outbox = outbox;
    this.halt = halt;
  }

  /** Starts the watchdog's thread. The watchdog watches the thread that calls this method. */
  synchronized void start() {
    solverThread = Thread.currentThread().getId();
    Thread thread =
        new Thread(Thread.currentThread().getThreadGroup().getParent(), this::run, "watchdog");
    thread.setDaemon(true);
    thread.start();
  }

  synchronized void watch(Budget budget, long marginNanos) {
    watched = budget;
    this.marginNanos = marginNanos;
    overrunNanos = 0;
    hasSample = false;
  }

  /** Stops watching, and returns the time past the limit that the solver is charged for. */
  synchronized long release() {
    watched = null;
    return hasSample ? overrunNanos + threads.getCurrentThreadCpuTime() - sampleCpuNanos : 0;
  }

  private void run() {
    try {
      long sleepNanos = 0;
      while (true) {
        LockSupport.parkNanos(sleepNanos);
        try {
          sleepNanos = tick();
        } catch (OutOfMemoryError e) {
          sleepNanos = TICK_NANOS; // The solver has filled the heap, but may free some and run on.
        }
      }
    } catch (IOException e) {
      halt.run(); // The harness has gone.
    }
  }

  /** Returns the time until the next tick. */
  private synchronized long tick() throws IOException {
    outbox.flush();
    Budget budget = watched;
    if (budget == null) {
      return TICK_NANOS;
    }
    long left = budget.nanosLeft();
    if (left > 0) {
      return Math.min(left, TICK_NANOS - OVERRUN_TICK_NANOS) + OVERRUN_TICK_NANOS;
    }
    sample();
    if (overrunNanos > marginNanos + GRACE_NANOS) {
      outbox.post(Reply.failure(Reply.Ending.OVERRAN, "", (double) budget.elapsedNanos() / 1e6));
      outbox.flush();
      halt.run();
    }
    return OVERRUN_TICK_NANOS;
  }

  private void sample() {
    long now = System.nanoTime();
    long cpuNanos = threads.getThreadCpuTime(solverThread);
    ThreadInfo info = threads.getThreadInfo(solverThread);
    boolean isWaiting =
        info.isInNative()
            || info.getThreadState() == Thread.State.WAITING
            || info.getThreadState() == Thread.State.TIMED_WAITING
            || (info.getThreadState() == Thread.State.BLOCKED
                && info.getLockOwnerId() != Thread.currentThread().getId());
    if (hasSample) {
      // If more than one tick lies between two samples, the whole worker was paused, so the solver
      // is charged for only one tick of waiting.
      overrunNanos +=
          isWaiting && wasWaiting
              ? Math.min(now - sampleNanos, TICK_NANOS)
              : cpuNanos - sampleCpuNanos;
    }
    hasSample = true;
    sampleNanos = now;
    sampleCpuNanos = cpuNanos;
    wasWaiting = isWaiting;
  }
}
