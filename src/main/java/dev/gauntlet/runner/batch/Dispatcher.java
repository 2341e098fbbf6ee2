package dev.gauntlet.runner.batch;

import dev.gauntlet.experiment.Machine;
import dev.gauntlet.results.RunRow;
import dev.gauntlet.runner.progress.RunCounter;
import dev.gauntlet.runner.workers.ParallelJobs;
import dev.gauntlet.runner.workers.WorkerPool;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the jobs busy until no solver has a run left. Solvers take turns in a {@link TurnOrder}.
 *
 * <p>A turn is one run, or for quick runs a block of about 20 ms. When there are more Java solvers
 * than the {@link WorkerPool} keeps workers for, each turn needs a new set-up, and so turns are
 * made much longer.
 */
final class Dispatcher {
  /** Even the quickest batch is divided into about this many passes, if it has enough trials. */
  private static final int MIN_PASSES = 64;

  /**
   * When each turn needs a new set-up, there are still at least this many passes: one in forward
   * order and one in reverse.
   */
  private static final int MIN_COSTLY_PASSES = 2;

  /** A turn that costs a set-up lasts as long as this many set-ups. */
  private static final int SETUPS_PER_TURN = 10;

  /** Programs that wait for a run may together hold the machine's memory divided by this number. */
  private static final int IDLE_MEMORY_DIVISOR = 5;

  private final List<ContenderQueue> queues;
  private final WorkerPool pool;
  private final TurnOrder order;
  private final long trials;
  private final boolean hasManyWorkers;
  private final boolean hasManyKeptPrograms;
  private final double maxIdleMb;
  private volatile boolean hasEndedPrograms;
  private int chunksOut;
  private boolean isStopped;

  private record Chunk(TurnOrder.Turn turn, List<Attempt> attempts) {}

  /**
   * Prepares the turns.
   *
   * @param trials the most runs that any one solver has to do
   * @param javaSolvers how many of the solvers need workers
   */
  Dispatcher(List<ContenderQueue> queues, WorkerPool pool, long trials, long javaSolvers) {
    this.queues = queues;
    this.pool = pool;
    this.trials = trials;
    order = new TurnOrder(queues.size());
    hasManyWorkers = javaSolvers > WorkerPool.MAX_WORKERS_PER_JOB;
    long keptPrograms =
        queues.stream().filter(queue -> queue.executor() instanceof KeptProgramExecutor).count();
    hasManyKeptPrograms = keptPrograms > WorkerPool.MAX_WORKERS_PER_JOB;
    maxIdleMb = keptPrograms == 0 ? 0 : (double) Machine.here().memoryMb() / IDLE_MEMORY_DIVISOR;
  }

  void run(int jobs, RunCounter counter) throws IOException, InterruptedException {
    try {
      ParallelJobs.run(jobs, this::work, () -> counter.show(progress()));
    } finally {
      stop();
      queues.forEach(queue -> queue.executor().endIdlePrograms());
    }
  }

  private void work() throws IOException, InterruptedException {
    for (Chunk chunk = next(null); chunk != null; chunk = next(chunk.turn())) {
      ContenderQueue queue = queues.get(chunk.turn().solver());
      makeRoomFor(queue);
      settle(chunk, queue.run(chunk.attempts()));
    }
  }

  /** Ends the waiting programs of the other solvers, if they are many or hold too much memory. */
  private void makeRoomFor(ContenderQueue next) {
    if (maxIdleMb > 0) {
      List<RunExecutor> others =
          queues.stream()
              .filter(queue -> !queue.equals(next))
              .map(ContenderQueue::executor)
              .toList();
      if (hasManyKeptPrograms
          || others.stream().mapToDouble(RunExecutor::idleMb).sum() > maxIdleMb) {
        for (RunExecutor other : others) {
          if (other.endIdlePrograms()) {
            hasEndedPrograms = true;
          }
        }
      }
    }
  }

  /**
   * Waits for the next chunk. A chunk that is still running may make more runs available. Returns
   * null when no more work will come.
   */
  private synchronized @Nullable Chunk next(TurnOrder.@Nullable Turn current)
      throws InterruptedException {
    TurnOrder.Turn turn = current == null ? order.next() : current;
    while (!isStopped) {
      if (queues.stream().anyMatch(ContenderQueue::hasWork)) {
        ContenderQueue queue = queues.get(turn.solver());
        int size =
            queue.hasWork()
                ? (int) Math.min(queue.chunkSize(), order.runsLeft(turn, blockSize()))
                : 0;
        List<Attempt> attempts = queue.backlog().take(size);
        if (!attempts.isEmpty()) {
          order.count(turn.solver(), attempts.size());
          chunksOut++;
          return new Chunk(turn, attempts);
        }
        turn = order.next();
      } else if (chunksOut > 0) {
        wait();
      } else {
        break;
      }
    }
    return null;
  }

  /** The number of trials in one turn, which depends on the speed of the slowest solver. */
  private long blockSize() {
    if (queues.size() == 1) {
      return Integer.MAX_VALUE;
    }
    long slowest = 0;
    long setupNanos = 0;
    for (ContenderQueue queue : queues) {
      slowest = Math.max(slowest, queue.nanosPerRun());
      setupNanos = Math.max(setupNanos, queue.setupNanos());
    }
    boolean isCostly = hasManyWorkers || hasEndedPrograms || pool.hasEvicted();
    long turnNanos = isCostly ? SETUPS_PER_TURN * setupNanos : ContenderQueue.CHUNK_NANOS;
    long maxSize =
        isCostly ? (trials + MIN_COSTLY_PASSES - 1) / MIN_COSTLY_PASSES : trials / MIN_PASSES;
    return slowest == 0 ? 1 : Math.max(1, Math.min(turnNanos / slowest, maxSize));
  }

  private synchronized void settle(Chunk chunk, Map<Integer, RunRow> rows) {
    ContenderQueue queue = queues.get(chunk.turn().solver());
    List<Attempt> attempts = chunk.attempts();
    rows.forEach((index, row) -> queue.finished(attempts.get(index), row));
    for (int index = attempts.size() - 1; index >= 0; index--) {
      if (!rows.containsKey(index)) {
        queue.backlog().giveBack(attempts.get(index));
      }
    }
    order.count(chunk.turn().solver(), rows.size() - attempts.size());
    chunksOut--;
    notifyAll();
  }

  private synchronized double progress() {
    return queues.stream().mapToDouble(queue -> queue.backlog().progress()).average().orElse(1);
  }

  private synchronized void stop() {
    isStopped = true;
    notifyAll();
  }
}
