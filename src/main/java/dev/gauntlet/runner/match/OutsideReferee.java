package dev.gauntlet.runner.match;

import static java.util.Objects.requireNonNull;

import dev.gauntlet.api.InputException;
import dev.gauntlet.experiment.Contender;
import dev.gauntlet.experiment.MatchRules;
import dev.gauntlet.process.Commands;
import dev.gauntlet.process.ExitStatus;
import dev.gauntlet.process.HarnessClock;
import dev.gauntlet.process.ProcessResult;
import dev.gauntlet.process.ProcessSpec;
import dev.gauntlet.process.Supervisor;
import dev.gauntlet.results.GameRow;
import dev.gauntlet.results.folder.ResultsWriter;
import dev.gauntlet.runner.workers.SolverLog;
import dev.gauntlet.settings.Setting;
import dev.gauntlet.text.ErrorMessages;
import dev.gauntlet.text.Names;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The user's own referee. It runs once for each game, under a supervisor that also ends the players
 * that it starts.
 */
final class OutsideReferee implements Referee {
  /** The memory that a game may use beyond the limits of its two players. */
  private static final long REFEREE_BYTES = 1L << 30;

  private final MatchRules.OfReferee rules;
  private final Map<Contender, List<String>> commands = new HashMap<>();
  private final SolverLog log;

  /**
   * @throws InputException if the referee could not read a player's command
   */
  OutsideReferee(MatchRules.OfReferee rules, List<Contender> players, ResultsWriter results) {
    this.rules = rules;
    log = new SolverLog(results.logs(), rules.name());
    for (Contender player : players) {
      List<String> words =
          results.command((Contender.OutsideProgram) player).stream()
              .map(OutsideReferee::withoutNeedOfQuotes)
              .toList();
      Optional<String> spaced =
          words.stream()
              .filter(word -> word.isEmpty() || word.chars().anyMatch(Character::isWhitespace))
              .findFirst();
      if (rules.followsCodinGame() && spaced.isPresent()) {
        throw Player.didNotStart(
            player,
            "a CodinGame referee splits a command at every space, so it cannot pass on '%s'; put the command into a script"
                .formatted(Names.shortened(spaced.get())));
      }
      commands.put(player, words);
    }
  }

  /**
   * Many referees know no quotes, so a path that would need them is given from the current folder,
   * which leaves out a folder such as "My Games" above it.
   */
  private static String withoutNeedOfQuotes(String word) {
    String here = Path.of("").toAbsolutePath().toString();
    return word.startsWith(here + File.separator) && !Commands.quoted(List.of(word)).equals(word)
        ? "." + word.substring(here.length())
        : word;
  }

  @Override
  public GameOutcome play(PlannedGame plan) throws IOException {
    Map<String, String> values =
        Map.of(
            "p1", commandOf(plan.first(), plan.firstSeed()),
            "p2", commandOf(plan.second(), plan.secondSeed()),
            "seed", Integer.toString(plan.seed()),
            "game", Integer.toString(plan.number()));
    ProcessSpec launch =
        ProcessSpec.of(Commands.fill(rules.command(), values), Path.of(""))
            .withTimeLimit(rules.gameNanos())
            .withMemoryLimit(
                REFEREE_BYTES
                    + plan.first().limits().heapBytes()
                    + plan.second().limits().heapBytes());
    long pausedBefore = HarnessClock.pausedNanos();
    ProcessResult result;
    try (Supervisor supervisor = Supervisor.borrow()) {
      result = supervisor.run(launch);
    } catch (IOException e) {
      return failure("the referee did not run: " + ErrorMessages.cause(e));
    }
    log.add(plan.logHeading(), result.errors());
    String printed = ExitStatus.afterPrinting(result.text() + "\n" + result.errors());
    if (!result.succeeded()) {
      return failure("the referee " + result.ending() + flagOfLimit(result.state()) + printed);
    }
    try {
      return outcome(
          plan, RefereeOutput.parse(result.text()), HarnessClock.pausedNanos() > pausedBefore);
    } catch (InputException e) {
      return failure("the referee gave no result: " + e.getMessage() + printed);
    }
  }

  private String commandOf(Contender player, int seed) {
    List<String> words =
        Commands.fill(requireNonNull(commands.get(player)), Map.of("seed", Integer.toString(seed)));
    return rules.followsCodinGame() ? String.join(" ", words) : Commands.quoted(words);
  }

  private static String flagOfLimit(ProcessResult.State state) {
    return switch (state) {
      case TIME_LIMIT -> " (--" + Setting.GAME_TIME + ")";
      case MEMORY_LIMIT -> " (--" + Setting.MEMORY_LIMIT + " for each player, and 1g more)";
      default -> "";
    };
  }

  /**
   * A game is known by its moves if the referee prints them, and otherwise by its seed. That is how
   * a repeated game is found.
   */
  private GameOutcome outcome(PlannedGame plan, RefereeOutput output, boolean wasPaused) {
    GameRow.Scores scores = output.scores();
    GameRow.Winner winner = GameRow.Winner.of(scores.first() - scores.second());
    boolean isForfeit = rules.followsCodinGame() && Math.min(scores.first(), scores.second()) < 0;
    String disqualified =
        winner == GameRow.Winner.DRAW
            ? "both players"
            : (winner == GameRow.Winner.FIRST ? plan.second() : plan.first()).label();
    boolean isKnownBySeed =
        output.moves().isEmpty() && rules.passesSeed(List.of(plan.first(), plan.second()));
    return new GameOutcome(
        winner,
        isForfeit ? GameRow.Reason.DISQUALIFIED : GameRow.Reason.NORMAL,
        isForfeit
            ? disqualified + ": a negative score, as for a late move, an illegal move or a crash"
            : "",
        isKnownBySeed ? "seed " + plan.seed() : "",
        output.moves(),
        List.of(),
        Optional.of(scores),
        wasPaused);
  }

  private static GameOutcome failure(String cause) {
    return new GameOutcome(
        GameRow.Winner.NONE,
        GameRow.Reason.REFEREE_FAILED,
        cause,
        "",
        "",
        List.of(),
        Optional.empty(),
        false);
  }
}
