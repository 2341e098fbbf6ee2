package dev.gauntlet.runner.batch;

import dev.gauntlet.api.InputException;
import dev.gauntlet.capability.ScoredByProgram.TestedRun;
import dev.gauntlet.experiment.Batch;
import dev.gauntlet.experiment.Contender;
import dev.gauntlet.experiment.Program;
import dev.gauntlet.process.Commands;
import dev.gauntlet.process.HarnessClock;
import dev.gauntlet.process.ProcessResult;
import dev.gauntlet.process.ProcessSpec;
import dev.gauntlet.process.Supervisor;
import dev.gauntlet.runner.workers.RunContext;
import dev.gauntlet.runner.workers.SolverLog;
import dev.gauntlet.text.ErrorMessages;
import dev.gauntlet.text.Quantity;
import dev.gauntlet.worker.protocol.Reply;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.function.LongSupplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Does the runs of an outside program that stays alive. Each job starts one process of it, whose
 * start is set-up. A process that has ended is replaced for the next run.
 */
final class KeptProgramExecutor implements RunExecutor {
  private final Batch batch;
  private final Contender program;
  private final List<String> command;
  private final ProgramReplies replies;
  private final SolverLog log;
  private final LongSupplier nanosLeft;
  private final Deque<Started> idle = new ConcurrentLinkedDeque<>();
  private volatile @Nullable Reply setupFailure;

  /** A process that has become ready, with its working folder and its peak memory so far. */
  private record Started(Supervisor supervisor, Path folder, long setupNanos, double peakMb) {}

  /** {@code nanosLeft} gives the time that is left until all runs must stop. */
  KeptProgramExecutor(
      Batch batch, Contender.OutsideProgram program, RunContext context, LongSupplier nanosLeft) {
    this.batch = batch;
    this.program = program;
    this.nanosLeft = nanosLeft;
    command =
        Commands.fill(context.results().command(program), Map.of(Program.KEEP_ALIVE, "keep-alive"));
    replies = new ProgramReplies(command);
    log = context.log(program);
  }

  @Override
  public int maxChunkSize() {
    return 1;
  }

  @Override
  public long execute(List<Attempt> attempts, Listener listener) throws IOException {
    Attempt attempt = attempts.get(0);
    Reply failure = setupFailure;
    if (failure != null) {
      listener.accept(List.of(new Executed(attempt, failure, OptionalDouble.empty())));
      return 0;
    }
    Started used = idle.pollLast();
    if (used != null && serve(used, attempt, false, listener)) {
      return 0;
    }
    long start = HarnessClock.nanos();
    Optional<Started> fresh = start(attempt);
    long setupNanos = HarnessClock.nanos() - start;
    if (fresh.isPresent()) {
      serve(fresh.get(), attempt, true, listener);
    }
    return setupNanos;
  }

  /** Starts a process. If that fails, the run stays undone, and all later runs get the failure. */
  private Optional<Started> start(Attempt attempt) throws IOException {
    if (ProgramTask.of(batch, program, attempt).tester().isPresent()) {
      throw new InputException(
          "'%s' cannot stay alive, because a tester starts it anew for each run"
              .formatted(program.label()));
    }
    Supervisor supervisor = Supervisor.borrow();
    long limitNanos = Math.min(program.limits().setupNanos(), nanosLeft.getAsLong());
    Reply failure;
    try {
      Path folder = Files.createDirectory(supervisor.scratchFolder().resolve("run"));
      ProcessResult setUp =
          supervisor.keepProgram(
              ProcessSpec.of(command, folder)
                  .withTimeLimit(limitNanos)
                  .withMemoryLimit(program.limits().heapBytes()));
      log.add("set-up", setUp.errors());
      if (supervisor.hasProgram()) {
        return Optional.of(
            new Started(supervisor, folder, (long) (setUp.wallMs() * 1e6), setUp.peakMb()));
      }
      TestedRun failed =
          ProgramReplies.failed(
              setUp,
              setUp.state() == ProcessResult.State.TIME_LIMIT
                  ? "no line #ready came within the set-up limit of %s; the program must flush its output"
                      .formatted(Quantity.TIME.format((double) limitNanos))
                  : "before its line #ready, it " + setUp.ending());
      failure = Reply.failure(ProgramReplies.ending(failed), failed.message(), Double.NaN);
    } catch (IOException e) {
      failure = Reply.failure(Reply.Ending.CRASHED, ErrorMessages.cause(e), Double.NaN);
    }
    supervisor.close();
    if (nanosLeft.getAsLong() > 0) { // A set-up that the total time has cut short did not fail.
      setupFailure = failure;
    }
    return Optional.empty();
  }

  /**
   * Does a run. Returns false if a process that had done other runs ended before it began this one.
   */
  private boolean serve(Started process, Attempt planned, boolean isFresh, Listener listener)
      throws IOException {
    long left = nanosLeft.getAsLong();
    if (left == 0) {
      idle.addLast(process);
      return true;
    }
    Attempt attempt = planned.withTimeAtMost(left);
    OptionalDouble setupMs =
        isFresh ? OptionalDouble.of((double) process.setupNanos / 1e6) : OptionalDouble.empty();
    ProgramTask<?> task = ProgramTask.of(batch, program, attempt);
    Supervisor supervisor = process.supervisor;
    double peakMb = process.peakMb;
    Executed executed;
    try {
      task.writeInput(process.folder);
      // Waiting for the end of the run is worth as much time as a new set-up would take.
      TestedRun run =
          task.follow(
              supervisor.beginRun(request(task), task.allowedNanos()),
              supervisor,
              process.setupNanos);
      peakMb = run.process().peakMb();
      if (run.process().succeeded()) {
        if (!isFresh && task.sent().last().isEmpty()) {
          return false;
        }
        run = ProgramReplies.failed(run.process(), "it ended without the line #done");
      }
      task.log(run, log);
      executed = new Executed(attempt, replies.of(run, task.sent()), setupMs, run.attachments());
    } catch (IOException e) {
      executed = Executed.crashed(attempt, e, setupMs);
    } finally {
      if (supervisor.hasProgram()) {
        idle.addLast(new Started(supervisor, process.folder, process.setupNanos, peakMb));
      } else {
        supervisor.close();
      }
    }
    listener.accept(List.of(executed));
    return true;
  }

  private static String request(ProgramTask<?> task) {
    return task.values(ProgramTask.INPUT_FILE).entrySet().stream()
        .map(value -> value.getKey() + "=" + value.getValue())
        .collect(Collectors.joining(" ", "", "\n"));
  }

  @Override
  public double idleMb() {
    return idle.stream().mapToDouble(Started::peakMb).filter(Double::isFinite).sum();
  }

  @Override
  public boolean endIdlePrograms() {
    boolean hasEnded = false;
    for (Started process = idle.poll(); process != null; process = idle.poll()) {
      process.supervisor.close();
      hasEnded = true;
    }
    return hasEnded;
  }
}
