package dev.gauntlet.search.path;

import dev.gauntlet.api.Budget;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** The table behind BFS and A*, with states of one long. An operation is one state. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@OperationsPerInvocation(StateTableBenchmark.STATES)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 5, time = 1)
@Fork(
    value = 1,
    jvmArgs = {
      "-XX:+IgnoreUnrecognizedVMOptions",
      "-XX:+UseSerialGC",
      "-XX:+UseTransparentHugePages",
      "-Xms1g",
      "-Xmx1g"
    })
public class StateTableBenchmark {
  static final int STATES = 1_000_000;

  private final long[] words = new Random(1).longs(STATES).toArray();
  private final long[] state = new long[1];
  private final StateTable full = filled();

  /** Enters new states into a table that starts empty, and so pays for its growth. */
  @Benchmark
  public int intern() {
    return filled().size();
  }

  /** Looks up states that the table holds. */
  @Benchmark
  public long find() {
    long idSum = 0;
    for (long word : words) {
      state[0] = word;
      idSum += full.find(state);
    }
    return idSum;
  }

  private StateTable filled() {
    StateTable table = new StateTable(state.length, new Budget(Budget.UNLIMITED, Budget.UNLIMITED));
    for (long word : words) {
      state[0] = word;
      table.intern(state);
    }
    return table;
  }
}
