package dev.gauntlet.worker;

import dev.gauntlet.api.Budget;
import dev.gauntlet.worker.protocol.Task;
import java.lang.management.CompilationMXBean;
import java.lang.management.ManagementFactory;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;

/**
 * Decides how long a solver runs on stand-ins. Every solver gets 0.2 s. A solver that has many
 * instances to solve, and whose runs are likely to be short, continues until the JIT compiler has
 * nothing left to do.
 */
final class WarmUp {
  private static final long RUN_NANOS = 10_000_000;
  private static final long MIN_NANOS = 200_000_000;
  private static final long MAX_NANOS = 1_500_000_000;
  private static final long NANOS_PER_INSTANCE = 2_000_000;
  private static final long COMPILER_QUIET_NANOS = 250_000_000;

  private final @Nullable CompilationMXBean compiler = ManagementFactory.getCompilationMXBean();
  private final long start = System.nanoTime();
  private final long allowedNanos;
  private long compilingMs;
  private long lastCompiled;

  WarmUp(int instances) {
    allowedNanos = Math.min(instances * NANOS_PER_INSTANCE, MAX_NANOS);
  }

  /**
   * Makes the task of a warm-up run. The round is 0, so the random numbers differ from those of
   * every real run.
   */
  static Task task(int seed) {
    Task.Allowance allowance = new Task.Allowance(RUN_NANOS, RUN_NANOS, Budget.UNLIMITED);
    return new Task.Solve(0, 1, seed, 0, allowance, OptionalDouble.empty(), OptionalDouble.empty());
  }

  boolean goesOn() {
    long elapsed = System.nanoTime() - start;
    if (compiler != null && compiler.getTotalCompilationTime() > compilingMs) {
      compilingMs = compiler.getTotalCompilationTime();
      lastCompiled = elapsed;
    }
    return elapsed < MIN_NANOS
        || elapsed < Math.min(allowedNanos, lastCompiled + COMPILER_QUIET_NANOS);
  }
}
