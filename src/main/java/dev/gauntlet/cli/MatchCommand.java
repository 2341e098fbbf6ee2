package dev.gauntlet.cli;

import dev.gauntlet.settings.Setting;
import picocli.CommandLine.Command;

@Command(
    name = "match",
    description = "Play two or more game solvers or bots against each other; then report.",
    footer =
        "  gauntlet match --domain uttt --solver alpha-beta --solver mcts --move-time 50ms --games 200")
final class MatchCommand extends ExperimentCommand {
  MatchCommand() {
    super(Setting.Trait.MATCH);
  }
}
