package dev.gauntlet.plugin;

import java.util.stream.Stream;

/**
 * Reports a plug-in that calls {@code System.exit}, which would otherwise end the harness as a
 * success.
 */
final class ExitGuard {
  private static final int BAD_INPUT = 2;

  private ExitGuard() {}

  /** Runs the loading of plug-ins. An exit meanwhile is explained, and counts as bad input. */
  static void around(Runnable loading) {
    Thread loader = Thread.currentThread();
    Thread hook = new Thread(() -> explain(loader));
    Runtime.getRuntime().addShutdownHook(hook);
    try {
      loading.run();
    } finally {
      Runtime.getRuntime().removeShutdownHook(hook);
    }
  }

  /** A signal runs the hook too, but not from within the loader. */
  private static void explain(Thread loader) {
    if (Stream.of(loader.getStackTrace())
        .anyMatch(frame -> frame.getClassName().equals("java.lang.Shutdown"))) {
      System.err.println("gauntlet: a plug-in called System.exit while it was being loaded");
      Runtime.getRuntime().halt(BAD_INPUT);
    }
  }
}
