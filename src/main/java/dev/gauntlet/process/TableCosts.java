package dev.gauntlet.process;

import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;

/**
 * What it cost to build the tables that this process's solver shares between its runs. A table that
 * was read from the cache counts with the time that its building took, so the cache hides nothing.
 */
public final class TableCosts {
  /** The metric for the time, on the first run of each worker. */
  public static final String MS = "tables_ms";

  /** The metric for the size. */
  public static final String MB = "tables_mb";

  private static final Map<Object, Cost> BY_TABLE = new HashMap<>();

  private record Cost(long nanos, long bytes) {}

  private TableCosts() {}

  /** Records a table. The same key counts once, however often its table is obtained. */
  public static synchronized void record(Object key, long nanos, long bytes) {
    BY_TABLE.put(key, new Cost(nanos, bytes));
  }

  /** The two metrics of all tables so far; none if there are no tables. */
  public static synchronized Map<String, Double> metrics() {
    Map<String, Double> metrics = new TreeMap<>();
    for (Cost cost : BY_TABLE.values()) {
      metrics.merge(MS, Math.rint((double) cost.nanos / 1e6), Double::sum);
      metrics.merge(MB, (double) cost.bytes / (1 << 20), Double::sum);
    }
    return metrics;
  }
}
