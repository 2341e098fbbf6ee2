package dev.gauntlet.worker;

import com.sun.jna.Native;
import com.sun.jna.Platform;
import com.sun.jna.Pointer;
import java.io.IOException;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * The processes that this worker has started, and all that they have. On Linux the worker adopts
 * their orphans, so none can slip away; elsewhere it finds those whose parents still live.
 */
final class Family {
  private static final int PR_SET_CHILD_SUBREAPER = 36;
  private static final int WNOHANG = 1;

  private static volatile boolean exists;
  private static boolean adopts;

  private Family() {}

  /** The C library's calls. */
  private static final class C {
    static {
      Native.register(Platform.C_LIBRARY_NAME);
    }

    static native int prctl(int option, long value, long third, long fourth, long fifth);

    static native int waitpid(int pid, @Nullable Pointer status, int options);
  }

  /** Prepares to start processes. */
  static synchronized void found() {
    exists = true;
    try {
      adopts = Platform.isLinux() && C.prctl(PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0) == 0;
    } catch (LinkageError e) {
      System.err.println("Orphans of the program cannot be tracked: " + e);
    }
  }

  /** Starts a process, unless the worker is ending. */
  static synchronized Process start(ProcessBuilder builder) throws IOException {
    return builder.start();
  }

  /** Kills a process and all that stems from it, and waits until they are gone. */
  static void end(Process process) throws InterruptedException {
    if (!adopts) {
      process.descendants().forEach(ProcessHandle::destroyForcibly);
    }
    process.toHandle().destroyForcibly();
    process.waitFor();
    sweep();
  }

  /** Each death hands the worker that process's children, so this goes on until it has none. */
  private static void sweep() {
    while (adopts) {
      int reaped = C.waitpid(-1, null, WNOHANG);
      if (reaped < 0) {
        return;
      }
      if (reaped == 0) {
        ProcessHandle.current().descendants().forEach(ProcessHandle::destroyForcibly);
        LockSupport.parkNanos(200_000);
      }
    }
  }

  /** Ends the worker, and leaves no process behind. */
  static synchronized void halt() {
    try {
      if (exists) {
        ProcessHandle.current().descendants().forEach(ProcessHandle::destroyForcibly);
        sweep();
      }
    } finally {
      Runtime.getRuntime().halt(0);
    }
  }
}
