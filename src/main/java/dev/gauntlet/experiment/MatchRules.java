package dev.gauntlet.experiment;

import dev.gauntlet.api.Options;
import dev.gauntlet.problems.GameRules;
import dev.gauntlet.process.Commands;
import dev.gauntlet.settings.Setting;
import dev.gauntlet.text.Hashes;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The game of a match: either that of a domain, or whatever the user's own referee plays. */
public sealed interface MatchRules {
  /** The name of the game in the results. */
  String name();

  /** The options of the domain. */
  Options options();

  /** All else that shapes the games but the players, by name. A resume must find it unchanged. */
  Map<String, String> definition();

  /** The files outside Gauntlet that decide who wins. */
  List<Program.UncopiedFile> judgeFiles();

  /**
   * A domain's game, which the harness referees move by move.
   *
   * @param game the game, with its options
   * @param openings the lines of moves that pairs of games begin with, in turn
   * @param clock what a move may take
   */
  record OfDomain(GameRules<?> game, List<List<Integer>> openings, MoveClock clock)
      implements MatchRules {
    @Override
    public String name() {
      return game.domain().name();
    }

    @Override
    public Options options() {
      return game.options();
    }

    @Override
    public Map<String, String> definition() {
      Map<String, String> definition = new LinkedHashMap<>(clock.definition());
      definition.put(Setting.OPENINGS.toString(), Hashes.shortHash(openings.toString()));
      return definition;
    }

    @Override
    public List<Program.UncopiedFile> judgeFiles() {
      return List.of();
    }

    public OfDomain withOpenings(List<List<Integer>> others) {
      return new OfDomain(game, others, clock);
    }
  }

  /**
   * The game of an outside program, which starts the players itself and prints their scores.
   *
   * @param typed the words of the referee's command, as the user gave them
   * @param command those words with absolute paths
   * @param judgeFiles the files that the command uses
   * @param gameNanos the wall time for a whole game; it is no part of the definition, because a
   *     game that reaches it has no result
   */
  record OfReferee(
      List<String> typed,
      List<String> command,
      List<Program.UncopiedFile> judgeFiles,
      long gameNanos)
      implements MatchRules {
    @Override
    public String name() {
      return Setting.REFEREE.toString();
    }

    @Override
    public Options options() {
      return Options.DEFAULTS;
    }

    @Override
    public Map<String, String> definition() {
      Map<String, String> definition = new LinkedHashMap<>();
      definition.put(Setting.REFEREE.toString(), Commands.quoted(typed));
      definition.putAll(Definitions.portable(UsedFiles.contentHashes(judgeFiles)));
      return definition;
    }

    /**
     * Whether the referee is called as cg-brutaltester calls those of CodinGame. Such a referee
     * splits a player's command at spaces and knows no quotes, and it gives a negative score to a
     * player that it disqualifies.
     */
    public boolean followsCodinGame() {
      return typed.contains("-p1");
    }

    /**
     * Whether the seed reaches the referee or one of these players. If not, it does not tell their
     * games apart.
     */
    public boolean passesSeed(List<Contender> players) {
      return Stream.concat(
              typed.stream(),
              players.stream()
                  .flatMap(
                      player -> ((Contender.OutsideProgram) player).program().typed().stream()))
          .anyMatch(word -> Commands.placeholders(word).contains("seed"));
    }
  }
}
