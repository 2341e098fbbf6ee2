package dev.gauntlet.process;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gauntlet.api.Budget;
import dev.gauntlet.process.ProcessResult.State;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;

/** One outside process within a supervisor: its streams, its limits and its end. */
final class Subprocess {

  private static final int MAX_LINE_BYTES = 1000;
  private static final int MAX_UNREAD_LINES = 1000;
  private static final long FIRST_POLL_NANOS = 3_000_000;
  private static final long NEAR_LIMIT_POLL_NANOS = 100_000_000;
  private static final long MAX_POLL_NANOS = 1_000_000_000;

  /** The highest rate, roughly, at which a process can take memory from the system. */
  private static final long MAX_BYTES_PER_NANOSECOND = 4;

  static final ExecutorService THREADS = Executors.newCachedThreadPool();
  static final ScheduledExecutorService TIMER = Executors.newSingleThreadScheduledExecutor();

  private final ProcessSpec launch;
  private final double cpuMsBefore = ProcessTree.cpuMs();
  private final Process process;
  private final Future<String> errors;
  private final MemorySampler memory;
  private final BlockingQueue<OutputLine> lines = new LinkedBlockingQueue<>();
  private final ExecutorService writer = Executors.newSingleThreadExecutor();
  private volatile long clockStart;
  private long lastSample;
  private boolean hasAnswered;

  /**
   * A line of a dialogue, and the time at which it arrived. The text is null at the end of the
   * output.
   */
  private record OutputLine(@Nullable String text, long nanos) {}

  /** Waits for something, and returns whether it has happened within the time. */
  private interface Wait {
    boolean within(long nanos) throws InterruptedException;
  }

  /** Reads the standard output of a process, and returns what is to be kept of it. */
  interface OutputReader {
    byte[] read(InputStream stream) throws IOException;
  }

  /** Reads the standard output of a dialogue, and calls {@link #addLine} for each reply. */
  interface LineReader {
    void read(InputStream stream) throws IOException;
  }

  /** Starts a process. Its standard error is kept with its result only if it goes to a pipe. */
  Subprocess(ProcessSpec launch, ProcessBuilder.Redirect errorsTo) throws IOException {
    this.launch = launch;
    ProcessBuilder builder =
        new ProcessBuilder(launch.words())
            .directory(launch.folder())
            .redirectError(errorsTo)
            .redirectErrorStream(launch.mergesStreams());
    Optional.ofNullable(launch.input()).ifPresent(builder::redirectInput);
    ChildJvm.restoreOptions(builder);
    clockStart = System.nanoTime(); // A quick process may have ended before start returns.
    Process started = ProcessTree.start(builder, launch.memoryBytes());
    process = started;
    errors = THREADS.submit(() -> Excerpt.of(started.getErrorStream()));
    memory = new MemorySampler(process.pid(), launch.memoryBytes());
  }

  static ProcessResult run(ProcessSpec launch) throws IOException, InterruptedException {
    return new Subprocess(launch, ProcessBuilder.Redirect.PIPE)
        .runToEnd(stream -> stream.readNBytes(ProcessSpec.MAX_OUTPUT_BYTES + 1));
  }

  /**
   * Waits until the process ends. A thread records the exit time, so polling the memory does not
   * affect the measured time.
   */
  ProcessResult runToEnd(OutputReader reader) throws IOException, InterruptedException {
    process.getOutputStream().close();
    Future<byte[]> output = THREADS.submit(() -> readOutput(reader));
    Future<Long> exit =
        THREADS.submit(
            () -> {
              process.waitFor();
              return System.nanoTime();
            });
    State state =
        watch(nanos -> process.waitFor(nanos, TimeUnit.NANOSECONDS), launch.timeNanos())
            .orElse(State.EXITED);
    ProcessTree.kill(process);
    byte[] bytes = await(output);
    return bytes.length > ProcessSpec.MAX_OUTPUT_BYTES
        ? finish(State.OUTPUT_LIMIT, new byte[0], await(exit))
        : finish(state, bytes, await(exit));
  }

  static Subprocess startDialogue(ProcessSpec launch) throws IOException {
    Subprocess subprocess = new Subprocess(launch, ProcessBuilder.Redirect.PIPE);
    subprocess.readLinesWith(subprocess::readLines);
    return subprocess;
  }

  /** Reads the replies of a dialogue in the background. The output ends when the reader returns. */
  void readLinesWith(LineReader reader) {
    THREADS.execute(
        () -> {
          try (InputStream stream = process.getInputStream()) {
            reader.read(stream);
          } catch (IOException e) {
            // The process was killed.
          }
          lines.add(new OutputLine(null, System.nanoTime()));
        });
  }

  /**
   * Sends text and waits for a line. The time measured for the first question includes the start of
   * the process.
   *
   * @param alwaysSamples whether the memory is checked after every line, even after a quick one
   */
  ProcessResult ask(String text, long timeNanos, boolean alwaysSamples)
      throws IOException, InterruptedException {
    clockStart = hasAnswered ? System.nanoTime() : clockStart;
    writer.execute(() -> send(text));
    List<OutputLine> answer = new ArrayList<>();
    Wait forLine =
        nanos ->
            Optional.ofNullable(lines.poll(nanos, TimeUnit.NANOSECONDS))
                .map(answer::add)
                .isPresent();
    Optional<State> limit = watch(forLine, timeNanos);
    if (limit.isEmpty()
        && (alwaysSamples
            || !hasAnswered
            || System.nanoTime() - lastSample > NEAR_LIMIT_POLL_NANOS)) {
      limit = sample();
    }
    if (limit.isPresent()) {
      long now = System.nanoTime();
      ProcessTree.kill(process);
      return finish(limit.get(), new byte[0], now);
    }
    OutputLine line = answer.get(0);
    if (line.text() == null) {
      boolean exited = process.waitFor(1, TimeUnit.SECONDS);
      ProcessTree.kill(process);
      return finish(State.EXITED, exited ? process.exitValue() : 0, new byte[0], line.nanos());
    }
    hasAnswered = true;
    return new ProcessResult(
        State.RUNNING,
        0,
        line.text().getBytes(ISO_8859_1),
        "",
        millisUntil(line.nanos()),
        Double.NaN,
        memory.peakMb());
  }

  boolean isAlive() {
    return process.isAlive();
  }

  /** Kills the process and its descendants. The thread that waits for the process sees it exit. */
  void abort() {
    process.toHandle().destroyForcibly();
    ProcessHandle.current().descendants().forEach(ProcessHandle::destroyForcibly);
  }

  /** The CPU time of the process and its descendants so far, or NaN if it is unknown. */
  double cpuMs() {
    return ProcessTree.cpuMs() - cpuMsBefore + ProcessTree.liveCpuMs(memory.processes());
  }

  /** Ends a dialogue. */
  ProcessResult end() throws IOException, InterruptedException {
    ProcessTree.kill(process);
    return finish(State.EXITED, new byte[0], System.nanoTime());
  }

  /**
   * Waits for an event. If the process exceeds a limit before the event happens, returns that
   * limit.
   */
  private Optional<State> watch(Wait event, long timeNanos) throws InterruptedException {
    long poll = hasAnswered ? NEAR_LIMIT_POLL_NANOS : FIRST_POLL_NANOS;
    while (!event.within(Math.min(poll, timeNanos - elapsedNanos()))) {
      Optional<State> limit =
          elapsedNanos() >= timeNanos ? Optional.of(State.TIME_LIMIT) : sample();
      if (limit.isPresent()) {
        return limit;
      }
      poll = nextPoll(poll);
    }
    return Optional.empty();
  }

  /** Returns the limit on memory or output that the process has exceeded, if there is one. */
  Optional<State> sample() {
    lastSample = System.nanoTime();
    if (launch.memoryBytes() != Budget.UNLIMITED) {
      memory.sample();
    }
    if (memory.peakBytes() > launch.memoryBytes()) {
      return Optional.of(State.MEMORY_LIMIT);
    }
    return launch.outputFiles().stream()
            .anyMatch(file -> file.length() > ProcessSpec.MAX_OUTPUT_BYTES)
        ? Optional.of(State.OUTPUT_LIMIT)
        : Optional.empty();
  }

  /**
   * Returns the time until the next poll. A long run is polled less often, as long as its memory
   * cannot exceed the limit between two polls.
   */
  private long nextPoll(long last) {
    long nanosToLimit = (launch.memoryBytes() - memory.peakBytes()) / MAX_BYTES_PER_NANOSECOND;
    long relaxed = Math.min(Math.min(elapsedNanos() / 3, MAX_POLL_NANOS), nanosToLimit);
    return Math.min(2 * last, Math.max(NEAR_LIMIT_POLL_NANOS, relaxed));
  }

  private long elapsedNanos() {
    return System.nanoTime() - clockStart;
  }

  double millisUntil(long nanos) {
    return (double) Math.max(0, nanos - clockStart) / 1e6;
  }

  private ProcessResult finish(State state, byte[] output, long endNanos)
      throws IOException, InterruptedException {
    return finish(state, process.exitValue(), output, endNanos);
  }

  private ProcessResult finish(State state, int exitValue, byte[] output, long endNanos)
      throws IOException, InterruptedException {
    writer.shutdownNow();
    return new ProcessResult(
        state,
        exitValue,
        output,
        await(errors),
        millisUntil(endNanos),
        ProcessTree.cpuMs() - cpuMsBefore,
        memory.peakMb());
  }

  static <T> T await(Future<T> reading) throws IOException, InterruptedException {
    try {
      return reading.get(10, TimeUnit.SECONDS);
    } catch (ExecutionException | TimeoutException e) {
      throw new IOException("its output could not be read to the end", e);
    }
  }

  /**
   * Writes text to the process. This method runs on its own thread, because it blocks if the
   * process does not read.
   */
  private void send(String text) {
    try {
      process.getOutputStream().write(text.getBytes(UTF_8));
      process.getOutputStream().flush();
    } catch (IOException e) {
      // The process has ended. The caller learns this when the output ends.
    }
  }

  private byte[] readOutput(OutputReader reader) throws IOException {
    try (InputStream stream = process.getInputStream()) {
      byte[] bytes = reader.read(stream);
      if (bytes.length > ProcessSpec.MAX_OUTPUT_BYTES) {
        process.toHandle().destroyForcibly();
      }
      return bytes;
    }
  }

  /**
   * Reads the output as lines. The number and the length of the lines are limited, so that a
   * process which prints too much cannot fill the memory.
   */
  private void readLines(InputStream stream) throws IOException {
    StringBuilder line = new StringBuilder();
    for (int next = stream.read(); next >= 0; next = stream.read()) {
      if (next == '\n') {
        addLine(line.toString(), System.nanoTime());
        line.setLength(0);
      } else if (line.length() < MAX_LINE_BYTES) {
        line.append((char) next);
      }
    }
    if (!line.isEmpty()) {
      addLine(line.toString(), System.nanoTime());
    }
  }

  void addLine(String text, long nanos) {
    if (lines.size() < MAX_UNREAD_LINES) {
      lines.add(new OutputLine(text, nanos));
    }
  }

  /** Drops the replies that no question has asked for. */
  void forgetLines() {
    lines.removeIf(line -> line.text() != null);
  }
}
