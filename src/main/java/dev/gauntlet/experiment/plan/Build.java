package dev.gauntlet.experiment.plan;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gauntlet.process.ExitStatus;
import dev.gauntlet.settings.SettingValue;
import dev.gauntlet.text.ErrorMessages;
import java.io.File;
import java.io.IOException;
import java.util.List;

/**
 * Runs the user's build command. Unlike a program's, it goes to the shell, as nothing is filled
 * into it.
 */
final class Build {
  private Build() {}

  static void run(SettingValue command) {
    List<String> words =
        File.separatorChar == '\\'
            ? List.of("cmd", "/c", command.text())
            : List.of("sh", "-c", command.text());
    try {
      Process process =
          new ProcessBuilder(words)
              .directory(command.base().toAbsolutePath().toFile())
              .redirectErrorStream(true)
              .start();
      process.getOutputStream().close();
      String output = new String(process.getInputStream().readAllBytes(), UTF_8);
      if (process.waitFor() != 0) {
        throw command.error(
            ("the build ended with " + ExitStatus.of(process.exitValue()) + "\n" + output).strip());
      }
    } catch (IOException e) {
      throw command.error(ErrorMessages.cause(e));
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw command.error("the build was interrupted");
    }
  }
}
