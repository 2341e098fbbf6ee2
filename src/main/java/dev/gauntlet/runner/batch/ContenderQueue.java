package dev.gauntlet.runner.batch;

import dev.gauntlet.experiment.Batch;
import dev.gauntlet.experiment.Contender;
import dev.gauntlet.process.HarnessClock;
import dev.gauntlet.results.FinishedRun;
import dev.gauntlet.results.RunKey;
import dev.gauntlet.results.RunRow;
import dev.gauntlet.runner.progress.RunCounter;
import dev.gauntlet.runner.progress.RunLines;
import dev.gauntlet.runner.workers.Lateness;
import dev.gauntlet.runner.workers.RunContext;
import dev.gauntlet.runner.workers.WorkerPool;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.PrimitiveIterator;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;

/**
 * The runs of one solver in a batch. This class passes the runs on to be executed, judged and
 * stored, one chunk at a time.
 */
final class ContenderQueue {
  /**
   * A chunk holds about this much work, so that the cost of sending the chunk is small in
   * comparison.
   */
  static final long CHUNK_NANOS = 20_000_000;

  private final Contender contender;
  private final Backlog backlog;
  private final RunContext context;
  private final RunExecutor executor;
  private final RunGrader grader;
  private final RunCounter counter;
  private final RunLines lines;
  private final CrashStreak crashes;
  private final Set<RunKey> repeated = ConcurrentHashMap.newKeySet();
  private int chunkSize = 1;
  private long finishedRuns;
  private long busyNanos;
  private long setupNanos;

  ContenderQueue(
      Batch batch,
      Contender contender,
      Backlog backlog,
      RunContext context,
      WorkerPool pool,
      RunCounter counter,
      RunLines lines,
      boolean stopsCrashes) {
    crashes = new CrashStreak(backlog, stopsCrashes);
    this.contender = contender;
    this.backlog = backlog;
    this.context = context;
    this.counter = counter;
    this.lines = lines;
    if (contender instanceof Contender.OutsideProgram outside) {
      executor =
          outside.program().staysAlive()
              ? new KeptProgramExecutor(batch, outside, context, backlog::nanosLeft)
              : new ProgramExecutor(batch, outside, context, backlog::nanosLeft);
    } else {
      executor =
          new WorkerExecutor(
              batch, (Contender.JavaSolver) contender, context, pool, backlog::nanosLeft);
    }
    grader = new RunGrader(contender, context.host());
  }

  Backlog backlog() {
    return backlog;
  }

  RunExecutor executor() {
    return executor;
  }

  /** Whether a run can be started now. */
  boolean hasWork() {
    return !crashes.isHopeless() && backlog.hasWork();
  }

  /** Notes the row of a run that was taken from the backlog. */
  void finished(Attempt attempt, RunRow row) {
    backlog.finished(attempt, row);
    crashes.note(attempt, row.result());
  }

  /** Says why the solver was stopped before its last run, if it was. */
  Optional<String> causeOfStop() {
    return crashes.isHopeless() && backlog.hasWork()
        ? Optional.of(crashes.explain(contender.label()))
        : Optional.empty();
  }

  synchronized int chunkSize() {
    return crashes.isUnbroken() ? 1 : Math.min(chunkSize, executor.maxChunkSize());
  }

  /** The mean time of a run so far, or 0 before the first. */
  synchronized long nanosPerRun() {
    return busyNanos / Math.max(1, finishedRuns);
  }

  /** The longest set-up so far. */
  synchronized long setupNanos() {
    return setupNanos;
  }

  /**
   * Does some of the runs, and stores them. Returns a row for each run that is done, by its index
   * in the chunk.
   */
  Map<Integer, RunRow> run(List<Attempt> chunk) throws IOException {
    long start = HarnessClock.nanos();
    long pausedBefore = HarnessClock.pausedNanos();
    // The time limit of a round is chosen by Gauntlet. An answer is late only if it exceeds a limit
    // that the user has set.
    long allowedNanos =
        Lateness.allowedNanos(Math.min(contender.limits().timeNanos(), backlog.nanosLeft()));
    Map<Integer, RunRow> rows = new HashMap<>();
    PrimitiveIterator.OfInt indices = IntStream.range(0, chunk.size()).iterator();
    long setup =
        executor.execute(
            chunk,
            runs -> {
              long paused = HarnessClock.pausedNanos() - pausedBefore;
              List<FinishedRun> finished = new ArrayList<>();
              for (RunExecutor.Executed run : runs) {
                int index = indices.nextInt();
                if (Lateness.mustRepeatAfterPause(run.reply(), allowedNanos, paused)
                    && repeated.add(run.attempt().key(contender))) {
                  counter.countRepeat();
                } else {
                  FinishedRun graded = grader.grade(run, allowedNanos);
                  finished.add(graded);
                  rows.put(index, graded.row());
                  counter.count(run.attempt().instance(), graded.row(), lines);
                }
              }
              context.commit(finished);
            });
    noteSpeed(rows.size(), HarnessClock.nanos() - start - setup, setup);
    return rows;
  }

  private synchronized void noteSpeed(int runs, long nanos, long setup) {
    finishedRuns += runs;
    busyNanos += nanos;
    setupNanos = Math.max(setupNanos, setup);
    long nanosEach = Math.max(1, nanos / Math.max(1, runs));
    chunkSize = (int) Math.max(1, Math.min(CHUNK_NANOS / nanosEach, 2L * chunkSize()));
  }
}
