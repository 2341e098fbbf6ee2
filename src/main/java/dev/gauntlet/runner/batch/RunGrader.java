package dev.gauntlet.runner.batch;

import dev.gauntlet.api.Budget;
import dev.gauntlet.api.InputException;
import dev.gauntlet.api.Outcome;
import dev.gauntlet.api.StopCause;
import dev.gauntlet.api.Verdict;
import dev.gauntlet.capability.Attachment;
import dev.gauntlet.experiment.Contender;
import dev.gauntlet.experiment.Status;
import dev.gauntlet.problems.Instance;
import dev.gauntlet.results.CostColumn;
import dev.gauntlet.results.FinishedRun;
import dev.gauntlet.results.Result;
import dev.gauntlet.results.RunKey;
import dev.gauntlet.results.RunRow;
import dev.gauntlet.runner.workers.Lateness;
import dev.gauntlet.text.Quantity;
import dev.gauntlet.worker.protocol.Reply;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Turns a solver's replies into rows. This class passes each answer to the judge, and gives each
 * run its status.
 */
final class RunGrader {

  private static final int MAX_MESSAGE_CHARS = 1000;

  private final Contender contender;
  private final String host;

  RunGrader(Contender contender, String host) {
    this.contender = contender;
    this.host = host;
  }

  /** Makes the row of a run, whose answer is late after {@code allowedNanos}. */
  FinishedRun grade(RunExecutor.Executed run, long allowedNanos) {
    Attempt attempt = run.attempt();
    Reply reply = run.reply();
    Map<String, Double> metrics = new LinkedHashMap<>(reply.metrics());
    Optional<String> answer = reply.outcome().answer();
    List<Attachment> attachments = new ArrayList<>(run.attachments());
    Result result;
    if (reply.ending() != Reply.Ending.RETURNED) {
      result = failure(attempt, reply);
    } else if (Lateness.isLate(reply, allowedNanos)) {
      result =
          unscored(reply, Status.TIMEOUT, StopCause.TIME, "returned after " + timeLimit(attempt));
    } else if (contender instanceof Contender.JavaSolver
        && attempt.instance().set().isScoredByTester()) {
      result =
          unscored(
              reply,
              Status.JUDGE_FAILED,
              reply.stopCause(),
              "a tester can run only programs; a Java solver needs a scorer");
    } else if (answer.isPresent()) {
      result = verdict(attempt.instance(), answer.get(), reply, metrics, attachments::add);
    } else {
      result = noAnswer(attempt, reply);
    }
    RunKey key = attempt.key(contender);
    long nodes = contender.limits().nodes();
    RunRow row =
        new RunRow(
            key.id(),
            key,
            attempt.instance().name(),
            (double) attempt.timeNanos() / 1e6,
            nodes == Budget.UNLIMITED ? Double.NaN : (double) nodes,
            host,
            attempt.instance().bestKnown(),
            result,
            reply.cost().with(CostColumn.SETUP_MS, run.setupMs().orElse(Double.NaN)));
    return new FinishedRun(row, answer, metrics, reply.trace(), attachments);
  }

  private Result failure(Attempt attempt, Reply reply) {
    return switch (reply.ending()) {
      case OVERRAN ->
          unscored(
              reply,
              Status.TIMEOUT,
              StopCause.TIME,
              reply.outcome().message().isEmpty()
                  ? "killed for running on past " + timeLimit(attempt)
                  : "");
      case OUT_OF_MEMORY ->
          unscored(reply, Status.OUT_OF_MEMORY, StopCause.MEMORY, memoryReached());
      case REFUSED -> unscored(reply, Status.INVALID, StopCause.DONE, "");
      case JUDGE_FAILED -> unscored(reply, Status.JUDGE_FAILED, StopCause.DONE, "");
      case CRASHED, RETURNED -> unscored(reply, Status.CRASHED, null, "");
    };
  }

  private Result noAnswer(Attempt attempt, Reply reply) {
    StopCause cause = reply.stopCause();
    return switch (reply.outcome().claim()) {
      case UNSOLVABLE -> unscored(reply, Status.UNSOLVABLE, cause, "");
      case BOUNDED -> unscored(reply, Status.BOUNDED, cause, "");
      case NONE, OPTIMAL ->
          switch (cause) {
            case TIME -> unscored(reply, Status.TIMEOUT, cause, "reached " + timeLimit(attempt));
            case NODES ->
                unscored(
                    reply,
                    Status.NODE_LIMIT,
                    cause,
                    "reached the node limit of "
                        + Quantity.COUNT.exact(contender.limits().nodes()));
            case MEMORY -> unscored(reply, Status.OUT_OF_MEMORY, cause, memoryReached());
            case DONE, TARGET -> unscored(reply, Status.GAVE_UP, cause, "");
          };
    };
  }

  /** Judges an answer. The judge's metrics are put into {@code metrics}. */
  static Result verdict(
      Instance instance,
      String answer,
      Reply reply,
      Map<String, Double> metrics,
      Consumer<Attachment> pictures) {
    Verdict verdict;
    try {
      verdict = instance.set().judge(instance.number(), answer, pictures);
    } catch (RuntimeException | StackOverflowError | AssertionError | LinkageError e) {
      return unscored(
          reply,
          Status.JUDGE_FAILED,
          reply.stopCause(),
          e instanceof InputException ? String.valueOf(e.getMessage()) : "the judge threw " + e);
    }
    if (verdict instanceof Verdict.Invalid invalid) {
      return (answer.isEmpty() && reply.outcome().claim() == Outcome.Claim.NONE)
          ? unscored(reply, Status.GAVE_UP, reply.stopCause(), "the answer is empty")
          : unscored(reply, Status.INVALID, reply.stopCause(), invalid.reason());
    }
    if (!(verdict instanceof Verdict.Valid valid) || !Double.isFinite(valid.score())) {
      return unscored(
          reply, Status.JUDGE_FAILED, reply.stopCause(), "the judge gave no finite score");
    }
    metrics.putAll(valid.metrics());
    Outcome<String> outcome = reply.outcome();
    boolean optimal = outcome.claim() == Outcome.Claim.OPTIMAL;
    double bound = outcome.bound().orElse(optimal ? valid.score() : Double.NaN);
    return new Result(
        Status.OK,
        Optional.of(reply.stopCause()),
        valid.violations(),
        valid.score(),
        bound,
        optimal || (valid.violations() == 0 && valid.score() == bound),
        message("", reply));
  }

  private static Result unscored(
      Reply reply, Status status, @Nullable StopCause cause, String why) {
    double bound = reply.outcome().bound().orElse(Double.NaN);
    return new Result(
        status,
        Optional.ofNullable(cause),
        Double.NaN,
        Double.NaN,
        bound,
        false,
        message(why, reply));
  }

  private static String message(String why, Reply reply) {
    String words = reply.outcome().message();
    String message = why.isEmpty() || words.isEmpty() ? why + words : why + "; " + words;
    return message.length() <= MAX_MESSAGE_CHARS
        ? message
        : message.substring(0, MAX_MESSAGE_CHARS) + "...";
  }

  private static String timeLimit(Attempt attempt) {
    return "the time limit of " + Quantity.TIME.format((double) attempt.timeNanos());
  }

  private String memoryReached() {
    return "reached the memory limit of "
        + Quantity.MEMORY.format((double) contender.limits().heapBytes());
  }
}
