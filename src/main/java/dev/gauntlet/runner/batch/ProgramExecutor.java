package dev.gauntlet.runner.batch;

import dev.gauntlet.capability.ScoredByProgram;
import dev.gauntlet.capability.ScoredByProgram.TestedRun;
import dev.gauntlet.experiment.Batch;
import dev.gauntlet.experiment.Contender;
import dev.gauntlet.experiment.Program;
import dev.gauntlet.process.Commands;
import dev.gauntlet.process.HarnessClock;
import dev.gauntlet.process.ProcessSpec;
import dev.gauntlet.process.Supervisor;
import dev.gauntlet.runner.workers.RunContext;
import dev.gauntlet.runner.workers.SolverLog;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.LongSupplier;

/**
 * Does the runs of an outside program. Each run gets the instance on standard input and an empty
 * working folder, and prints its answer.
 */
final class ProgramExecutor implements RunExecutor {
  private final Batch batch;
  private final Contender program;
  private final List<String> command;
  private final ProgramReplies replies;
  private final SolverLog log;
  private final LongSupplier nanosLeft;
  private final AtomicBoolean isFirstRun = new AtomicBoolean(true);
  private final boolean isBlindToTarget;
  private volatile boolean hasAnsweredAtExit;
  private volatile boolean hasSentAnswers;

  /** {@code nanosLeft} gives the time that is left until all runs must stop. */
  ProgramExecutor(
      Batch batch, Contender.OutsideProgram program, RunContext context, LongSupplier nanosLeft) {
    this.batch = batch;
    this.program = program;
    this.nanosLeft = nanosLeft;
    command = context.results().command(program);
    replies = new ProgramReplies(command);
    log = context.log(program);
    isBlindToTarget = batch.target().isPresent() && !program.program().learns(Program.TARGET);
  }

  /**
   * Whether a solver is a program that is told its time limit, and so can stop by its own clock.
   */
  static boolean keepsOwnClock(Contender solver) {
    return solver instanceof Contender.OutsideProgram outside
        && outside.program().learns(Program.TIME_LIMIT);
  }

  /**
   * A chunk has only one run. Starting a process costs far more than handing over a run, so larger
   * chunks would save nothing.
   */
  @Override
  public int maxChunkSize() {
    return 1;
  }

  @Override
  public long execute(List<Attempt> attempts, Listener listener) throws IOException {
    long start = HarnessClock.nanos();
    long setupNanos;
    Executed executed;
    try (Supervisor supervisor = Supervisor.borrow()) {
      setupNanos = HarnessClock.nanos() - start;
      long left = nanosLeft.getAsLong();
      if (left == 0) {
        return setupNanos;
      }
      OptionalDouble setupMs =
          isFirstRun.getAndSet(false)
              ? OptionalDouble.of((double) setupNanos / 1e6)
              : OptionalDouble.empty();
      executed = run(attempts.get(0).withTimeAtMost(left), supervisor, setupMs);
    }
    listener.accept(List.of(executed)); // The supervisor is now free to run the scorer.
    return setupNanos;
  }

  @Override
  public Optional<String> note() {
    return isBlindToTarget && hasAnsweredAtExit && !hasSentAnswers
        ? Optional.of(
            "'%s' is timed at its exit, and may have reached the target earlier; give it {target}, or let it print the line #answer after each better answer (docs/targets.md)"
                .formatted(program.label()))
        : Optional.empty();
  }

  private Executed run(Attempt attempt, Supervisor supervisor, OptionalDouble setupMs)
      throws IOException {
    ProgramTask<?> task = ProgramTask.of(batch, program, attempt);
    Path folder = Files.createDirectory(supervisor.scratchFolder().resolve("run"));
    Path input = task.writeInput(folder);
    Map<String, String> placeholders = task.values(input.toString());
    ProcessSpec launch =
        ProcessSpec.of(Commands.fill(command, placeholders), folder)
            .withInput(input)
            .withTimeLimit(task.allowedNanos())
            .withMemoryLimit(program.limits().heapBytes());
    Optional<ScoredByProgram.Tester> tester = task.tester();
    TestedRun run;
    try {
      run =
          tester.isPresent()
              ? tester.get().run(launch, placeholders, supervisor)
              : task.follow(supervisor.startProgram(launch), supervisor, 0);
    } catch (IOException e) {
      return Executed.crashed(attempt, e, setupMs);
    }
    task.log(run, log);
    if (task.sent().last().isPresent()) {
      hasSentAnswers = true;
    } else if (tester.isEmpty() && run.process().succeeded()) {
      hasAnsweredAtExit = true;
    }
    return new Executed(attempt, replies.of(run, task.sent()), setupMs, run.attachments());
  }
}
