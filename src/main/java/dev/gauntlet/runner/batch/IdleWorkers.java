package dev.gauntlet.runner.batch;

import dev.gauntlet.experiment.Machine;
import dev.gauntlet.runner.workers.WorkerConnection;
import java.io.Closeable;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import java.util.Optional;

/** Workers that wait for their solver's next turn. The longest idle go when memory is short. */
final class IdleWorkers implements Closeable {
  private static final int MOST = 16;

  private final double allowanceMb;
  private final int jobs;
  private final Deque<Idle> idle = new ArrayDeque<>();

  private boolean closed;

  private record Idle(ContenderQueue lane, WorkerConnection session) {}

  IdleWorkers(Machine machine, int jobs) {
    allowanceMb = (double) machine.memoryMb() / 5;
    this.jobs = jobs;
  }

  /** A worker of this lane, if one waits. If not, room is made for a new one. */
  synchronized Optional<WorkerConnection> take(ContenderQueue lane) {
    for (Iterator<Idle> newestFirst = idle.descendingIterator(); newestFirst.hasNext(); ) {
      Idle each = newestFirst.next();
      if (each.lane() == lane) {
        newestFirst.remove();
        return Optional.of(each.session());
      }
    }
    while (idle.size() > MOST + jobs
        || idle.stream().mapToDouble(each -> each.session().footprintMb()).sum() > allowanceMb) {
      idle.removeFirst().session().close();
    }
    return Optional.empty();
  }

  synchronized void put(ContenderQueue lane, WorkerConnection session) {
    if (session.isSound() && !closed) {
      idle.addLast(new Idle(lane, session));
    } else {
      session.close();
    }
  }

  @Override
  public synchronized void close() {
    closed = true;
    idle.forEach(each -> each.session().close());
    idle.clear();
  }
}
