package dev.gauntlet.worker;

import dev.gauntlet.results.Cost;
import dev.gauntlet.results.CostColumn;
import java.lang.management.ManagementFactory;
import java.lang.management.MemoryPoolMXBean;
import java.lang.management.MemoryType;
import java.util.List;

/**
 * Measures the CPU time and memory of runs on one thread.
 *
 * <p>A reused JVM cannot give an exact peak. The result is the smaller of two upper bounds. The
 * first is the memory that survived the last full collection plus all that the run allocated. The
 * second is the sum of the peaks of the heap's pools.
 */
final class CostMeter {
  private static final double MEGABYTE = 1 << 20;

  private final com.sun.management.ThreadMXBean threads =
      (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
  private final List<MemoryPoolMXBean> pools =
      ManagementFactory.getMemoryPoolMXBeans().stream()
          .filter(pool -> pool.getType() == MemoryType.HEAP)
          .toList();
  private final long youngBytes;
  private long retained;
  private long allocatedAtStart;
  private long cpuAtStart;

  CostMeter() {
    youngBytes =
        pools.stream()
            .mapToLong(pool -> pool.getUsage().getMax())
            .sorted()
            .limit(pools.size() - 1L)
            .sum();
  }

  void start() {
    pools.forEach(MemoryPoolMXBean::resetPeakUsage);
    allocatedAtStart = threads.getCurrentThreadAllocatedBytes();
    cpuAtStart = threads.getCurrentThreadCpuTime();
  }

  Cost stop(long nodes, long wallNanos) {
    long cpuNanos = threads.getCurrentThreadCpuTime() - cpuAtStart;
    long allocated = threads.getCurrentThreadAllocatedBytes() - allocatedAtStart;
    long poolPeaks = 0;
    for (MemoryPoolMXBean pool : pools) {
      poolPeaks += pool.getPeakUsage().getUsed();
    }
    double peak = (double) Math.min(retained + allocated, poolPeaks);
    return Cost.UNKNOWN
        .with(CostColumn.NODES, (double) nodes)
        .with(CostColumn.WALL_MS, (double) wallNanos / 1e6)
        .with(CostColumn.CPU_MS, (double) cpuNanos / 1e6)
        .with(CostColumn.PEAK_MB, peak / MEGABYTE);
  }

  /**
   * Collects the garbage of runs that allocated much memory, so that no later run is paused to
   * collect it.
   */
  void collectAfterHeavyRun() {
    if (used() > retained + youngBytes + Runtime.getRuntime().maxMemory() / 32) {
      collect();
    }
  }

  void collect() {
    System.gc();
    retained = used();
  }

  private static long used() {
    return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
  }
}
