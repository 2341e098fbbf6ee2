package dev.gauntlet.runner.workers;

import dev.gauntlet.experiment.Contender;
import dev.gauntlet.worker.protocol.Frame;
import dev.gauntlet.worker.protocol.Reply;
import dev.gauntlet.worker.protocol.Task;
import dev.gauntlet.worker.protocol.WorkerSetup;
import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.TimeUnit;

/**
 * The harness's side of the talk with one worker. A worker stops its own overruns; this kills one
 * that has stopped answering altogether.
 */
public final class WorkerConnection implements Closeable {
  private static final long SILENCE_NANOS = TimeUnit.SECONDS.toNanos(5);
  private static final double BARE_JVM_MB = 128;
  private static final ScheduledThreadPoolExecutor ALARMS = alarms();

  private final WorkerJvm jvm;
  private final long start = System.nanoTime();
  private long setupNanos;
  private boolean prepared;
  private boolean fresh = true;
  private boolean sound = true;
  private double peakMb;

  /**
   * What came of a chunk.
   *
   * @param replies the replies to its first tasks
   * @param death if the worker died without a word, the reply for whichever task it was on
   */
  public record Served(List<Reply> replies, Optional<Reply> death) {}

  public WorkerConnection(Contender contender, SolverLog log) throws IOException {
    jvm = new WorkerJvm(contender, log);
  }

  private static ScheduledThreadPoolExecutor alarms() {
    ScheduledThreadPoolExecutor alarms =
        new ScheduledThreadPoolExecutor(
            1,
            work -> {
              Thread thread = new Thread(work, "alarms");
              thread.setDaemon(true);
              return thread;
            });
    alarms.setRemoveOnCancelPolicy(true);
    return alarms;
  }

  /** Briefs the worker and waits until it is ready. Returns what went wrong, if anything did. */
  public Optional<Reply> setUp(WorkerSetup briefing, long limitNanos) {
    Future<?> alarm = ALARMS.schedule(jvm::killForTime, limitNanos, TimeUnit.NANOSECONDS);
    try {
      briefing.writeTo(jvm.out());
      jvm.out().flush();
      for (Frame frame; (frame = Frame.readFrom(jvm.in())) != Frame.READY; ) {
        if (frame == Frame.REPLY) {
          sound = false;
          return Optional.of(Reply.readFrom(jvm.in()));
        }
        prepared = true;
      }
      return Optional.empty();
    } catch (IOException e) {
      return Optional.of(death(start));
    } finally {
      alarm.cancel(false);
      setupNanos = System.nanoTime() - start;
    }
  }

  /** Has the worker do tasks, until it hands the rest back or fails. */
  public Served serve(List<Task> tasks) {
    long longest = tasks.stream().mapToLong(Task::timeNanos).max().orElse(0);
    Future<?> alarm =
        ALARMS.schedule(
            jvm::killForTime, longest + longest / 10 + SILENCE_NANOS, TimeUnit.NANOSECONDS);
    long sent = System.nanoTime();
    List<Reply> replies = new ArrayList<>();
    try {
      Task.writeChunk(jvm.out(), tasks);
      jvm.out().flush();
      Frame frame = Frame.readFrom(jvm.in());
      while (frame == Frame.REPLY) {
        Reply reply = Reply.readFrom(jvm.in());
        replies.add(reply);
        peakMb = reply.cost().peakMb() > peakMb ? reply.cost().peakMb() : peakMb;
        frame = reply.ending().isHarmless() ? Frame.readFrom(jvm.in()) : Frame.RETIRE;
      }
      sound = frame == Frame.END;
      return new Served(replies, Optional.empty());
    } catch (IOException e) {
      return new Served(replies, Optional.of(death(sent)));
    } finally {
      alarm.cancel(false);
    }
  }

  private Reply death(long since) {
    sound = false;
    double wallMs = (double) (System.nanoTime() - since) / 1e6;
    return jvm.wasKilledForTime()
        ? Reply.failure(Reply.Ending.OVERRAN, "", wallMs)
        : Reply.failure(Reply.Ending.CRASHED, "the worker ended with " + jvm.howItEnded(), wallMs);
  }

  /** The end of what the worker or its program has printed. */
  public String lastWords() {
    return jvm.lastWords();
  }

  /** Whether the solver got as far as building its tables. */
  public boolean wasPrepared() {
    return prepared;
  }

  /** Whether the worker can take more tasks. */
  public boolean isSound() {
    return sound;
  }

  public long setupNanos() {
    return setupNanos;
  }

  /** The set-up time for the worker's first row, and NaN after that. */
  public double takeSetupMs() {
    double setupMs = fresh ? (double) setupNanos / 1e6 : Double.NaN;
    fresh = false;
    return setupMs;
  }

  /** About how much memory the process holds on to. */
  public double footprintMb() {
    return BARE_JVM_MB + peakMb;
  }

  @Override
  public void close() {
    jvm.close();
  }
}
