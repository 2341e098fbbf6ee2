package dev.gauntlet.worker;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gauntlet.api.StopCause;
import dev.gauntlet.results.Cost;
import java.io.IOException;
import java.io.InputStream;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/**
 * One run of an outside program: starts it, holds it to its limits, and ends all that it has
 * started.
 */
final class Execution {
  static final int MOST_OUTPUT_BYTES = 64 << 20;

  private static final int ERROR_BYTES_KEPT = 64 << 10;
  private static final long FIRST_LOOK_NANOS = 3_000_000;
  private static final long WARY_LOOK_NANOS = 100_000_000;
  private static final long LONGEST_LOOK_NANOS = 1_000_000_000;

  /** About the most that a program can take from the system. */
  private static final long BYTES_A_NANOSECOND = 4;

  private static final int KILLED_BY_CTRL_C = 130;
  private static final ExecutorService READERS = Executors.newCachedThreadPool();

  final byte[] output;

  /** The start and the end of its standard error. */
  final String errors;

  final int exitValue;
  final StopCause stopCause;
  final Cost cost;

  /** Runs a program to its end. Its time is taken from its exit; only its memory is polled. */
  Execution(ProcessBuilder builder, long timeNanos, long memoryBytes)
      throws IOException, InterruptedException {
    double cpuBefore = ChildProcesses.cpuMs();
    long start = System.nanoTime(); // A quick program may have ended before start returns.
    Process process = ChildProcesses.start(builder);
    Future<byte[]> out = READERS.submit(() -> capped(process));
    Future<String> err = READERS.submit(() -> ends(process.getErrorStream()));
    CompletableFuture<Long> exit = CompletableFuture.supplyAsync(() -> exitNanos(process), READERS);
    MemorySampler footprint = new MemorySampler(process.pid());
    long look = FIRST_LOOK_NANOS;
    while (!process.waitFor(
            Math.min(look, timeNanos - (System.nanoTime() - start)), TimeUnit.NANOSECONDS)
        && System.nanoTime() - start < timeNanos
        && footprint.peakBytes() <= memoryBytes) {
      footprint.sample();
      look = nextLook(look, System.nanoTime() - start, memoryBytes - footprint.peakBytes());
    }
    boolean cutOff = process.isAlive();
    ChildProcesses.end(process);
    exitValue = process.exitValue();
    if (exitValue == KILLED_BY_CTRL_C) {
      Thread.sleep(1000); // Ctrl-C ends the worker too, and must not be recorded as a crash.
    }
    stopCause =
        footprint.peakBytes() > memoryBytes
            ? StopCause.MEMORY
            : cutOff ? StopCause.TIME : StopCause.DONE;
    cost =
        new Cost(
            Double.NaN,
            (double) (exit.join() - start) / 1e6,
            ChildProcesses.cpuMs() - cpuBefore,
            Double.NaN,
            footprint.peakMb());
    try {
      output = out.get(2, TimeUnit.SECONDS);
      errors = err.get(2, TimeUnit.SECONDS);
    } catch (ExecutionException | TimeoutException e) {
      throw new IOException("its output could not be read to the end", e);
    }
  }

  /** Looks grow rarer as a run goes on, as far as its memory cannot pass the limit meanwhile. */
  private static long nextLook(long last, long elapsedNanos, long bytesLeft) {
    long relaxed =
        Math.min(Math.min(elapsedNanos / 3, LONGEST_LOOK_NANOS), bytesLeft / BYTES_A_NANOSECOND);
    return bytesLeft < 0 ? 0 : Math.min(2 * last, Math.max(WARY_LOOK_NANOS, relaxed));
  }

  private static long exitNanos(Process process) {
    try {
      process.waitFor();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
    return System.nanoTime();
  }

  private static byte[] capped(Process process) throws IOException {
    try (InputStream stream = process.getInputStream()) {
      byte[] bytes = stream.readNBytes(MOST_OUTPUT_BYTES + 1);
      if (bytes.length > MOST_OUTPUT_BYTES) {
        process.toHandle().destroyForcibly();
      }
      return bytes;
    }
  }

  private static String ends(InputStream stream) throws IOException {
    try (stream) {
      String head = new String(stream.readNBytes(ERROR_BYTES_KEPT), UTF_8);
      byte[] older = {};
      byte[] newer = {};
      boolean cut = false;
      for (byte[] next = stream.readNBytes(ERROR_BYTES_KEPT);
          next.length > 0;
          next = stream.readNBytes(ERROR_BYTES_KEPT)) {
        cut = older.length > 0;
        older = newer;
        newer = next;
      }
      return head + (cut ? "\n[...]\n" : "") + new String(older, UTF_8) + new String(newer, UTF_8);
    }
  }
}
