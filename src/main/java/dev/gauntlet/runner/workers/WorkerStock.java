package dev.gauntlet.runner.workers;

import dev.gauntlet.api.Options;
import dev.gauntlet.worker.protocol.WorkerSetup;
import java.io.Closeable;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/**
 * Workers that outlive a batch or a match, for a tuning, which runs many small ones. All of them
 * run one solver on the same problem sets or game. Safe for several threads.
 */
public final class WorkerStock implements Closeable {
  private final boolean changesOptions;
  private final Set<WorkerConnection> live = new HashSet<>();
  private final Map<WorkerConnection, Options> idle = new LinkedHashMap<>();
  private boolean isClosed;

  /**
   * With {@code changesOptions}, an idle worker makes a new solver object for other options. That
   * takes milliseconds, where a new JVM and its warm-up take about a second.
   */
  public WorkerStock(boolean changesOptions) {
    this.changesOptions = changesOptions;
  }

  /** Takes an idle worker that has the options of a set-up, or that can be given them. */
  Optional<WorkerConnection> take(WorkerSetup setup, long limitNanos) {
    Optional<WorkerConnection> ready = takeIdle(setup.options()::equals);
    if (ready.isPresent()) {
      return ready;
    }
    Optional<WorkerConnection> other = takeIdle(any -> changesOptions);
    if (other.isPresent() && !other.get().changeOptions(setup, limitNanos)) {
      discard(other.get()); // A new worker will tell whether the set-up itself is at fault.
      return Optional.empty();
    }
    return other;
  }

  private synchronized Optional<WorkerConnection> takeIdle(Predicate<Options> suits) {
    Optional<WorkerConnection> found =
        idle.entrySet().stream()
            .filter(entry -> suits.test(entry.getValue()))
            .map(Map.Entry::getKey)
            .findFirst();
    found.ifPresent(idle::remove);
    return found;
  }

  /** Records a new worker, so that {@link #close} ends it even while it is busy. */
  synchronized void add(WorkerConnection worker) throws IOException {
    if (isClosed) {
      worker.close();
      throw new InterruptedIOException("the workers have been stopped");
    }
    live.add(worker);
  }

  /** Takes back a worker whose solver has these options. */
  synchronized void put(WorkerConnection worker, Options options) {
    if (worker.isUsable() && !isClosed) {
      idle.put(worker, options);
    } else {
      discard(worker);
    }
  }

  private synchronized void discard(WorkerConnection worker) {
    live.remove(worker);
    worker.close();
  }

  @Override
  public synchronized void close() {
    isClosed = true;
    idle.clear();
    List.copyOf(live).forEach(this::discard);
  }
}
