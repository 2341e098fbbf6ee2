package dev.gauntlet.process;

import java.io.Closeable;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the effects of an interrupt out of the results. Ctrl-C, or a scheduler that ends a job,
 * signals all processes at once. A program may then die or answer before the harness has handled
 * the signal, and such a run must not be stored.
 *
 * <p>An idle {@code cat} process detects the signal. That process is older than every program, so
 * it gets the signal first and dies at once. As long as {@code cat} still echoes its input, no
 * signal has been sent.
 */
public final class Signals implements Closeable {
  private static final long SHUTDOWN_WAIT_MILLIS = 1000;

  private @Nullable Process witness = startWitness();

  private static @Nullable Process startWitness() {
    try {
      return new ProcessBuilder("cat", "-u").redirectError(ProcessBuilder.Redirect.DISCARD).start();
    } catch (IOException e) {
      return null; // Windows has no cat. There an interrupt is known by the exit value of a JVM.
    }
  }

  /**
   * Waits for the harness to shut down if a signal has been sent. Call this method before storing
   * results.
   */
  public synchronized void holdIfInterrupted() {
    if (witness != null && !echoes(witness)) {
      awaitShutdown();
      close();
      Process next = startWitness();
      witness = next != null && echoes(next) ? next : null;
    }
  }

  private static boolean echoes(Process cat) {
    try {
      cat.getOutputStream().write('\n');
      cat.getOutputStream().flush();
      return cat.getInputStream().read() >= 0;
    } catch (IOException e) {
      return false;
    }
  }

  /** Waits long enough for the harness to close its results, if it has been signalled too. */
  static void awaitShutdown() {
    try {
      Thread.sleep(SHUTDOWN_WAIT_MILLIS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  @Override
  public synchronized void close() {
    if (witness != null) {
      witness.destroy();
      witness = null;
    }
  }
}
