package dev.gauntlet.experiment.plan;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gauntlet.process.Commands;
import dev.gauntlet.process.ExitStatus;
import dev.gauntlet.settings.Assignment;
import dev.gauntlet.settings.Setting;
import dev.gauntlet.settings.SettingValue;
import dev.gauntlet.settings.Settings;
import dev.gauntlet.text.ErrorMessages;
import dev.gauntlet.text.SystemEncoding;
import java.io.File;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** Runs the user's build command. Unlike a program's command, it is run by the shell. */
final class Build {
  private Build() {}

  /** The keys of {@code --param} that stand in braces in the build command. */
  static Set<String> parametersOf(Settings settings) {
    Set<String> names =
        new TreeSet<>(
            settings
                .find(Setting.BUILD)
                .map(build -> Commands.placeholders(build.text()))
                .orElse(List.of()));
    names.retainAll(
        settings.all(Setting.PARAM).stream()
            .map(value -> value.as(Assignment::parse).key())
            .map(key -> key.substring(key.lastIndexOf(':') + 1))
            .toList());
    return names;
  }

  /** Runs the command with the values of its parameters. The shell gets each value as one word. */
  static void run(SettingValue command, Map<String, String> values) {
    Map<String, String> quoted = new HashMap<>();
    values.forEach((name, value) -> quoted.put(name, Commands.quoted(List.of(value))));
    String script = Commands.fill(List.of(command.text()), quoted).get(0);
    SystemEncoding.require(script);
    List<String> words =
        File.separatorChar == '\\' ? List.of("cmd", "/c", script) : List.of("sh", "-c", script);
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
