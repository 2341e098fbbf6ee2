package dev.gauntlet.runner.batch;

import dev.gauntlet.api.Outcome;
import dev.gauntlet.api.StopCause;
import dev.gauntlet.capability.Capabilities;
import dev.gauntlet.capability.ScoredByProgram;
import dev.gauntlet.capability.ScoredByProgram.TestedRun;
import dev.gauntlet.experiment.Contender;
import dev.gauntlet.problems.InstanceSet;
import dev.gauntlet.process.Commands;
import dev.gauntlet.process.ExitStatus;
import dev.gauntlet.process.HarnessClock;
import dev.gauntlet.process.ProcessResult;
import dev.gauntlet.process.ProcessSpec;
import dev.gauntlet.process.Supervisor;
import dev.gauntlet.results.Cost;
import dev.gauntlet.results.CostColumn;
import dev.gauntlet.runner.workers.Lateness;
import dev.gauntlet.runner.workers.RunContext;
import dev.gauntlet.runner.workers.SolverLog;
import dev.gauntlet.text.Bytes;
import dev.gauntlet.text.ErrorMessages;
import dev.gauntlet.worker.protocol.Reply;
import java.io.File;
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
  /** The placeholder by which a program learns its time limit. */
  private static final String TIME_LIMIT = "time_limit_ms";

  private final Contender program;
  private final List<String> command;
  private final SolverLog log;
  private final LongSupplier nanosLeft;
  private final AtomicBoolean isFirstRun = new AtomicBoolean(true);

  /** {@code nanosLeft} gives the time that is left until all runs must stop. */
  ProgramExecutor(Contender.OutsideProgram program, RunContext context, LongSupplier nanosLeft) {
    this.program = program;
    this.nanosLeft = nanosLeft;
    command = context.results().command(program);
    log = context.log(program);
  }

  /**
   * Whether a solver is a program that is told its time limit, and so can stop by its own clock.
   */
  static boolean keepsOwnClock(Contender solver) {
    return solver instanceof Contender.OutsideProgram outside
        && outside.program().command().stream()
            .anyMatch(word -> Commands.placeholders(word).contains(TIME_LIMIT));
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
      Attempt attempt = attempts.get(0).withTimeAtMost(left);
      OptionalDouble setupMs =
          isFirstRun.getAndSet(false)
              ? OptionalDouble.of((double) setupNanos / 1e6)
              : OptionalDouble.empty();
      executed = new Executed(attempt, run(attempt.instance().set(), attempt, supervisor), setupMs);
    }
    listener.accept(List.of(executed)); // The supervisor is now free to run the scorer.
    return setupNanos;
  }

  private <I> Reply run(InstanceSet<I> set, Attempt attempt, Supervisor supervisor)
      throws IOException {
    Capabilities<I> capabilities = Capabilities.of(set.domain());
    I instance = capabilities.forSolver(set.instance(attempt.instance().number()));
    String text = set.domain().instanceText(instance);
    Path folder = Files.createDirectory(supervisor.scratchFolder().resolve("run"));
    Path input =
        Files.write(
            folder.resolve("input.txt"),
            Bytes.fromText(capabilities.isVerbatim() || text.endsWith("\n") ? text : text + "\n"));
    Map<String, String> placeholders =
        Map.of(
            "input",
            input.toString(),
            "seed",
            Integer.toString(attempt.seed()),
            TIME_LIMIT,
            Long.toString(Math.max(1, attempt.timeNanos() / 1_000_000)),
            "node_limit",
            Long.toString(program.limits().nodes()));
    ProcessSpec launch =
        ProcessSpec.of(Commands.fill(command, placeholders), folder)
            .withInput(input)
            .withTimeLimit(Lateness.allowedNanos(attempt.timeNanos()))
            .withMemoryLimit(program.limits().heapBytes());
    Optional<ScoredByProgram.Tester> tester = capabilities.tester(instance);
    TestedRun run;
    try {
      run =
          tester.isPresent()
              ? tester.get().run(launch, placeholders, supervisor)
              : untested(supervisor.run(launch), capabilities.isVerbatim());
    } catch (IOException e) {
      return Reply.failure(Reply.Ending.CRASHED, ErrorMessages.cause(e), Double.NaN);
    }
    log.add(
        set.source().name() + " " + attempt.instance().number() + ", seed " + attempt.seed(),
        run.errors());
    return reply(run);
  }

  private static TestedRun untested(ProcessResult process, boolean isVerbatim) {
    return process.succeeded()
        ? new TestedRun(
            process,
            TestedRun.Kind.ACCEPTED,
            isVerbatim ? process.text() : process.text().strip(),
            process.errors(),
            "")
        : new TestedRun(
            process,
            TestedRun.Kind.PROGRAM_FAILED,
            "",
            process.errors(),
            "it " + process.ending() + ExitStatus.afterPrinting(process.errors()));
  }

  private Reply reply(TestedRun run) {
    ProcessResult process = run.process();
    SelfReport report = new SelfReport(run.errors());
    Reply.Ending ending = ending(run);
    Outcome<String> outcome =
        switch (process.state()) {
          case TIME_LIMIT -> Outcome.none();
          case MEMORY_LIMIT -> Outcome.<String>none().withMessage(memoryAdvice());
          case OUTPUT_LIMIT -> Outcome.<String>none().withMessage("it " + process.ending());
          case EXITED, RUNNING ->
              switch (ending) {
                case RETURNED -> report.outcome(run.answer());
                case REFUSED -> Outcome.of(run.answer()).withMessage(run.message());
                default -> Outcome.<String>none().withMessage(run.message());
              };
        };
    Cost cost =
        Cost.UNKNOWN
            .with(CostColumn.NODES, report.nodes())
            .with(CostColumn.WALL_MS, process.wallMs())
            .with(CostColumn.CPU_MS, process.cpuMs())
            .with(CostColumn.PEAK_MB, process.peakMb());
    return new Reply(
        ending, outcome, StopCause.DONE, cost, process.wallMs(), report.metrics(), List.of());
  }

  private static Reply.Ending ending(TestedRun run) {
    return switch (run.process().state()) {
      case TIME_LIMIT -> Reply.Ending.OVERRAN;
      case MEMORY_LIMIT -> Reply.Ending.OUT_OF_MEMORY;
      case OUTPUT_LIMIT -> Reply.Ending.CRASHED;
      case EXITED, RUNNING ->
          switch (run.kind()) {
            case ACCEPTED -> Reply.Ending.RETURNED;
            case REFUSED -> Reply.Ending.REFUSED;
            case TESTER_FAILED -> Reply.Ending.JUDGE_FAILED;
            case PROGRAM_FAILED ->
                ExitStatus.ranOutOfMemory(run.errors())
                    ? Reply.Ending.OUT_OF_MEMORY
                    : Reply.Ending.CRASHED;
          };
    };
  }

  /**
   * Returns advice for a program that has exceeded its memory limit. A JVM chooses its heap size
   * from the machine's memory and not from the limit, and collects no garbage while the heap has
   * room.
   */
  private String memoryAdvice() {
    boolean isUnboundedJvm =
        new File(command.get(0)).getName().matches("java(\\.exe)?")
            && command.stream().noneMatch(word -> word.startsWith("-Xmx"));
    return isUnboundedJvm ? "java does not know this limit, so give it an -Xmx below it" : "";
  }
}
