package dev.gauntlet.cli;

import dev.gauntlet.analysis.compare.Tolerance;
import dev.gauntlet.settings.SettingValue;
import java.nio.file.Path;
import java.util.Optional;
import picocli.CommandLine.Option;

/** The flags that say how changes in time and nodes are judged. */
final class EffortFlags {
  @Option(
      names = "--tolerance",
      paramLabel = "PERCENT",
      description =
          "The least change in time or nodes that counts: 10%%. Default: 15%% in time, and 1%% in nodes.")
  private Optional<String> tolerance = Optional.empty();

  @Option(
      names = "--rerun",
      description =
          "First run the stored versions again, in turns, so that their times can be compared. This runs the commands and the code in the folders.")
  private boolean reruns;

  Optional<Tolerance> tolerance() {
    return tolerance.map(
        text -> new SettingValue(text, "--tolerance", Path.of("")).as(Tolerance::parse));
  }

  boolean reruns() {
    return reruns;
  }
}
