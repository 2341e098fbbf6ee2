package dev.gauntlet.runner.workers;

import dev.gauntlet.process.HarnessClock;
import dev.gauntlet.worker.protocol.Frame;
import dev.gauntlet.worker.protocol.Reply;
import dev.gauntlet.worker.protocol.Task;
import dev.gauntlet.worker.protocol.WorkerSetup;
import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;

/**
 * The harness's side of the conversation with one worker. A worker itself stops a solver that runs
 * too long. This class kills a worker that no longer answers at all.
 */
public final class WorkerConnection implements Closeable {
  private static final long MAX_SILENCE_NANOS = TimeUnit.SECONDS.toNanos(5);
  private static final double BARE_JVM_MB = 128;

  private final long start = HarnessClock.nanos();
  private final WorkerJvm jvm;
  private long setupNanos;
  private boolean wasPrepared;
  private boolean hasReportedSetup;
  private boolean isUsable = true;
  private double peakMb;

  /** Receives the replies to a chunk's tasks, in the order of the tasks. */
  public interface Listener {
    void accept(List<Reply> replies) throws IOException;
  }

  WorkerConnection(long heapBytes, SolverLog log) throws IOException {
    jvm = new WorkerJvm(heapBytes, log);
  }

  /**
   * Sends the set-up, and waits until the worker is ready. Returns what went wrong, if anything.
   */
  Optional<Reply> setUp(WorkerSetup setup, long limitNanos) {
    Future<?> alarm = HarnessClock.alarm(limitNanos, jvm::killForTime);
    try {
      setup.writeTo(jvm.out());
      jvm.out().flush();
      for (Frame frame; (frame = Frame.readFrom(jvm.in())) != Frame.READY; ) {
        if (frame == Frame.REPLY) {
          isUsable = false;
          return Optional.of(Reply.readFrom(jvm.in()));
        }
        wasPrepared = true;
      }
      return Optional.empty();
    } catch (IOException e) {
      return Optional.of(death(start));
    } finally {
      alarm.cancel(false);
      setupNanos = HarnessClock.nanos() - start;
    }
  }

  /**
   * Has an idle worker make a new solver object for another set-up. Returns whether it is ready.
   */
  boolean changeOptions(WorkerSetup setup, long limitNanos) {
    try {
      Task.writeChunk(jvm.out(), List.of());
    } catch (IOException e) {
      return false;
    }
    return setUp(setup, limitNanos).isEmpty();
  }

  /** Sends one task to the worker, and returns the reply. */
  public Reply serve(Task task) throws IOException {
    List<Reply> replies = new ArrayList<>();
    serve(List.of(task), replies::addAll).ifPresent(replies::add);
    return replies.get(0);
  }

  /**
   * Sends tasks to the worker, and waits until the worker has done them all, hands the rest back,
   * or fails. The listener gets the replies as they arrive, so a quick run is stored without
   * waiting for a slow one after it.
   *
   * @return if the worker died, the reply for the task that the worker was doing
   */
  public Optional<Reply> serve(List<? extends Task> tasks, Listener listener) throws IOException {
    long allowed =
        tasks.stream().mapToLong(task -> task.allowance().allowedNanos()).max().orElse(0);
    long patience = Math.min(allowed, Long.MAX_VALUE / 4) / 10 * 11 + MAX_SILENCE_NANOS;
    long sent = HarnessClock.nanos();
    boolean isOver = false;
    for (boolean isSent = false; !isOver; isSent = true) {
      List<Reply> replies = new ArrayList<>();
      Optional<Reply> death = Optional.empty();
      Future<?> alarm = HarnessClock.alarm(patience, jvm::killForTime);
      try {
        if (!isSent) {
          Task.writeChunk(jvm.out(), tasks);
          jvm.out().flush();
        }
        isOver = readArrived(replies);
      } catch (IOException e) {
        death = Optional.of(death(sent));
      } finally {
        alarm.cancel(false);
      }
      if (!replies.isEmpty()) {
        listener.accept(replies);
      }
      if (death.isPresent()) {
        return death;
      }
    }
    return Optional.empty();
  }

  /** Waits for a message, and reads all that have arrived. Returns whether the chunk is over. */
  private boolean readArrived(List<Reply> replies) throws IOException {
    do {
      Frame frame = Frame.readFrom(jvm.in());
      if (frame != Frame.REPLY) {
        isUsable = frame == Frame.END;
        return true;
      }
      Reply reply = Reply.readFrom(jvm.in());
      replies.add(reply);
      peakMb = reply.cost().peakMb() > peakMb ? reply.cost().peakMb() : peakMb;
      if (reply.ending() != Reply.Ending.RETURNED) {
        isUsable = false;
        return true;
      }
    } while (jvm.in().available() > 0);
    return false;
  }

  private Reply death(long since) {
    isUsable = false;
    double wallMs = (double) (HarnessClock.nanos() - since) / 1e6;
    return jvm.wasKilledForTime()
        ? Reply.failure(Reply.Ending.OVERRAN, "", wallMs)
        : Reply.failure(Reply.Ending.CRASHED, "the worker ended with " + jvm.howItEnded(), wallMs);
  }

  /** Whether the solver has finished building its tables. */
  boolean wasPrepared() {
    return wasPrepared;
  }

  /** Whether the worker can take more tasks. */
  public boolean isUsable() {
    return isUsable;
  }

  public long setupNanos() {
    return setupNanos;
  }

  /**
   * Returns the set-up time on the first call, and nothing on later calls, so that only the
   * worker's first row records that time.
   */
  public OptionalDouble takeSetupMs() {
    OptionalDouble setupMs =
        hasReportedSetup ? OptionalDouble.empty() : OptionalDouble.of((double) setupNanos / 1e6);
    hasReportedSetup = true;
    return setupMs;
  }

  /** An estimate of the memory that the worker's process holds. */
  double footprintMb() {
    return BARE_JVM_MB + peakMb;
  }

  @Override
  public void close() {
    jvm.close();
  }
}
