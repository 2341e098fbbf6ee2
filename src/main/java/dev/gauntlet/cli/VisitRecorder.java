package dev.gauntlet.cli;

import dev.gauntlet.api.Budget;
import dev.gauntlet.api.Options;
import dev.gauntlet.api.Solver;
import dev.gauntlet.api.WatchedRun;
import dev.gauntlet.capability.Capabilities;
import dev.gauntlet.experiment.SolverDefinition;
import dev.gauntlet.plugin.Registry;
import dev.gauntlet.problems.InstanceSet;
import dev.gauntlet.process.ProcessResult;
import dev.gauntlet.process.ProcessSpec;
import dev.gauntlet.process.Supervisor;
import dev.gauntlet.results.RunRow;
import dev.gauntlet.results.folder.Manifest;
import dev.gauntlet.results.folder.ResultsFolder;
import dev.gauntlet.text.ClassPath;
import dev.gauntlet.worker.protocol.Task;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.concurrent.TimeUnit;
import java.util.function.IntConsumer;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;

/**
 * Runs a Java solver again to learn which states it visits. The solver runs in a JVM of its own,
 * which is killed if the solver ignores its budget. An outside program is never run again.
 */
public final class VisitRecorder {
  private static final long MAX_SOLVING_NANOS = TimeUnit.SECONDS.toNanos(10);
  private static final long MAX_SET_UP_NANOS = TimeUnit.SECONDS.toNanos(20);

  private VisitRecorder() {}

  /** The states that a run visits, unless its solver fails or has to be killed. */
  static Optional<BitSet> record(ResultsFolder folder, RunRow run, Registry registry)
      throws IOException {
    return record(folder, run, registry, MAX_SET_UP_NANOS + MAX_SOLVING_NANOS);
  }

  static Optional<BitSet> record(
      ResultsFolder folder, RunRow run, Registry registry, long killAfterNanos) throws IOException {
    List<String> command =
        new ArrayList<>(
            List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xlog:disable",
                "-cp",
                ClassPath.text(),
                VisitRecorder.class.getName(),
                folder.path().toString(),
                run.id()));
    registry.jars().forEach(jar -> command.add(jar.toString()));
    try (Supervisor supervisor = Supervisor.borrow()) {
      ProcessResult result =
          supervisor.run(ProcessSpec.of(command, Path.of("")).withTimeLimit(killAfterNanos));
      return result.succeeded() ? Optional.of(BitSet.valueOf(result.output())) : Optional.empty();
    }
  }

  /**
   * Writes the visited states to standard output, in the format of {@link BitSet#toByteArray}: bit
   * i is set if state i was visited. The arguments are a results folder, a run's id and the
   * plug-ins' jars.
   */
  public static void main(String[] arguments) {
    PrintStream out = System.out;
    System.setOut(System.err);
    Registry registry = new Registry();
    registry.use(Stream.of(arguments).skip(2).map(Path::of).toList());
    ResultsFolder folder = ResultsFolder.read(Path.of(arguments[0]));
    RunRow run =
        folder.runs().stream()
            .filter(row -> row.id().equals(arguments[1]))
            .findFirst()
            .orElseThrow();
    Manifest.SetEntry entry =
        folder.manifest().sets().stream()
            .filter(set -> run.key().instance().isIn(set.source()))
            .findFirst()
            .orElseThrow();
    out.writeBytes(
        solve(
                folder.load(entry.source(), registry),
                run,
                entry.definition(run.key().solver()),
                registry)
            .toByteArray());
    out.flush();
    System.exit(0); // The solver may have left threads running.
  }

  private static <I> BitSet solve(
      InstanceSet<I> set, RunRow run, SolverDefinition definition, Registry registry) {
    Solver<I, ?> solver = registry.solver(set.domain(), definition.solverName().orElseThrow());
    Options options = definition.options();
    I instance = set.instance(run.key().instance().number());
    set.domain().standIn(instance).ifPresent(standIn -> solver.prepare(standIn, options));
    long nodes =
        run.result().hasAnswer() || Double.isNaN(run.cost().nodes())
            ? Budget.UNLIMITED
            : (long) run.cost().nodes();
    BitSet visited = new BitSet();
    solver.solve(
        Capabilities.of(set.domain()).forSolver(instance),
        new RecordedRun(
            options,
            new Budget(MAX_SOLVING_NANOS, nodes),
            Task.random(run.key().seed(), run.key().round()),
            OptionalDouble.empty(),
            visited::set));
    return visited;
  }

  private record RecordedRun(
      Options options,
      Budget budget,
      RandomGenerator random,
      OptionalDouble bestSoFar,
      IntConsumer visitor)
      implements WatchedRun {
    @Override
    public void improved(double score) {}

    @Override
    public void metric(String name, double value) {}
  }
}
