package dev.gauntlet.worker;

import com.sun.jna.Native;
import com.sun.jna.Platform;
import com.sun.jna.Pointer;
import dev.gauntlet.text.TempFolder;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * The processes that this worker has started, and all that they have. On Linux the worker adopts
 * their orphans, so none can slip away; elsewhere it finds those whose parents still live.
 */
final class ChildProcesses {
  private static final int PR_SET_CHILD_SUBREAPER = 36;
  private static final int WNOHANG = 1;

  private static final int RUSAGE_CHILDREN = -1;
  private static final int RUSAGE_LONGS = 18;

  private static @Nullable TempFolder home;
  private static volatile boolean exists;
  private static boolean adopts;

  private ChildProcesses() {}

  /** The C library's calls. */
  private static final class C {
    static {
      Native.register(Platform.C_LIBRARY_NAME);
    }

    static native int prctl(int option, long value, long third, long fourth, long fifth);

    static native int getrusage(int who, long[] usage);

    static native int waitpid(int pid, @Nullable Pointer status, int options);
  }

  /** Prepares to start processes. */
  static synchronized void found() {
    exists = true;
    Runtime.getRuntime().addShutdownHook(new Thread(ChildProcesses::halt));
    try {
      adopts = Platform.isLinux() && C.prctl(PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0) == 0;
    } catch (LinkageError e) {
      System.err.println("Orphans of the program cannot be tracked: " + e);
    }
  }

  /** A folder that is deleted when the worker ends. */
  static synchronized Path home() throws IOException {
    if (home == null) {
      home = new TempFolder();
    }
    return home.path();
  }

  /** The CPU time of all processes that have ended; NaN if it cannot be had. */
  static double cpuMs() {
    long[] usage = new long[RUSAGE_LONGS];
    return adopts && C.getrusage(RUSAGE_CHILDREN, usage) == 0
        ? (double) (usage[0] + usage[2]) * 1e3 + (double) (usage[1] + usage[3]) / 1e3
        : Double.NaN;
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
      if (home != null) {
        home.close();
      }
    } finally {
      Runtime.getRuntime().halt(0);
    }
  }
}
