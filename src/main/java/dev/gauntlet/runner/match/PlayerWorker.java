package dev.gauntlet.runner.match;

import static java.util.Objects.requireNonNull;

import dev.gauntlet.api.InputException;
import dev.gauntlet.api.StopCause;
import dev.gauntlet.experiment.Contender;
import dev.gauntlet.experiment.Match;
import dev.gauntlet.experiment.MoveClock;
import dev.gauntlet.process.ExitStatus;
import dev.gauntlet.results.GameRow;
import dev.gauntlet.runner.workers.SolverLog;
import dev.gauntlet.runner.workers.WorkerConnection;
import dev.gauntlet.text.Names;
import dev.gauntlet.text.Quantity;
import dev.gauntlet.worker.protocol.Reply;
import dev.gauntlet.worker.protocol.Task;
import dev.gauntlet.worker.protocol.WorkerSetup;
import java.io.Closeable;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One player's worker at one table of a match. A worker that fails is replaced for the next game.
 */
final class PlayerWorker implements Closeable {
  /** A Java solver is told to stop this much early, or a twentieth of its time, to be in time. */
  private static final long RESERVE_NANOS = 2_000_000;

  private final Match match;
  private final Contender player;
  private final WorkerSetup briefing;
  private final SolverLog log;
  private @Nullable WorkerConnection session;

  /**
   * What came of a turn.
   *
   * @param text what the player said, or what went wrong
   * @param ms how long it took
   * @param forfeit why it loses the game, if it does whatever it said
   */
  record Turn(String text, double ms, Optional<GameRow.Reason> forfeit) {}

  PlayerWorker(Match match, Contender player, WorkerSetup briefing, SolverLog log) {
    this.briefing = briefing;
    this.match = match;
    this.player = player;
    this.log = log;
  }

  Contender player() {
    return player;
  }

  /** Has a worker ready, so that no clock runs during its set-up. */
  void prepare() throws IOException {
    if (session == null || !session.isSound()) {
      close();
      session = new WorkerConnection(player, log);
      Optional<Reply> failure = session.setUp(briefing, player.limits().setupNanos());
      if (failure.isPresent()) {
        throw neverStarted(
            Names.typed(failure.get().ending())
                + " in set-up. "
                + failure.get().outcome().message());
      }
    }
  }

  /** The error for a player that cannot play at all. */
  InputException neverStarted(String why) {
    String lastWords = session == null ? "" : session.lastWords();
    return new InputException(
        "the player '"
            + player.label()
            + "' did not start: "
            + why
            + ExitStatus.afterPrinting(lastWords));
  }

  /** Asks for a move. {@code forced} is the only one that a bot is offered, or -1. */
  Turn move(int seed, int turn, List<Integer> moves, int forced) {
    MoveClock clock = match.clock();
    long nanos = clock.nanos(player, turn);
    long allowed = nanos + clock.marginNanos();
    long given = player.isProgram() ? allowed : nanos - Math.min(RESERVE_NANOS, nanos / 20);
    Reply reply = serve(Task.move(seed, turn, given, clock.nodes(), moves, forced));
    double ms = Double.isNaN(reply.cost().wallMs()) ? 0 : reply.cost().wallMs();
    String message = reply.outcome().message();
    if (reply.ending() == Reply.Ending.CRASHED || reply.ending() == Reply.Ending.OUT_OF_MEMORY) {
      return new Turn(
          message.isEmpty() ? "it ran out of memory" : message,
          ms,
          Optional.of(GameRow.Reason.CRASHED));
    }
    if (isLate(reply, (double) allowed / 1e6)) {
      return new Turn(
          "it had no move within " + Quantity.TIME.format((double) nanos) + " and the margin",
          ms,
          Optional.of(GameRow.Reason.TIMEOUT));
    }
    return reply
        .outcome()
        .answer()
        .map(answer -> new Turn(answer, ms, Optional.empty()))
        .orElseGet(
            () ->
                new Turn(
                    message.isEmpty() ? "it gave no move" : message,
                    ms,
                    Optional.of(GameRow.Reason.NO_MOVE)));
  }

  /**
   * A Java solver that heeds its budget is not charged for a pause in which its thread did not run.
   */
  private boolean isLate(Reply reply, double allowedMs) {
    if (player.isProgram()) {
      return reply.stopCause() == StopCause.TIME || reply.cost().wallMs() > allowedMs;
    }
    boolean wasPaused = reply.stopCause() == StopCause.TIME && reply.cost().cpuMs() <= allowedMs;
    return reply.ending() == Reply.Ending.OVERRAN
        || (reply.cost().wallMs() > allowedMs && !wasPaused);
  }

  /** Ends a bot, which might otherwise spin on while others think. */
  void endGame() {
    if (player.isProgram() && session != null && session.isSound()) {
      serve(Task.endOfGame());
    }
  }

  private Reply serve(Task task) {
    WorkerConnection.Served served = requireNonNull(session).serve(List.of(task));
    return served.replies().isEmpty() ? served.death().orElseThrow() : served.replies().get(0);
  }

  @Override
  public void close() {
    if (session != null) {
      session.close();
    }
  }
}
