package dev.gauntlet.process;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.File;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;

/**
 * A program that stays alive over many runs, within a supervisor. Its standard error goes to a
 * file, so that all that it has printed in a run is there when the run ends.
 */
final class KeptProgram implements AnswerReader.Listener {
  /**
   * A program that computes for longer between two runs is killed, because it slows other solvers.
   */
  private static final double MAX_IDLE_CPU_MS = 1000;

  private static final long IDLE_POLL_NANOS = 500_000_000;

  private final Subprocess subprocess;
  private final File errors;
  private final Future<?> idleWatch;
  private volatile ProgramRun run;
  private volatile boolean hasPrintedTooMuch;
  private boolean isIdle;
  private boolean wasKilledWhileIdle;

  /** The CPU time of the program when its last run began or ended. */
  private double cpuMs;

  /** Starts the program. Its set-up is its first {@link #run}. */
  KeptProgram(ProcessSpec launch, File errors) throws IOException {
    this.errors = errors;
    subprocess =
        new Subprocess(
            launch.replacedBy(launch.words(), launch.folder().toPath(), List.of(errors)),
            ProcessBuilder.Redirect.appendTo(errors));
    run = new ProgramRun(subprocess);
    subprocess.readLinesWith(
        stream ->
            hasPrintedTooMuch =
                new AnswerReader(this).read(stream).length > ProcessSpec.MAX_OUTPUT_BYTES);
    idleWatch =
        Subprocess.TIMER.scheduleWithFixedDelay(
            this::watchWhileIdle, IDLE_POLL_NANOS, IDLE_POLL_NANOS, TimeUnit.NANOSECONDS);
  }

  /** Waits until the program is ready. */
  ProcessResult setUp(long timeNanos) throws IOException, InterruptedException {
    return ask("", timeNanos);
  }

  /**
   * Begins a run. A program that has ended between two runs seems to exit at once with the code 0.
   */
  synchronized ProgramRun begin(String request, long timeNanos) {
    isIdle = false;
    boolean hasEnded = wasKilledWhileIdle || !subprocess.isAlive();
    cpuMs = subprocess.cpuMs();
    subprocess.forgetLines();
    run = new ProgramRun(subprocess);
    run.endWith(() -> hasEnded ? end().asExited() : ask(request, timeNanos));
    return run;
  }

  private ProcessResult ask(String request, long timeNanos)
      throws IOException, InterruptedException {
    ProcessResult reply = subprocess.ask(request, timeNanos, true);
    double before = cpuMs;
    double after = subprocess.cpuMs();
    String printed = Excerpt.of(new FileInputStream(errors));
    new FileOutputStream(errors).close();
    synchronized (this) {
      cpuMs = after;
      isIdle = reply.state() == ProcessResult.State.RUNNING;
    }
    return new ProcessResult(
        hasPrintedTooMuch ? ProcessResult.State.OUTPUT_LIMIT : reply.state(),
        reply.exitValue(),
        reply.output(),
        printed,
        reply.wallMs(),
        Math.max(0, after - before),
        reply.peakMb());
  }

  private synchronized void watchWhileIdle() {
    if (isIdle
        && (subprocess.sample().isPresent() || subprocess.cpuMs() - cpuMs > MAX_IDLE_CPU_MS)) {
      isIdle = false;
      wasKilledWhileIdle = true;
      subprocess.abort();
    }
  }

  /** Kills the program, if it is still alive. */
  synchronized ProcessResult end() throws IOException, InterruptedException {
    isIdle = false;
    idleWatch.cancel(false);
    return subprocess.end();
  }

  @Override
  public void answer(byte[] text, double nodes, long nanos) {
    run.add(text, nodes, nanos);
  }

  @Override
  public boolean done(byte[] text, long nanos) {
    subprocess.addLine(new String(text, ISO_8859_1), nanos);
    return true;
  }
}
