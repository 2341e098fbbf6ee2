package dev.gauntlet.cli;

import dev.gauntlet.settings.Setting;
import picocli.CommandLine.Command;

@Command(
    name = "match",
    description = "Play two or more game solvers or bots against each other; then report.",
    footer = {
      "  gauntlet match --domain uttt --solver alpha-beta --solver mcts --move-time 50ms --games 200",
      "  gauntlet match --referee './referee {p1} {p2} {seed}' --program new=./new --program old=./old"
    })
final class MatchCommand extends ExperimentCommand {
  MatchCommand() {
    super(Setting.Trait.MATCH);
  }
}
