package dev.gauntlet.runner.batch;

import dev.gauntlet.api.StopCause;
import dev.gauntlet.api.Verdict;
import dev.gauntlet.capability.Capabilities;
import dev.gauntlet.problems.Instance;
import dev.gauntlet.process.ProcessResult;
import dev.gauntlet.process.ProgramOutput;
import dev.gauntlet.process.Supervisor;
import dev.gauntlet.results.Improvement;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Judges the answers that a program sends during one run, and finds the one that counts. That is
 * the last one in time, unless an earlier one reaches the target or is refused, either of which
 * ends the run.
 */
final class SentAnswers {
  private static final int MAX_TRACE_LENGTH = 4096;

  private final Instance instance;
  private final Capabilities<?> capabilities;
  private final OptionalDouble target;
  private final long allowedNanos;
  private final List<Improvement> trace = new ArrayList<>();
  private ProgramOutput.@Nullable Answer last;
  private Optional<StopCause> stop = Optional.empty();

  SentAnswers(Instance instance, OptionalDouble target, long allowedNanos) {
    this.instance = instance;
    this.allowedNanos = allowedNanos;
    capabilities = Capabilities.of(instance.set().domain());
    // Where an answer is just right or wrong, a stop at the target would reward a list of guesses.
    this.target = capabilities.hasRightAnswers() ? OptionalDouble.empty() : target;
  }

  /**
   * Follows a run from its first output to its end.
   *
   * @param graceNanos how long a program that is to be stopped may take to end the run by itself
   */
  ProcessResult follow(ProgramOutput first, Supervisor supervisor, long graceNanos)
      throws IOException {
    ProgramOutput output = first;
    while (output instanceof ProgramOutput.Answers sent) {
      for (ProgramOutput.Answer answer : sent.answers()) {
        if (stop.isEmpty() && !isLate(answer.wallMs())) {
          judge(answer);
        }
      }
      output =
          stop.isPresent() ? supervisor.stopRun(graceNanos) : supervisor.nextOutput(allowedNanos);
    }
    return (ProcessResult) output;
  }

  private void judge(ProgramOutput.Answer answer) {
    last = answer;
    Optional<Verdict.Valid> valid = validVerdict(cleaned(answer.text()));
    if (valid.isEmpty()) {
      stop = Optional.of(StopCause.DONE);
    } else if (valid.get().violations() == 0) {
      double score = valid.get().score();
      addToTrace(new Improvement((long) (answer.wallMs() * 1e6), answer.nodes(), score));
      if (target.isPresent() && instance.sense().reaches(score, target.getAsDouble())) {
        stop = Optional.of(StopCause.TARGET);
      }
    }
  }

  /** The {@link RunGrader} judges the answer that counts once more, and reports any fault. */
  private Optional<Verdict.Valid> validVerdict(String answer) {
    try {
      return instance.set().judge(instance.number(), answer) instanceof Verdict.Valid valid
              && Double.isFinite(valid.score())
          ? Optional.of(valid)
          : Optional.empty();
    } catch (RuntimeException | StackOverflowError | AssertionError | LinkageError e) {
      return Optional.empty();
    }
  }

  private void addToTrace(Improvement step) {
    if (trace.isEmpty()
        || instance.sense().shortfall(step.score(), trace.get(trace.size() - 1).score()) < 0) {
      if (trace.size() == MAX_TRACE_LENGTH) {
        List<Improvement> full = List.copyOf(trace);
        trace.clear();
        IntStream.range(0, MAX_TRACE_LENGTH / 2).forEach(kept -> trace.add(full.get(2 * kept)));
      }
      trace.add(step);
    }
  }

  /** The text that the judge gets for what a program has printed. */
  String cleaned(String printed) {
    return capabilities.isVerbatim() ? printed : printed.strip();
  }

  boolean isLate(double wallMs) {
    return wallMs > (double) allowedNanos / 1e6;
  }

  /** The last answer that was judged. */
  Optional<ProgramOutput.Answer> last() {
    return Optional.ofNullable(last);
  }

  /** Why the last answer has ended the run, if it has. */
  Optional<StopCause> stop() {
    return stop;
  }

  List<Improvement> trace() {
    return trace;
  }
}
