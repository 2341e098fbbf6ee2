package dev.gauntlet.microbench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collection;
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

  private Microbench() {}

  /** Takes the folder that holds all results, and then JMH's own arguments. */
  public static void main(String[] arguments) throws IOException {
    String[] forJmh = Arrays.copyOfRange(arguments, 1, arguments.length);
    try {
      CommandLineOptions given = new CommandLineOptions(forJmh);
      if (onlyAsks(given)) {
        Main.main(forJmh);
      } else {
        write(new Runner(withGcProfiler(given)).run(), Path.of(arguments[0]));
      }
    } catch (CommandLineOptionException e) {
      exit(BAD_USAGE, e.getMessage() + "; -h lists the options");
    } catch (NoBenchmarksException e) {
      exit(BAD_USAGE, "no benchmark matches; -l lists them");
    } catch (RunnerException e) {
      exit(FAILED, String.valueOf(e.getMessage()));
    }
  }

  private static boolean onlyAsks(CommandLineOptions given) {
    return given.shouldHelp()
        || given.shouldList()
        || given.shouldListWithParams()
        || given.shouldListProfilers()
        || given.shouldListResultFormats();
  }

  private static Options withGcProfiler(CommandLineOptions given) {
    ChainedOptionsBuilder options =
        new OptionsBuilder()
            .parent(given)
            .shouldFailOnError(given.shouldFailOnError().orElse(true));
    if (given.getProfilers().stream().noneMatch(profiler -> profiler.getKlass().equals("gc"))) {
      options.addProfiler(GCProfiler.class);
    }
    return options.build();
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
