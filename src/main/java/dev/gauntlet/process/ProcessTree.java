package dev.gauntlet.process;

import com.sun.jna.Native;
import com.sun.jna.Platform;
import com.sun.jna.Pointer;
import dev.gauntlet.api.Budget;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Collection;
import java.util.concurrent.locks.LockSupport;
import org.apache.commons.io.FileUtils;
import org.jspecify.annotations.Nullable;

/**
 * The processes that a supervisor has started, and their descendants. On Linux the supervisor is a
 * subreaper: it adopts each descendant whose parent has ended, so no process can escape. On other
 * systems the supervisor finds only the processes whose parents are still alive.
 */
final class ProcessTree {
  private static final int PR_SET_CHILD_SUBREAPER = 36;
  private static final int WNOHANG = 1;
  private static final int RUSAGE_CHILDREN = -1;
  private static final int RUSAGE_LONGS = 18;
  private static final int RLIMIT_STACK = 3;
  private static final int MS_PER_TICK = 10;

  /** The index of {@code cutime} in /proc/PID/stat, counted from the field after the name. */
  private static final int CHILD_TIME_FIELD = 13;

  /**
   * The soft and the hard limit on the stack size that the supervisor inherited from the user. Both
   * numbers are unsigned.
   */
  private static final long[] STACK_LIMITS = new long[2];

  private static volatile boolean adopts;
  private static volatile boolean isShutDown;

  private ProcessTree() {}

  /** The calls of the C library. */
  private static final class C {
    static {
      Native.register(Platform.C_LIBRARY_NAME);
    }

    static native int prctl(int option, long value, long third, long fourth, long fifth);

    static native int getrusage(int who, long[] usage);

    static native int clock_getcpuclockid(int pid, int[] clock);

    static native int clock_gettime(int clock, long[] time);

    static native int getrlimit(int resource, long[] limits);

    static native int setrlimit(int resource, long[] limits);

    static native int waitpid(int pid, @Nullable Pointer status, int options);
  }

  static void adoptOrphans() {
    try {
      adopts =
          Platform.isLinux()
              && Platform.is64Bit()
              && C.prctl(PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0) == 0
              && C.getrlimit(RLIMIT_STACK, STACK_LIMITS) == 0;
    } catch (LinkageError e) {
      adopts = false; // Without the native library, Linux is treated like any other system.
    }
  }

  /** The CPU time of all processes that have ended, or NaN if it is unknown. */
  static double cpuMs() {
    long[] usage = new long[RUSAGE_LONGS];
    return adopts && C.getrusage(RUSAGE_CHILDREN, usage) == 0
        ? (double) (usage[0] + usage[2]) * 1e3 + (double) (usage[1] + usage[3]) / 1e3
        : Double.NaN;
  }

  /** The CPU time of some live processes and of the children that they have waited for. */
  static double liveCpuMs(Collection<Long> processes) {
    return adopts ? processes.stream().mapToDouble(ProcessTree::liveCpuMs).sum() : Double.NaN;
  }

  private static double liveCpuMs(long process) {
    String stat = MemorySampler.read(Path.of("/proc/" + process + "/stat"));
    int[] clock = new int[1];
    long[] time = new long[2];
    if (stat.isEmpty()
        || C.clock_getcpuclockid((int) process, clock) != 0
        || C.clock_gettime(clock[0], time) != 0) {
      return 0;
    }
    String[] fields = stat.substring(stat.lastIndexOf(')') + 2).split(" ", -1);
    long childTicks =
        Long.parseLong(fields[CHILD_TIME_FIELD]) + Long.parseLong(fields[CHILD_TIME_FIELD + 1]);
    return (double) (time[0] * 1000 + childTicks * MS_PER_TICK) + (double) time[1] / 1e6;
  }

  /**
   * Starts a process, unless the supervisor is ending. The stack of the process may grow as large
   * as its memory limit.
   */
  static synchronized Process start(ProcessBuilder builder, long memoryBytes) throws IOException {
    if (isShutDown) {
      throw new IOException("the supervisor is ending");
    }
    if (adopts) {
      long soft = STACK_LIMITS[0];
      long hard = STACK_LIMITS[1];
      if (memoryBytes != Budget.UNLIMITED && Long.compareUnsigned(memoryBytes, soft) > 0) {
        soft = Long.compareUnsigned(memoryBytes, hard) < 0 ? memoryBytes : hard;
      }
      C.setrlimit(RLIMIT_STACK, new long[] {soft, hard});
    }
    return builder.start();
  }

  /** Kills a process and its descendants, and waits until they are gone. */
  static void kill(Process process) throws InterruptedException {
    if (!adopts) {
      process.descendants().forEach(ProcessHandle::destroyForcibly);
    }
    process.toHandle().destroyForcibly();
    process.waitFor();
    killOrphans();
  }

  /**
   * Kills and reaps the supervisor's children until none is left. The loop is needed because the
   * supervisor adopts the children of each process that dies.
   */
  private static void killOrphans() {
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

  /** Kills all processes, deletes the supervisor's folder, and starts no further process. */
  static synchronized void shutDown(Path home) {
    isShutDown = true;
    ProcessHandle.current().descendants().forEach(ProcessHandle::destroyForcibly);
    killOrphans();
    FileUtils.deleteQuietly(home.toFile());
  }

  static boolean isShutDown() {
    return isShutDown;
  }
}
