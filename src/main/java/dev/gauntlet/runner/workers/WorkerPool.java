package dev.gauntlet.runner.workers;

import dev.gauntlet.experiment.Machine;
import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import java.util.Optional;
import java.util.function.LongSupplier;

/**
 * Owns the workers of a batch or a match. A job takes a worker, uses it, and puts it back. Idle
 * workers are kept for their solver's next turn. When there are too many workers or memory is
 * short, the workers that have been idle longest are closed.
 */
public final class WorkerPool implements Closeable {
  /** The maximum number of live workers per job. */
  public static final int MAX_WORKERS_PER_JOB = 8;

  /** Idle workers may together hold the machine's memory divided by this number. */
  private static final int IDLE_MEMORY_DIVISOR = 5;

  private final double maxIdleMb;
  private final int maxWorkers;
  private final Deque<Idle> idle = new ArrayDeque<>();
  private int inUse;
  private boolean hasEvicted;
  private boolean isClosed;

  private record Idle(WorkerSpec spec, WorkerConnection worker) {}

  public WorkerPool(Machine machine, int jobs) {
    maxIdleMb = (double) machine.memoryMb() / IDLE_MEMORY_DIVISOR;
    maxWorkers = MAX_WORKERS_PER_JOB * jobs;
  }

  /** Takes an idle worker of a solver, or starts one, whose set-up may take {@code limitNanos}. */
  public WorkerConnection take(WorkerSpec spec, LongSupplier limitNanos)
      throws IOException, WorkerSpec.SetupFailure {
    Optional<WorkerConnection> waiting = takeOrMakeRoom(spec);
    try {
      return waiting.isPresent() ? waiting.get() : spec.start(limitNanos);
    } catch (WorkerSpec.SetupFailure e) {
      synchronized (this) {
        inUse--;
      }
      throw e;
    }
  }

  private synchronized Optional<WorkerConnection> takeOrMakeRoom(WorkerSpec spec) {
    inUse++;
    for (Iterator<Idle> newestFirst = idle.descendingIterator(); newestFirst.hasNext(); ) {
      Idle each = newestFirst.next();
      if (each.spec() == spec) {
        newestFirst.remove();
        return Optional.of(each.worker());
      }
    }
    while (!idle.isEmpty()
        && (idle.size() + inUse > maxWorkers
            || idle.stream().mapToDouble(each -> each.worker().footprintMb()).sum() > maxIdleMb)) {
      idle.removeFirst().worker().close();
      hasEvicted = true;
    }
    return Optional.empty();
  }

  /** Takes a worker back. A worker that cannot be used again is closed. */
  public void put(WorkerSpec spec, WorkerConnection worker) {
    if (!keep(spec, worker)) {
      worker.close();
    }
  }

  private synchronized boolean keep(WorkerSpec spec, WorkerConnection worker) {
    inUse--;
    return spec.restock(worker)
        || (worker.isUsable() && !isClosed && idle.add(new Idle(spec, worker)));
  }

  /**
   * Whether a worker has been closed to make room for another. If so, changing to another solver
   * costs a new set-up.
   */
  public synchronized boolean hasEvicted() {
    return hasEvicted;
  }

  @Override
  public synchronized void close() {
    isClosed = true;
    idle.forEach(each -> each.worker().close());
    idle.clear();
  }
}
