package dev.gauntlet.experiment.plan;

import static java.util.stream.Collectors.toSet;

import dev.gauntlet.api.InputException;
import dev.gauntlet.experiment.MatchRules;
import dev.gauntlet.experiment.UsedFiles;
import dev.gauntlet.process.CommandPaths;
import dev.gauntlet.process.Commands;
import dev.gauntlet.settings.Setting;
import dev.gauntlet.settings.SettingValue;
import dev.gauntlet.settings.Settings;
import dev.gauntlet.text.Hashes;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

/**
 * Reads the command of {@code --referee}, and checks that the other settings of the match suit it.
 */
final class RefereePlanner {
  private static final List<String> PLACEHOLDERS = List.of("p1", "p2", "seed", "game");

  /**
   * The settings for a domain's game. An experiment file may have them at its top, for its other
   * tables.
   */
  private static final List<Setting> WITHOUT_EFFECT =
      List.of(
          Setting.DOMAIN,
          Setting.WITH,
          Setting.OPENINGS,
          Setting.MOVE_TIME,
          Setting.MOVE_NODES,
          Setting.FIRST_MOVE_TIME,
          Setting.TIME_MARGIN);

  private final Settings settings;
  private final Consumer<String> notes;

  RefereePlanner(Settings settings, Consumer<String> notes) {
    this.settings = settings;
    this.notes = notes;
  }

  MatchRules.OfReferee rules(List<SolverSpec> players) {
    if (players.isEmpty()) {
      throw new InputException(
          "a match needs two players or more; give each as --program 'LABEL=COMMAND'");
    }
    for (SolverSpec player : players) {
      if (player instanceof SolverSpec.Java) {
        throw player
            .origin()
            .error("a referee starts its players itself, so each must be a --program");
      }
    }
    WITHOUT_EFFECT.stream()
        .filter(key -> settings.find(key).isPresent())
        .forEach(
            key ->
                notes.accept(
                    "the referee has its own rules and clock, so --" + key + " has no effect"));
    SettingValue referee = settings.all(Setting.REFEREE).get(0);
    List<String> typed = referee.as(text -> completed(Commands.split(text)));
    List<String> command = referee.as(text -> CommandPaths.resolve(typed, referee.base()));
    return new MatchRules.OfReferee(
        typed,
        command,
        UsedFiles.of(command, referee.base(), Hashes::sha256),
        settings.amount(Setting.GAME_TIME));
  }

  /** A command that names no player gets the arguments that cg-brutaltester adds. */
  private static List<String> completed(List<String> words) {
    words.stream()
        .filter(word -> !word.contains(" ")) // Braces in a script belong to that script.
        .flatMap(word -> Commands.placeholders(word).stream())
        .filter(name -> !PLACEHOLDERS.contains(name))
        .findFirst()
        .ifPresent(
            name -> {
              throw new InputException(
                  "nothing fills {%s}; a game has the two players {p1} and {p2}, a {seed}, and the number {game}"
                      .formatted(name));
            });
    Set<String> used =
        words.stream().flatMap(word -> Commands.placeholders(word).stream()).collect(toSet());
    if (used.contains("p1") != used.contains("p2")) {
      throw new InputException("the command must have both {p1} and {p2}");
    }
    List<String> completed = new ArrayList<>(words);
    if (!used.contains("p1")) {
      completed.addAll(List.of("-p1", "{p1}", "-p2", "{p2}"));
      if (!used.contains("seed")) {
        completed.addAll(List.of("-d", "seed={seed}"));
      }
    }
    return completed;
  }
}
