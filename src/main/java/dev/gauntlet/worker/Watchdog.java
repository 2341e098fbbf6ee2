package dev.gauntlet.worker;

import dev.gauntlet.api.Budget;
import dev.gauntlet.worker.protocol.Reply;
import java.io.IOException;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * Ends the worker when a solver runs on past its time limit. The grace is counted in ticks, so a
 * pause of the whole JVM, in which the solver could not have stopped, counts as one.
 */
final class Watchdog {
  private static final long TICK_NANOS = 20_000_000;
  private static final int GRACE_TICKS = 8;

  private final Outbox outbox;
  private @Nullable Budget watched;
  private int lateTicks;

  Watchdog(Outbox outbox) {
    this.outbox = outbox;
  }

  synchronized void watch(Budget budget) {
    watched = budget;
    lateTicks = 0;
  }

  /** Stops watching. If the run has been reported as overrun, this never returns. */
  synchronized void release() {
    watched = null;
  }

  /** Its ticks cost CPU time, so a worker that runs no solver goes without. */
  void start() {
    new Thread(this::run, "watchdog").start();
  }

  private void run() {
    try {
      while (true) {
        LockSupport.parkNanos(TICK_NANOS);
        try {
          tick();
        } catch (OutOfMemoryError e) {
          // The solver has filled the heap. It may yet free some and run on, so the watch goes on
          // too.
        }
      }
    } catch (IOException e) {
      ChildProcesses.halt(); // The harness has gone.
    }
  }

  private synchronized void tick() throws IOException {
    Budget budget = watched;
    if (budget != null && budget.nanosLeft() == 0 && ++lateTicks > GRACE_TICKS) {
      outbox.post(Reply.failure(Reply.Ending.OVERRAN, "", (double) budget.elapsedNanos() / 1e6));
      outbox.flush();
      ChildProcesses.halt();
    }
    outbox.flush();
  }
}
