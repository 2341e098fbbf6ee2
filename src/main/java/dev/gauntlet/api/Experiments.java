package dev.gauntlet.api;

import java.nio.file.Path;
import java.util.ServiceLoader;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;

/** Runs Gauntlet from Java code. Solvers and domains that the class path registers take part. */
public final class Experiments {
  private Experiments() {}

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
    ToolProvider gauntlet =
        ServiceLoader.load(ToolProvider.class, Experiments.class.getClassLoader()).stream()
            .map(ServiceLoader.Provider::get)
            .filter(tool -> tool.name().equals("gauntlet"))
            .findFirst()
            .orElseThrow(
                () ->
                    new IllegalStateException(
                        "only Gauntlet's API is on the class path; add gauntlet.jar to run experiments"));
    int code = gauntlet.run(System.out, System.err, all);
    if (code != 0) {
      throw new IllegalStateException("gauntlet run ended with exit code " + code);
    }
  }
}
