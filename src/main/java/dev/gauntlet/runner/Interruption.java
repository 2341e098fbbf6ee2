package dev.gauntlet.runner;

import dev.gauntlet.api.InputException;
import java.io.IOException;
import java.io.PrintWriter;

/** What happens when a signal tells the process to end. */
public final class Interruption {
  private Interruption() {}

  /** A piece of work. */
  public interface Work {
    void run() throws IOException, InterruptedException;
  }

  /**
   * Does some work. If a signal ends the process meanwhile, the farewell is the last that happens.
   */
  public static void guard(Work work, Work farewell, PrintWriter err)
      throws IOException, InterruptedException {
    Thread hook =
        new Thread(
            () -> {
              try {
                farewell.run();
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
      Thread.sleep(Long.MAX_VALUE); // The hook has the last word.
    }
  }

  /**
   * From now on a closed terminal ends the process at once, with no farewell. Java has only an
   * unsupported class for this; where that is missing, a hang-up stays an interruption.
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
      // The job is then cancelled, which loses only the runs in flight.
    }
  }
}
