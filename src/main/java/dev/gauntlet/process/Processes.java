package dev.gauntlet.process;

import java.util.List;
import java.util.concurrent.TimeUnit;

/** Ends and awaits the processes that the harness starts directly, without a supervisor. */
public final class Processes {
  private Processes() {}

  /** Kills a process and its descendants, and waits until its memory is free. */
  public static void kill(Process process) {
    if (process.isAlive()) {
      List<ProcessHandle> descendants = process.descendants().toList();
      process.toHandle().destroyForcibly();
      descendants.forEach(ProcessHandle::destroyForcibly);
      awaitExit(process, 5);
    }
  }

  /** Returns whether the process has ended within the time. */
  static boolean awaitExit(Process process, int seconds) {
    try {
      return process.waitFor(seconds, TimeUnit.SECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      return false;
    }
  }
}
