package dev.gauntlet.cli;

import dev.gauntlet.api.InputException;
import dev.gauntlet.api.Options;
import dev.gauntlet.plugin.Registry;
import dev.gauntlet.problems.GameRules;
import dev.gauntlet.results.GameRow;
import dev.gauntlet.results.folder.Manifest;
import dev.gauntlet.results.folder.ResultsFolder;
import dev.gauntlet.settings.Setting;
import dev.gauntlet.text.Names;
import dev.gauntlet.text.Numbers;
import java.io.PrintWriter;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Plays a stored game again, move by move. For a game of an outside referee, it prints what the
 * referee said.
 */
final class GameReplay {
  private GameReplay() {}

  static void play(ResultsFolder results, int number, Registry registry, PrintWriter out)
      throws InterruptedException {
    GameRow row =
        results.games().stream()
            .filter(each -> each.game() == number)
            .findFirst()
            .orElseThrow(
                () ->
                    new InputException("there is no game " + number).at(results.path().toString()));
    Manifest.MatchEntry match =
        results.manifest().matches().stream()
            .filter(each -> each.name().equals(row.match()))
            .findFirst()
            .orElseThrow();
    out.println("game " + number + ": " + row.first() + " (first) against " + row.second());
    if (match.conditions().containsKey(Setting.REFEREE.toString())) {
      out.println("seed: " + row.seed());
      row.scores()
          .ifPresent(
              scores ->
                  out.println(
                      "scores: "
                          + Numbers.exact(scores.first())
                          + " "
                          + Numbers.exact(scores.second())));
      if (!row.moves().isEmpty()) {
        out.println("moves: " + row.moves());
      }
    } else {
      GameRules<?> rules = GameRules.of(registry.domain(match.domain()), new Options(match.with()));
      List<Integer> played = rules.moves(row.moves());
      Playback.play(
          IntStream.rangeClosed(0, played.size())
              .mapToObj(ply -> rules.draw(played.subList(0, ply)))
              .toList(),
          out);
    }
    out.println(
        "winner: %s (%s) %s"
            .formatted(Names.typed(row.winner()), Names.typed(row.reason()), row.message())
            .strip());
  }
}
