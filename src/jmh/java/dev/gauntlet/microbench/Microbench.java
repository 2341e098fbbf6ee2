package dev.gauntlet.microbench;

import dev.gauntlet.api.InputException;
import dev.gauntlet.experiment.Batch;
import dev.gauntlet.experiment.Contender;
import dev.gauntlet.plugin.Registry;
import dev.gauntlet.process.Commands;
import dev.gauntlet.report.display.DisplayTable;
import dev.gauntlet.text.Numbers;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import org.openjdk.jmh.Main;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.results.format.ResultFormatFactory;
import org.openjdk.jmh.results.format.ResultFormatType;
import org.openjdk.jmh.runner.NoBenchmarksException;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.CommandLineOptionException;
import org.openjdk.jmh.runner.options.CommandLineOptions;
import org.openjdk.jmh.runner.options.Options;
import org.openjdk.jmh.runner.options.OptionsBuilder;

/** Runs JMH with its gc profiler, and writes a CSV and a chart into a new numbered folder. */
public final class Microbench {
  private static final int BAD_USAGE = 2;
  private static final int FAILED = 3;
  private static final String CHOSEN = ChosenSolverBenchmark.class.getSimpleName();

  private Microbench() {}

  /**
   * Takes the folder that holds all results, and then the user's arguments: {@link SolverFlags} and
   * those of JMH.
   */
  public static void main(String[] arguments) throws IOException {
    try {
      SolverFlags flags = SolverFlags.among(List.of(arguments).subList(1, arguments.length));
      String[] forJmh = flags.others().toArray(String[]::new);
      CommandLineOptions given = new CommandLineOptions(forJmh);
      if (given.shouldHelp()) {
        printSolverFlags();
      }
      if (onlyAsks(given)) {
        Main.main(forJmh);
      } else {
        write(
            flags.words().isEmpty() ? runBundled(given) : runChosen(flags, given),
            Path.of(arguments[0]));
      }
    } catch (InputException e) {
      exit(BAD_USAGE, String.valueOf(e.getMessage()));
    } catch (CommandLineOptionException e) {
      exit(BAD_USAGE, e.getMessage() + "; -h lists the options");
    } catch (NoBenchmarksException e) {
      exit(BAD_USAGE, "no benchmark matches; -l lists them");
    } catch (RunnerException e) {
      exit(FAILED, String.valueOf(e.getMessage()));
    }
  }

  private static void printSolverFlags() {
    System.out.printf(
        "These flags measure any solver, by default with --node-limit %s:%n",
        SolverFlags.DEFAULT_NODE_LIMIT);
    SolverFlags.SETTINGS.forEach(
        key ->
            System.out.printf("  --%s %s%n      %s%n", key, key.placeholder(), key.description()));
    System.out.println();
  }

  private static Collection<RunResult> runBundled(CommandLineOptions given) throws RunnerException {
    return new Runner(withGcProfiler(given).exclude(CHOSEN).build()).run();
  }

  /** Counts the nodes of all solvers before it measures any, so that a fault shows at once. */
  private static List<RunResult> runChosen(SolverFlags flags, CommandLineOptions given)
      throws RunnerException {
    if (!given.getIncludes().isEmpty()) {
      throw new InputException(
          "give either a pattern of benchmarks or --solver, not also '"
              + given.getIncludes().get(0)
              + "'");
    }
    Registry registry = new Registry();
    Batch batch = flags.batch(registry);
    List<Options> benchmarks =
        batch.contenders().stream()
            .map(
                solver ->
                    withGcProfiler(given)
                        .include(CHOSEN)
                        .param(ChosenSolverBenchmark.FLAGS, Commands.quoted(flags.words()))
                        .param(ChosenSolverBenchmark.SOLVER, solver.label())
                        .operationsPerInvocation(countNodes(batch, solver, registry))
                        .build())
            .toList();
    List<RunResult> results = new ArrayList<>();
    for (Options benchmark : benchmarks) {
      results.addAll(new Runner(benchmark).run());
    }
    System.out.printf("%n%s", summary(results).text());
    return results;
  }

  /** JMH prints a table for each solver, and this is the one for all. */
  private static DisplayTable summary(List<RunResult> results) {
    return DisplayTable.of(
        DisplayTable.words(
            "solver", results, result -> result.getParams().getParam(ChosenSolverBenchmark.SOLVER)),
        DisplayTable.numbers(
            "per node",
            results,
            result ->
                Numbers.significant(result.getPrimaryResult().getScore(), 3)
                    + " "
                    + result.getPrimaryResult().getScoreUnit()),
        DisplayTable.numbers("bytes", results, result -> ScoreChart.bytes(result).orElse("-")));
  }

  private static int countNodes(Batch batch, Contender solver, Registry registry) {
    long nodes = new SolverPass(batch, solver, registry).run(outcome -> {});
    if (nodes == 0) {
      throw new InputException(
          "'"
              + solver.label()
              + "' counts no node on these instances, so it has no time per node; a solver calls budget().spend() for each");
    }
    if (nodes > Integer.MAX_VALUE) {
      throw new InputException(
          "'"
              + solver.label()
              + "' takes more nodes than JMH's limit of 2.1G; lower --node-limit, or pick instances with --only");
    }
    System.out.printf(
        "%s: %s on %s%n",
        solver.label(),
        Numbers.counted(nodes, "node"),
        Numbers.counted(batch.instances().size(), "instance"));
    return (int) nodes;
  }

  private static boolean onlyAsks(CommandLineOptions given) {
    return given.shouldHelp()
        || given.shouldList()
        || given.shouldListWithParams()
        || given.shouldListProfilers()
        || given.shouldListResultFormats();
  }

  private static ChainedOptionsBuilder withGcProfiler(CommandLineOptions given) {
    ChainedOptionsBuilder options =
        new OptionsBuilder()
            .parent(given)
            .shouldFailOnError(given.shouldFailOnError().orElse(true));
    if (given.getProfilers().stream().noneMatch(profiler -> profiler.getKlass().equals("gc"))) {
      options.addProfiler(GCProfiler.class);
    }
    return options;
  }

  private static void write(Collection<RunResult> results, Path parent) throws IOException {
    if (results.isEmpty()) {
      exit(FAILED, "no benchmark finished");
    }
    Path folder = newFolder(parent);
    Path table = folder.resolve("microbench.csv");
    Path chart = folder.resolve("microbench.png");
    ResultFormatFactory.getInstance(ResultFormatType.CSV, table.toString()).writeOut(results);
    ScoreChart.write(results, chart);
    System.out.printf("%nTable: %s%nChart: %s%n", table, chart);
  }

  private static Path newFolder(Path parent) throws IOException {
    for (int number = 1; ; number++) {
      Path folder = parent.resolve("microbench-" + number);
      if (!Files.exists(folder)) {
        return Files.createDirectories(folder);
      }
    }
  }

  private static void exit(int code, String cause) {
    System.err.println("microbench: " + cause);
    System.exit(code);
  }
}
