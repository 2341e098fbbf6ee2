package dev.gauntlet.domain.uttt;

import dev.gauntlet.api.Budget;
import dev.gauntlet.api.uttt.UtttPosition;
import dev.gauntlet.domain.uttt.network.Network;
import dev.gauntlet.domain.uttt.network.NetworkPosition;
import dev.gauntlet.search.game.AlphaBeta;
import dev.gauntlet.search.game.GameSearches;
import dev.gauntlet.search.game.MoveChoice;
import dev.gauntlet.search.game.TranspositionTable;
import java.util.SplittableRandom;
import java.util.concurrent.TimeUnit;
import java.util.random.RandomGenerator;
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

/** The game searches from the empty grid. An operation is one playout, or one node. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 5, time = 1)
@Fork(value = 1, jvmArgs = "-XX:+UseSerialGC")
public class UtttBenchmark {
  private static final int NODES = 500_000;

  private final NetworkPosition game =
      new NetworkPosition(UtttPosition.start(true), Network.bundled());
  private final TranspositionTable table = new TranspositionTable(GameSearches.TABLE_BITS);
  private final RandomGenerator random = new SplittableRandom(1);

  /** A random game. */
  @Benchmark
  public int playout() {
    return game.playOut(random.nextLong());
  }

  /** The search of {@code strongest}. */
  @Benchmark
  @OperationsPerInvocation(NODES)
  public MoveChoice alphaBeta() {
    table.clear();
    return new AlphaBeta(game, new Budget(Budget.UNLIMITED, NODES), table, true, true)
        .search(AlphaBeta.MAX_DEPTH, random);
  }
}
