package dev.gauntlet.experiment.plan;

import dev.gauntlet.process.Commands;
import dev.gauntlet.process.ProcessResult;
import dev.gauntlet.process.ProcessSpec;
import dev.gauntlet.process.Supervisor;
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
  static Set<String> parametersOf(Settings settings, List<SolverSpec> specs) {
    Set<String> names =
        new TreeSet<>(
            settings
                .find(Setting.BUILD)
                .map(build -> Commands.placeholders(build.text()))
                .orElse(List.of()));
    names.retainAll(
        specs.stream()
            .filter(SolverSpec.Outside.class::isInstance)
            .flatMap(spec -> spec.options().stream())
            .map(Assignment::key)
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
    try (Supervisor supervisor = Supervisor.borrow()) {
      ProcessResult result =
          supervisor.run(ProcessSpec.of(words, command.base()).withMergedStreams());
      if (!result.succeeded()) {
        throw command.error(("the build " + result.ending() + "\n" + result.text()).strip());
      }
    } catch (IOException e) {
      throw command.error(ErrorMessages.cause(e));
    }
  }
}
