package dev.gauntlet.cli;

import dev.gauntlet.experiment.Experiment;
import dev.gauntlet.experiment.plan.Planner;
import dev.gauntlet.settings.Setting;
import picocli.CommandLine.Command;

@Command(
    name = "run",
    description = "Run an experiment, or the batch that the flags describe; then report.",
    footer =
        "  gauntlet run --problems slide/graded --solver a-star --solver 'beam:width=30|300' --time-limit 1s")
final class RunCommand extends ExperimentCommand {
  RunCommand() {
    super(Setting::isForBatches);
  }

  @Override
  Experiment plan(Planner planner) {
    return file()
        .map(name -> planner.plan(name, settings()))
        .orElseGet(() -> planner.plan(settings()));
  }
}
