package dev.gauntlet.runner.match;

import static java.util.stream.Collectors.joining;

import dev.gauntlet.api.Game;
import dev.gauntlet.api.GameDomain;
import dev.gauntlet.api.Outcome;
import dev.gauntlet.experiment.Contender;
import dev.gauntlet.experiment.MatchRules;
import dev.gauntlet.problems.GameRules;
import dev.gauntlet.process.Commands;
import dev.gauntlet.process.ExitStatus;
import dev.gauntlet.process.ProcessResult;
import dev.gauntlet.process.ProcessSpec;
import dev.gauntlet.process.Supervisor;
import dev.gauntlet.text.ErrorMessages;
import dev.gauntlet.worker.protocol.Reply;
import dev.gauntlet.worker.protocol.Task;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.Consumer;

/**
 * An outside program in a game. It speaks CodinGame's protocol: each turn it reads the opponent's
 * move, the number of legal moves and those moves, and prints one line with its own move.
 */
final class Bot implements Player {
  private static final String NO_MOVE = "-1 -1";

  private final MatchRules.OfDomain rules;
  private final Contender program;
  private final ProcessSpec launch;
  private final Random random;
  private final Consumer<String> log;
  private final Supervisor supervisor;
  private boolean isRunning;

  /**
   * The program starts within its first turn. When the program ends, its standard error is added to
   * {@code log}.
   */
  Bot(
      MatchRules.OfDomain rules,
      Contender program,
      List<String> command,
      int seed,
      Consumer<String> log)
      throws IOException {
    this.rules = rules;
    this.program = program;
    this.log = log;
    random = new Random(Task.random(seed, 0).nextLong());
    launch =
        ProcessSpec.of(Commands.fill(command, Map.of("seed", Integer.toString(seed))), Path.of(""))
            .withMemoryLimit(program.limits().heapBytes());
    supervisor = Supervisor.borrow();
  }

  @Override
  public Reply move(int turn, List<Integer> moves, List<Integer> offered) {
    ProcessResult result;
    isRunning = false;
    try {
      result =
          supervisor.ask(
              launch.withTimeLimit(Player.allowedNanos(rules, program, turn)),
              question(moves, offered));
    } catch (IOException e) {
      return Reply.failure(Reply.Ending.CRASHED, ErrorMessages.cause(e), Double.NaN);
    }
    isRunning = result.state() == ProcessResult.State.RUNNING;
    log.accept(result.errors());
    String quoted = ExitStatus.afterPrinting(result.errors());
    return switch (result.state()) {
      case RUNNING -> Reply.of(Outcome.of(result.text()), result.wallMs());
      case TIME_LIMIT -> Reply.failure(Reply.Ending.OVERRAN, "", result.wallMs());
      case MEMORY_LIMIT -> Reply.failure(Reply.Ending.OUT_OF_MEMORY, "", result.wallMs());
      case EXITED, OUTPUT_LIMIT ->
          result.succeeded()
              ? Reply.of(
                  Outcome.<String>none().withMessage("it ended its output" + quoted),
                  result.wallMs())
              : Reply.failure(
                  Reply.Ending.CRASHED, "it " + result.ending() + quoted, result.wallMs());
    };
  }

  /**
   * The input of a turn. The moves are shuffled, as CodinGame does, so their order gives the bot no
   * information.
   */
  private String question(List<Integer> moves, List<Integer> offered) {
    GameDomain<?, ?> domain = rules.game().domain();
    List<Integer> shuffled = new ArrayList<>(offered);
    Collections.shuffle(shuffled, random);
    String last = moves.isEmpty() ? NO_MOVE : domain.botText(moves.get(moves.size() - 1));
    return last
        + "\n"
        + shuffled.size()
        + "\n"
        + shuffled.stream().map(move -> domain.botText(move) + "\n").collect(joining());
  }

  /**
   * The line must begin with the move, spelt exactly as in the bot's input, as on CodinGame. A
   * message may follow the move.
   */
  @Override
  public Optional<Integer> parse(Game game, String answer) {
    String words = answer.replaceAll("\\s+", " ") + " ";
    return GameRules.legalMoves(game).stream()
        .filter(move -> words.startsWith(rules.game().domain().botText(move) + " "))
        .findFirst();
  }

  @Override
  public void close() {
    try (supervisor) {
      if (isRunning) {
        log.accept(supervisor.endDialogue());
      }
    } catch (IOException e) {
      // The supervisor has died after the bot's last move, which changes no result.
    }
  }
}
