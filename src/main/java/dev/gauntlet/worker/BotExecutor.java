package dev.gauntlet.worker;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.gauntlet.api.Outcome;
import dev.gauntlet.api.StopCause;
import dev.gauntlet.problems.GameRules;
import dev.gauntlet.process.Commands;
import dev.gauntlet.process.ExitStatus;
import dev.gauntlet.text.ErrorMessages;
import dev.gauntlet.worker.protocol.Reply;
import dev.gauntlet.worker.protocol.Task;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Reader;
import java.util.List;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * Plays a match through a bot that speaks CodinGame's protocol. Each game starts it anew. Each turn
 * it reads the opponent's move, the number of legal moves and those moves, and prints its own.
 */
final class BotExecutor implements TaskExecutor {
  private static final String NO_MOVE = "-1 -1";
  private static final int LONGEST_LINE = 1000;

  private final GameRules<?> game;
  private final List<String> command;
  private @Nullable Bot bot;

  /** A line that the bot printed, and when; the text is null at the end of its output. */
  private record Said(@Nullable String text, long nanos) {}

  private record Bot(Process process, BlockingQueue<Said> said, ExecutorService writer) {}

  BotExecutor(GameRules<?> game, List<String> command) {
    this.game = game;
    this.command = command;
    ChildProcesses.found();
  }

  @Override
  public Reply solve(Task task) throws InterruptedException {
    if (bot != null && task.round() <= 1) {
      ChildProcesses.end(bot.process);
      bot.writer.shutdownNow();
      bot.said.clear();
      bot = null;
    }
    if (task.round() == 0) {
      return Reply.of(Outcome.none(), StopCause.DONE, Double.NaN);
    }
    byte[] turn = turn(task).getBytes(UTF_8);
    long start = System.nanoTime();
    try {
      bot = bot == null ? start(task) : bot;
    } catch (IOException e) {
      return Reply.failure(Reply.Ending.CRASHED, ErrorMessages.cause(e), Double.NaN);
    }
    OutputStream input = bot.process.getOutputStream();
    bot.writer.execute(() -> send(turn, input));
    Said said = bot.said.poll(task.timeNanos() - (System.nanoTime() - start), TimeUnit.NANOSECONDS);
    double wallMs =
        (double) Math.max(0, (said == null ? System.nanoTime() : said.nanos) - start) / 1e6;
    if (said == null) {
      return Reply.of(Outcome.none(), StopCause.TIME, wallMs);
    }
    return said.text == null
        ? ended(bot.process, wallMs)
        : Reply.of(Outcome.of(said.text), StopCause.DONE, wallMs);
  }

  private String turn(Task task) {
    List<Integer> moves = task.moves();
    List<Integer> offered =
        task.forced() < 0 ? GameRules.legalMoves(game.fastGame(moves)) : List.of(task.forced());
    String last = moves.isEmpty() ? NO_MOVE : game.domain().botText(moves.get(moves.size() - 1));
    return last
        + "\n"
        + offered.size()
        + "\n"
        + offered.stream().map(move -> game.domain().botText(move) + "\n").collect(joining());
  }

  private Bot start(Task task) throws IOException {
    List<String> words = Commands.fill(command, Map.of("seed", Integer.toString(task.seed())));
    Process process =
        ChildProcesses.start(
            new ProcessBuilder(words).redirectError(ProcessBuilder.Redirect.INHERIT));
    Bot started =
        new Bot(process, new LinkedBlockingQueue<>(), Executors.newSingleThreadExecutor());
    new Thread(() -> listen(started), "bot").start();
    return started;
  }

  /** On a thread of its own, as a bot that does not read would block it. */
  private static void send(byte[] turn, OutputStream input) {
    try {
      input.write(turn);
      input.flush();
    } catch (IOException e) {
      // The bot has ended, which the end of its output shows too.
    }
  }

  /** Keeps little, so that a bot which floods its output does no harm. */
  private static void listen(Bot bot) {
    StringBuilder line = new StringBuilder();
    try (Reader output = bot.process.inputReader(UTF_8)) {
      for (int letter = output.read(); letter >= 0; letter = output.read()) {
        if (letter != '\n' && line.length() < LONGEST_LINE) {
          line.append((char) letter);
        } else if (letter == '\n') {
          say(bot, line);
        }
      }
    } catch (IOException e) {
      // The bot was killed.
    }
    say(bot, line);
    bot.said.add(new Said(null, System.nanoTime()));
  }

  private static void say(Bot bot, StringBuilder line) {
    if (!line.toString().isBlank() && bot.said.size() < LONGEST_LINE) {
      bot.said.add(new Said(line.toString(), System.nanoTime()));
    }
    line.setLength(0);
  }

  private static Reply ended(Process process, double wallMs) throws InterruptedException {
    if (process.waitFor(1, TimeUnit.SECONDS) && process.exitValue() != 0) {
      return Reply.failure(
          Reply.Ending.CRASHED, "it ended with " + ExitStatus.of(process.exitValue()), wallMs);
    }
    return Reply.of(
        Outcome.<String>none().withMessage("it ended its output"), StopCause.DONE, wallMs);
  }
}
