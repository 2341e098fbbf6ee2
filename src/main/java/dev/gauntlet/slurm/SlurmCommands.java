package dev.gauntlet.slurm;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gauntlet.api.InputException;
import dev.gauntlet.process.ExitStatus;
import dev.gauntlet.process.Processes;
import dev.gauntlet.text.TempFolder;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;

/** Runs Slurm's command-line programs, such as {@code sbatch}. */
interface SlurmCommands {
  /** The time after which a program is killed. Slurm's own time-outs are much shorter. */
  Duration TIME_LIMIT = Duration.ofMinutes(5);

  /** Environment variables that would hide tasks from a program, or make it wait. */
  Pattern IGNORED_VARIABLES = Pattern.compile("(SQUEUE|SCANCEL|SINFO)_.*|SBATCH_(WAIT|ERROR)");

  /**
   * Runs a program and returns its standard output.
   *
   * @throws IOException if it fails; the message ends with its standard error
   */
  String run(List<String> command) throws IOException, InterruptedException;

  /**
   * Returns the programs on the PATH. The programs run without a supervisor, because {@code
   * scancel} must still work while Gauntlet shuts down.
   */
  static SlurmCommands installed() {
    return SlurmCommands::runProcess;
  }

  private static String runProcess(List<String> command) throws IOException, InterruptedException {
    ProcessBuilder builder = new ProcessBuilder(command);
    builder.environment().keySet().removeIf(IGNORED_VARIABLES.asMatchPredicate());
    try (TempFolder scratch = new TempFolder()) {
      Path output = scratch.path().resolve("output");
      Path errors = scratch.path().resolve("errors");
      Process process =
          start(builder.redirectOutput(output.toFile()).redirectError(errors.toFile()));
      process.getOutputStream().close();
      if (!process.waitFor(TIME_LIMIT.toSeconds(), TimeUnit.SECONDS)) {
        Processes.kill(process);
        throw new InterruptedIOException(
            "%s gave no answer in %d min".formatted(command.get(0), TIME_LIMIT.toMinutes()));
      }
      if (process.exitValue() != 0) {
        throw new IOException(
            "%s ended with %s\n%s"
                .formatted(
                    command.get(0),
                    ExitStatus.of(process.exitValue()),
                    new String(Files.readAllBytes(errors), UTF_8))
                .strip());
      }
      return new String(Files.readAllBytes(output), UTF_8);
    }
  }

  private static Process start(ProcessBuilder builder) {
    try {
      return builder.start();
    } catch (IOException e) {
      throw new InputException(
          "Slurm's "
              + builder.command().get(0)
              + " cannot be started here; go to a login node of the cluster, or use --shard with another scheduler");
    }
  }
}
