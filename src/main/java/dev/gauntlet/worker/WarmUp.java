package dev.gauntlet.worker;

import java.lang.management.CompilationMXBean;
import java.lang.management.ManagementFactory;
import org.jspecify.annotations.Nullable;

/**
 * How long a solver practises on stand-ins. Every solver gets a moment. One with many instances
 * ahead, whose runs are likely to be short, goes on until the JIT has nothing left to compile.
 */
final class WarmUp {
  /** The time limit of each practice run. */
  static final long RUN_NANOS = 10_000_000;

  private static final long SHORTEST_NANOS = 200_000_000;
  private static final long LONGEST_NANOS = 1_500_000_000;
  private static final long NANOS_AN_INSTANCE = 2_000_000;
  private static final long QUIET_NANOS = 250_000_000;

  private final @Nullable CompilationMXBean compiler = ManagementFactory.getCompilationMXBean();
  private final long start = System.nanoTime();
  private final long allowedNanos;
  private long compilingMs;
  private long lastCompiled;

  WarmUp(int instances) {
    allowedNanos = Math.min(instances * NANOS_AN_INSTANCE, LONGEST_NANOS);
  }

  boolean goesOn() {
    long elapsed = System.nanoTime() - start;
    if (compiler != null && compiler.getTotalCompilationTime() > compilingMs) {
      compilingMs = compiler.getTotalCompilationTime();
      lastCompiled = elapsed;
    }
    return elapsed < SHORTEST_NANOS || elapsed < Math.min(allowedNanos, lastCompiled + QUIET_NANOS);
  }
}
