package dev.gauntlet.cli;

import dev.gauntlet.experiment.Experiment;
import dev.gauntlet.experiment.plan.Planner;
import dev.gauntlet.settings.Setting;
import picocli.CommandLine.Command;

@Command(
    name = "match",
    description = "Play two or more game solvers or bots against each other; then report.",
    footer =
        "  gauntlet match --domain uttt --solver alpha-beta --solver mcts --move-time 50ms --games 200")
final class MatchCommand extends ExperimentCommand {
  MatchCommand() {
    super(Setting::isForMatches);
  }

  @Override
  Experiment plan(Planner planner) {
    return file()
        .map(name -> planner.plan(name, settings()))
        .orElseGet(() -> planner.planMatch(settings()));
  }
}
