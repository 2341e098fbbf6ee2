package dev.gauntlet.cli;

import dev.gauntlet.catalogue.Catalogue;
import dev.gauntlet.process.Supervisor;
import dev.gauntlet.results.folder.Manifest;
import org.apache.commons.io.function.IORunnable;

/**
 * Starts the slow parts of a short {@code run} on another core, while the main thread still reads
 * the flags and the problems. The run does not depend on them: whatever is not ready or has failed,
 * it does itself.
 */
final class HeadStart {
  private HeadStart() {}

  static void begin() {
    inBackground(() -> Supervisor.borrow().close());
    inBackground(
        () -> {
          new Catalogue().setNames();
          Manifest.loadMapper();
        });
  }

  private static void inBackground(IORunnable work) {
    Thread thread = new Thread(work.asRunnable(), "head start");
    thread.setDaemon(true);
    thread.setUncaughtExceptionHandler((failed, fault) -> {});
    thread.start();
  }
}
