package dev.gauntlet.microbench;

import dev.gauntlet.api.Budget;
import dev.gauntlet.api.Options;
import dev.gauntlet.api.Outcome;
import dev.gauntlet.api.Run;
import dev.gauntlet.api.Solver;
import dev.gauntlet.capability.Capabilities;
import dev.gauntlet.experiment.Batch;
import dev.gauntlet.experiment.Contender;
import dev.gauntlet.plugin.Registry;
import dev.gauntlet.problems.Instance;
import dev.gauntlet.problems.InstanceSet;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.random.RandomGenerator;
import org.openjdk.jmh.infra.Blackhole;

/**
 * One run of a solver on each instance of a batch, with the seed 1. Under a node limit, every pass
 * does the same work.
 */
final class SolverPass {
  private final Contender.JavaSolver contender;
  private final List<Function<Run, Outcome<?>>> runs = new ArrayList<>();

  /** Finds the solver, and has it build its tables from the stand-ins, as a worker does. */
  SolverPass(Batch batch, Contender contender, Registry registry) {
    this.contender = (Contender.JavaSolver) contender;
    batch.sets().forEach(set -> add(set, batch.instances(), registry));
  }

  private <I> void add(InstanceSet<I> set, List<Instance> picked, Registry registry) {
    Solver<I, ?> solver = registry.solver(set.domain(), contender.name());
    Capabilities<I> capabilities = Capabilities.of(set.domain());
    List<I> instances =
        picked.stream()
            .filter(each -> each.set().equals(set))
            .map(each -> set.instance(each.number()))
            .toList();
    instances.stream()
        .flatMap(instance -> set.domain().standIn(instance).stream())
        .map(capabilities::forSolver)
        .distinct()
        .forEach(standIn -> solver.prepare(standIn, contender.options()));
    instances.stream()
        .map(capabilities::forSolver)
        .forEach(instance -> runs.add(run -> solver.solve(instance, run)));
  }

  /** Does the runs, and returns their nodes. */
  long run(Consumer<Outcome<?>> outcomes) {
    long nodes = 0;
    for (Function<Run, Outcome<?>> run : runs) {
      Budget budget = new Budget(Budget.UNLIMITED, contender.limits().nodes());
      outcomes.accept(
          run.apply(
              new SilentRun(
                  contender.options(),
                  budget,
                  Run.of(contender.options(), budget, 1).random(),
                  OptionalDouble.empty())));
      nodes += budget.nodes();
    }
    return nodes;
  }

  /**
   * Does the runs of a benchmark. JMH divides by the expected nodes, so a pass that misses them by
   * over 1% fails the benchmark.
   */
  void runExpecting(long expectedNodes, Blackhole outcomes) {
    long nodes = run(outcomes::consume);
    if (Math.abs(nodes - expectedNodes) > expectedNodes / 100) {
      throw new IllegalStateException(
          "'%s' took %d nodes, not %d; under a node limit it must do the same work each time"
              .formatted(contender.label(), nodes, expectedNodes));
    }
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
