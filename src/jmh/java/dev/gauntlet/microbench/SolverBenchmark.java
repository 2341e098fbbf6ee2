package dev.gauntlet.microbench;

import dev.gauntlet.api.Budget;
import dev.gauntlet.api.Options;
import dev.gauntlet.api.Outcome;
import dev.gauntlet.api.Run;
import dev.gauntlet.api.Solver;
import dev.gauntlet.api.StopCause;
import dev.gauntlet.plugin.Registry;
import dev.gauntlet.problems.InstanceSet;
import dev.gauntlet.problems.SetLoader;
import dev.gauntlet.settings.Setting;
import dev.gauntlet.settings.SettingValue;
import dev.gauntlet.settings.Settings;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.SplittableRandom;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.random.RandomGenerator;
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

  private Function<Run, Outcome<?>> solver = run -> Outcome.none();

  /** Reads the set and finds the solver. */
  @Setup
  public void prepare() {
    List<String> words = List.of(work.split(" ", -1));
    Registry registry = new Registry();
    Settings settings =
        new Settings(
            Map.of(Setting.PROBLEMS, List.of(SettingValue.ofFlag(Setting.PROBLEMS, words.get(0)))));
    solver = onFirst(new SetLoader(registry).load(settings).get(0), words.get(1), registry);
  }

  private static <I> Function<Run, Outcome<?>> onFirst(
      InstanceSet<I> set, String name, Registry registry) {
    Solver<I, ?> found = registry.solver(set.domain(), name);
    return run -> found.solve(set.instance(1), run);
  }

  /** A run that ended early would seem fast, so it fails the benchmark. */
  @Benchmark
  public Outcome<?> run() {
    Budget budget = new Budget(Budget.UNLIMITED, NODES);
    Outcome<?> outcome =
        solver.apply(
            new SilentRun(
                Options.DEFAULTS, budget, new SplittableRandom(1), OptionalDouble.empty()));
    if (budget.stopCause() != StopCause.NODES) {
      throw new IllegalStateException("the run ended after " + budget.nodes() + " nodes");
    }
    return outcome;
  }

  private record SilentRun(
      Options options, Budget budget, RandomGenerator random, OptionalDouble bestSoFar)
      implements Run {
    @Override
    public void improved(double score) {}

    @Override
    public void metric(String name, double value) {}
  }
}
