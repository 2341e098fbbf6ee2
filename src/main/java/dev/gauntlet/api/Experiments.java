package dev.gauntlet.api;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.stream.Stream;

/** Runs Gauntlet from Java code. Solvers and domains that the class path registers take part. */
public final class Experiments {
  private Experiments() {}

  /** Runs a command line, such as {@code "run", "mine.toml"}, and returns its exit code. */
  public static int execute(PrintWriter out, PrintWriter err, String... arguments) {
    return java.util.spi.ToolProvider.findFirst("gauntlet").orElseThrow().run(out, err, arguments);
  }

  /**
   * Runs an experiment into a results folder, printing as the command does.
   *
   * @param arguments those of {@code run}: an experiment, flags, or both
   * @throws IllegalStateException if the batch did not run
   */
  public static void run(Path results, String... arguments) {
    String[] all =
        Stream.concat(Stream.of("run", "--out", results.toString()), Stream.of(arguments))
            .toArray(String[]::new);
    int code =
        java.util.spi.ToolProvider.findFirst("gauntlet")
            .orElseThrow()
            .run(System.out, System.err, all);
    if (code != 0) {
      throw new IllegalStateException("gauntlet run ended with exit code " + code);
    }
  }
}
