package dev.gauntlet.cli;

import dev.gauntlet.settings.Setting;
import picocli.CommandLine.Command;

@Command(
    name = "run",
    description = "Run an experiment, or the batch that the flags describe; then report.",
    footer =
        "  gauntlet run --problems slide/graded --solver a-star --solver 'beam:width=30|300' --time-limit 1s")
final class RunCommand extends ExperimentCommand {
  RunCommand() {
    super(Setting.Trait.BATCH);
  }
}
