package dev.gauntlet.cli;

import dev.gauntlet.api.Game;
import dev.gauntlet.api.InputException;
import dev.gauntlet.problems.GameRules;
import dev.gauntlet.search.game.Perft;
import dev.gauntlet.settings.Setting;
import dev.gauntlet.settings.SettingValue;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    name = "perft",
    description =
        "Count a game's lines of play of a given length: for each first move, and last in all.",
    footer = "  gauntlet perft --moves \"44 33\" --depth 6")
final class PerftCommand extends Subcommand {
  @Option(names = "--moves", paramLabel = "MOVES", description = "The game so far. Default: none.")
  private String moves = "";

  @Option(
      names = "--depth",
      paramLabel = "N",
      required = true,
      description = "The further moves in each line.")
  private int depth;

  PerftCommand() {
    super(Setting.DOMAIN, Setting.WITH);
  }

  @Override
  public Integer call() {
    if (depth < 0) {
      throw new InputException("must not be negative").at("--depth");
    }
    GameRules<?> rules = GameRules.of(settings(), registry());
    Game game = rules.fastGame(new SettingValue(moves, "--moves", Path.of("")).as(rules::moves));
    long total = depth == 0 ? 1 : 0;
    for (int move : depth == 0 ? List.<Integer>of() : GameRules.legalMoves(game)) {
      game.make(move);
      long lines = new Perft(game).count(depth - 1);
      game.undo(move);
      out().println(rules.domain().moveText(move) + ": " + lines);
      total += lines;
    }
    out().println(total);
    return 0;
  }
}
