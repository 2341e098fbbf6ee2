package dev.gauntlet.worker;

import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ForkJoinWorkerThread;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;

/** Finds out whether a solver has left threads running, which would slow the runs that follow. */
final class LeakedThreads {
  /** A solver may keep this many threads, such as those of a pool, while they wait for work. */
  private static final int MAX_IDLE_THREADS = 256;

  private static final long SETTLE_NANOS = 10_000_000;

  private final Set<Thread> afterSetUp = Set.of(threadsOfGroup());

  /**
   * Whether the solver has busy threads that it started after its set-up, or very many idle ones.
   */
  boolean exist() {
    if (Thread.activeCount() <= afterSetUp.size() || !areTooBusy()) {
      return false;
    }
    LockSupport.parkNanos(SETTLE_NANOS); // A thread that is just finishing gets a moment to do so.
    return areTooBusy();
  }

  /**
   * Whether the threads are too busy. The threads of the JDK's common pool count as idle between
   * runs, whatever state they report.
   */
  private boolean areTooBusy() {
    List<Thread> added =
        Stream.of(threadsOfGroup())
            .filter(
                thread -> !afterSetUp.contains(thread) && !(thread instanceof ForkJoinWorkerThread))
            .toList();
    return added.size() > MAX_IDLE_THREADS
        || added.stream()
            .map(Thread::getState)
            .anyMatch(state -> state != Thread.State.WAITING && state != Thread.State.TERMINATED);
  }

  private static Thread[] threadsOfGroup() {
    Thread[] threads = new Thread[2 * Thread.activeCount() + 1];
    return Arrays.copyOf(threads, Thread.enumerate(threads));
  }
}
