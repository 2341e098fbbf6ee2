package dev.gauntlet.process;

import dev.gauntlet.text.Bytes;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/**
 * A program's run within a supervisor. Its answers wait here until the harness fetches them, so a
 * slow judge holds up neither the program nor the watch on its limits.
 */
final class ProgramRun {
  private static final int MAX_WAITING_ANSWERS = 1000;

  private final Subprocess subprocess;
  private final CompletableFuture<ProcessResult> end = new CompletableFuture<>();
  private List<ProgramOutput.Answer> waiting = new ArrayList<>();
  private long waitingChars;

  ProgramRun(Subprocess subprocess) {
    this.subprocess = subprocess;
  }

  /** Starts a program that does one run and exits. */
  static ProgramRun start(ProcessSpec launch) throws IOException {
    Subprocess subprocess = new Subprocess(launch, ProcessBuilder.Redirect.PIPE);
    ProgramRun run = new ProgramRun(subprocess);
    run.endWith(() -> subprocess.runToEnd(new AnswerReader(run::add)::read));
    return run;
  }

  /** Waits in the background for the end of the run. */
  void endWith(Callable<ProcessResult> ending) {
    Subprocess.THREADS.execute(
        () -> {
          try {
            end.complete(ending.call());
          } catch (Exception | Error e) {
            end.completeExceptionally(e);
          }
          synchronized (this) {
            notifyAll();
          }
        });
  }

  synchronized void add(byte[] text, double nodes, long nanos) {
    while (waiting.size() >= MAX_WAITING_ANSWERS
        || (waitingChars > ProcessSpec.MAX_OUTPUT_BYTES && waiting.size() > 1)) {
      dropEverySecond();
    }
    ProgramOutput.Answer answer =
        new ProgramOutput.Answer(Bytes.toText(text), subprocess.millisUntil(nanos), nodes);
    waiting.add(answer);
    waitingChars += answer.text().length();
    notifyAll();
  }

  private void dropEverySecond() {
    List<ProgramOutput.Answer> kept = new ArrayList<>();
    for (int index = 0; index < waiting.size(); index += 2) {
      kept.add(waiting.get(index));
    }
    waiting = kept;
    waitingChars = kept.stream().mapToLong(answer -> answer.text().length()).sum();
  }

  /** Waits for more answers. The end comes after the last answer. */
  synchronized ProgramOutput next() throws IOException, InterruptedException {
    while (waiting.isEmpty() && !end.isDone()) {
      wait();
    }
    if (waiting.isEmpty()) {
      return Subprocess.await(end);
    }
    ProgramOutput answers = new ProgramOutput.Answers(waiting);
    waiting = new ArrayList<>();
    waitingChars = 0;
    return answers;
  }

  /** Gives the run some time to end, and then kills the program. */
  ProcessResult stop(long graceNanos) throws IOException, InterruptedException {
    try {
      return end.get(graceNanos, TimeUnit.NANOSECONDS);
    } catch (TimeoutException | ExecutionException e) {
      subprocess.abort();
    }
    // A kept program may have ended its run just before it was killed.
    ProcessResult result = Subprocess.await(end);
    return result.state() == ProcessResult.State.RUNNING ? result.asExited() : result;
  }
}
