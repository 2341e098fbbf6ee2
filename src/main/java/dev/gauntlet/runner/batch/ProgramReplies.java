package dev.gauntlet.runner.batch;

import dev.gauntlet.api.Outcome;
import dev.gauntlet.api.StopCause;
import dev.gauntlet.capability.ScoredByProgram.TestedRun;
import dev.gauntlet.process.ExitStatus;
import dev.gauntlet.process.ProcessResult;
import dev.gauntlet.process.ProgramOutput;
import dev.gauntlet.results.Cost;
import dev.gauntlet.results.CostColumn;
import dev.gauntlet.worker.protocol.Reply;
import java.io.File;
import java.util.List;
import java.util.Optional;

/** Turns what an outside program did in a run into a reply, such as a Java solver gives. */
final class ProgramReplies {
  private final List<String> command;

  ProgramReplies(List<String> command) {
    this.command = command;
  }

  /** Describes a process that ran under no tester, with its answer as the judge is to get it. */
  static TestedRun untested(ProcessResult process, String answer) {
    return process.succeeded() || process.state() == ProcessResult.State.RUNNING
        ? new TestedRun(process, TestedRun.Kind.ACCEPTED, answer, process.errors(), "")
        : failed(process, "it " + process.ending());
  }

  static TestedRun failed(ProcessResult process, String cause) {
    return new TestedRun(
        process,
        TestedRun.Kind.PROGRAM_FAILED,
        "",
        process.errors(),
        cause + ExitStatus.afterPrinting(process.errors()));
  }

  /**
   * Makes the reply of a run. An answer that was sent early counts unless a final one follows it.
   */
  Reply of(TestedRun run, SentAnswers sent) {
    ProcessResult process = run.process();
    SelfReport report = new SelfReport(run.errors());
    Optional<ProgramOutput.Answer> last = sent.last();
    Optional<StopCause> cause = sent.stop().or(() -> whyLastAnswerCounts(run, sent));
    if (last.isEmpty() || cause.isEmpty()) {
      Reply.Ending ending = ending(run);
      return new Reply(
          ending,
          outcome(run, ending, report),
          StopCause.DONE,
          cost(process, process.wallMs(), report.nodes()),
          process.wallMs(),
          report.metrics(),
          ending == Reply.Ending.RETURNED ? sent.trace() : List.of());
    }
    ProgramOutput.Answer answer = last.get();
    boolean isStopped = sent.stop().isPresent();
    boolean usesOwnNodes =
        Double.isNaN(report.nodes()) || (isStopped && !Double.isNaN(answer.nodes()));
    String text = sent.cleaned(answer.text());
    return new Reply(
        Reply.Ending.RETURNED,
        // A claim at the end of a run may be about an answer that came too late to count.
        !isStopped && cause.get() == StopCause.DONE
            ? report.outcome(text)
            : report.withBound(Outcome.of(text)),
        cause.get(),
        cost(
            process,
            isStopped ? answer.wallMs() : process.wallMs(),
            usesOwnNodes ? answer.nodes() : report.nodes()),
        answer.wallMs(),
        report.metrics(),
        sent.trace());
  }

  /** What ended a run that has no final answer in time; empty if it has one, or if it crashed. */
  private static Optional<StopCause> whyLastAnswerCounts(TestedRun run, SentAnswers sent) {
    return switch (ending(run)) {
      case OVERRAN -> Optional.of(StopCause.TIME);
      case OUT_OF_MEMORY -> Optional.of(StopCause.MEMORY);
      case RETURNED ->
          sent.isLate(run.process().wallMs())
              ? Optional.of(StopCause.TIME)
              : Optional.of(StopCause.DONE).filter(any -> run.answer().isBlank());
      case CRASHED, REFUSED, JUDGE_FAILED -> Optional.empty();
    };
  }

  private Outcome<String> outcome(TestedRun run, Reply.Ending ending, SelfReport report) {
    return switch (run.process().state()) {
      case TIME_LIMIT -> Outcome.none();
      case MEMORY_LIMIT -> Outcome.<String>none().withMessage(memoryAdvice());
      case OUTPUT_LIMIT -> Outcome.<String>none().withMessage("it " + run.process().ending());
      case EXITED, RUNNING ->
          switch (ending) {
            case RETURNED -> report.outcome(run.answer());
            case REFUSED -> Outcome.of(run.answer()).withMessage(run.message());
            default -> Outcome.<String>none().withMessage(run.message());
          };
    };
  }

  private static Cost cost(ProcessResult process, double wallMs, double nodes) {
    return Cost.UNKNOWN
        .with(CostColumn.NODES, nodes)
        .with(CostColumn.WALL_MS, wallMs)
        .with(CostColumn.CPU_MS, process.cpuMs())
        .with(CostColumn.PEAK_MB, process.peakMb());
  }

  static Reply.Ending ending(TestedRun run) {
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
