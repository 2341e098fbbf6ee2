package dev.gauntlet.microbench;

import dev.gauntlet.experiment.Batch;
import dev.gauntlet.experiment.Contender;
import dev.gauntlet.plugin.Registry;
import dev.gauntlet.process.Commands;
import dev.gauntlet.text.Names;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.infra.Blackhole;

/**
 * The solver and the instances that the user has chosen. An operation is one node: {@link
 * Microbench} counts the nodes of a pass first, and tells JMH that number.
 */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 5, time = 1)
@Fork(
    value = 1,
    jvmArgs = {"-XX:+UseSerialGC", "--add-modules=jdk.incubator.vector"})
public class ChosenSolverBenchmark {
  static final String FLAGS = "flags";
  static final String SOLVER = "solver";

  /** The {@link SolverFlags}, as a command line. */
  @Param("")
  public String flags = "";

  /** The label of one of their solvers. */
  @Param("")
  public String solver = "";

  private Consumer<Blackhole> pass = outcomes -> {};

  /** Reads the instances and sets the solver up. */
  @Setup
  public void prepare(BenchmarkParams params) {
    Registry registry = new Registry();
    Batch batch = SolverFlags.among(Commands.split(flags)).batch(registry);
    SolverPass prepared =
        new SolverPass(
            batch, Names.find(SOLVER, solver, batch.contenders(), Contender::label), registry);
    pass = outcomes -> prepared.runExpecting(params.getOpsPerInvocation(), outcomes);
  }

  @Benchmark
  public void run(Blackhole outcomes) {
    pass.accept(outcomes);
  }
}
