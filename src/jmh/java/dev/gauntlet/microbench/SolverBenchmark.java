package dev.gauntlet.microbench;

import dev.gauntlet.experiment.Batch;
import dev.gauntlet.plugin.Registry;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.infra.Blackhole;

/**
 * Whole runs of the solvers whose loops have no benchmark of their own, on the first instance of a
 * bundled set. An operation is one node, and bears its share of what a run allocates once.
 */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@OperationsPerInvocation(SolverBenchmark.NODES)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 5, time = 1)
@Fork(
    value = 1,
    jvmArgs = {"-XX:+UseSerialGC", "--add-modules=jdk.incubator.vector"})
public class SolverBenchmark {
  static final int NODES = 20_000_000;

  /** A set and a solver. */
  @Param({
    "qubo/dense exact",
    "qubo/max-cut tabu",
    "qubo/max-cut tempering",
    "qubo/max-cut sqa",
    "qubo/max-cut memetic",
    "uttt/openings mcts"
  })
  public String work = "";

  private Consumer<Blackhole> pass = outcomes -> {};

  /** Reads the set and sets the solver up. */
  @Setup
  public void prepare() {
    List<String> words = List.of(work.split(" ", -1));
    Registry registry = new Registry();
    Batch batch =
        SolverFlags.among(
                List.of(
                    "--problems",
                    words.get(0),
                    "--only",
                    "1",
                    "--solver",
                    words.get(1),
                    "--node-limit",
                    Integer.toString(NODES)))
            .batch(registry);
    SolverPass prepared = new SolverPass(batch, batch.contenders().get(0), registry);
    pass = outcomes -> prepared.runExpecting(NODES, outcomes);
  }

  @Benchmark
  public void run(Blackhole outcomes) {
    pass.accept(outcomes);
  }
}
