package dev.gauntlet.runner;

import dev.gauntlet.api.InputException;
import dev.gauntlet.runner.workers.ParallelJobs;
import java.io.IOException;
import java.io.PrintWriter;

/** Handles the signals that tell the process to end, such as Ctrl-C. */
public final class Interruption {
  private Interruption() {}

  /**
   * Does some work. If a signal ends the process meanwhile, a shutdown hook runs {@code onSignal}.
   */
  public static void guard(ParallelJobs.Work work, ParallelJobs.Work onSignal, PrintWriter err)
      throws IOException, InterruptedException {
    Thread hook =
        new Thread(
            () -> {
              try {
                onSignal.run();
              } catch (IOException | InterruptedException | InputException e) {
                err.println("gauntlet: " + e.getMessage());
              }
            });
    Runtime.getRuntime().addShutdownHook(hook);
    try {
      work.run();
    } finally {
      withdraw(hook);
    }
  }

  private static void withdraw(Thread hook) throws InterruptedException {
    try {
      Runtime.getRuntime().removeShutdownHook(hook);
    } catch (IllegalStateException shuttingDown) {
      Thread.sleep(Long.MAX_VALUE); // The JVM ends when the hook has finished.
    }
  }

  /**
   * Makes the hang-up signal (SIGHUP) of a closed terminal end the process at once, with no
   * shutdown hook. Java offers this only through the unsupported class {@code sun.misc.Signal}.
   * Where that class is missing, a hang-up is handled like Ctrl-C.
   */
  public static void exceptHangUp() {
    try {
      Class<?> signal = Class.forName("sun.misc.Signal");
      Class<?> handler = Class.forName("sun.misc.SignalHandler");
      signal
          .getMethod("handle", signal, handler)
          .invoke(
              null,
              signal.getConstructor(String.class).newInstance("HUP"),
              handler.getField("SIG_DFL").get(null));
    } catch (ReflectiveOperationException e) {
      // A hang-up then cancels the job, which loses only the runs in progress.
    }
  }
}
