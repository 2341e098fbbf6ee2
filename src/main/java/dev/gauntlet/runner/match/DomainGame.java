package dev.gauntlet.runner.match;

import dev.gauntlet.api.Game;
import dev.gauntlet.experiment.Contender;
import dev.gauntlet.experiment.Match;
import dev.gauntlet.problems.GameRules;
import dev.gauntlet.process.HarnessClock;
import dev.gauntlet.results.GameRow;
import dev.gauntlet.runner.workers.Lateness;
import dev.gauntlet.text.Names;
import dev.gauntlet.text.Quantity;
import dev.gauntlet.worker.protocol.Reply;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** One game in progress. This class asks the players for their moves, and enforces the rules. */
final class DomainGame {
  private final Match match;
  private final PlannedGame plan;
  private final String host;
  private final Game game;
  private final List<Integer> moves = new ArrayList<>();
  private final List<Double> times = new ArrayList<>();
  private final int[] turns = new int[2];
  private int openingLength;
  private boolean mustRepeatAfterPause;

  /**
   * Why a player loses at once.
   *
   * @param reason the kind of forfeit
   * @param message what happened, in words
   */
  record Forfeit(GameRow.Reason reason, String message) {
    /**
     * Returns the forfeit that a reply causes regardless of the move that it names, if there is
     * one.
     */
    static Optional<Forfeit> of(Match match, Contender player, int turn, Reply reply) {
      String message = reply.outcome().message();
      if (reply.ending() == Reply.Ending.OUT_OF_MEMORY) {
        return Optional.of(
            new Forfeit(
                GameRow.Reason.CRASHED,
                "it reached the memory limit of "
                    + Quantity.MEMORY.format((double) player.limits().heapBytes())));
      }
      if (reply.ending() == Reply.Ending.CRASHED) {
        return Optional.of(new Forfeit(GameRow.Reason.CRASHED, message));
      }
      if (Lateness.isLate(reply, Player.allowedNanos(match, player, turn))) {
        String limit = Quantity.TIME.format((double) match.clock().nanos(player, turn));
        return Optional.of(
            new Forfeit(
                GameRow.Reason.TIMEOUT, "it had no move within " + limit + " and the margin"));
      }
      return reply.outcome().answer().isPresent()
          ? Optional.empty()
          : Optional.of(
              new Forfeit(GameRow.Reason.NO_MOVE, message.isEmpty() ? "it gave no move" : message));
    }
  }

  DomainGame(Match match, PlannedGame plan, String host) {
    this.match = match;
    this.plan = plan;
    this.host = host;
    game = match.game().newGame();
    openingLength = plan.opening().size();
  }

  GameRow play(Player first, Player second) throws IOException {
    while (!game.isOver()) {
      int side = moves.size() % 2;
      Contender contender = side == 0 ? plan.first() : plan.second();
      Optional<Forfeit> forfeit = playTurn(side, contender, side == 0 ? first : second);
      if (forfeit.isPresent()) {
        return row(
            -1,
            forfeit.get().reason(),
            contender.label() + ", move " + (moves.size() + 1) + ": " + forfeit.get().message());
      }
    }
    return row(game.result(), GameRow.Reason.NORMAL, "");
  }

  /** Whether the game must be played again, because a pause of the harness has affected a move. */
  boolean mustRepeatAfterPause() {
    return mustRepeatAfterPause;
  }

  /**
   * Makes one move. In the opening a Java solver is not asked, and a bot is offered only the
   * opening's move.
   */
  private Optional<Forfeit> playTurn(int side, Contender contender, Player player)
      throws IOException {
    boolean inOpening = moves.size() < openingLength;
    List<Integer> offered =
        inOpening ? List.of(plan.opening().get(moves.size())) : GameRules.legalMoves(game);
    if (inOpening && contender instanceof Contender.JavaSolver) {
      times.add(0.0);
      make(offered.get(0));
      return Optional.empty();
    }
    int turn = ++turns[side];
    long pausedBefore = HarnessClock.pausedNanos();
    Reply reply = player.move(turn, moves, offered);
    mustRepeatAfterPause |=
        Lateness.mustRepeatAfterPause(
            reply,
            Player.allowedNanos(match, contender, turn),
            HarnessClock.pausedNanos() - pausedBefore);
    times.add(Double.isNaN(reply.cost().wallMs()) ? 0 : reply.cost().wallMs());
    Optional<Forfeit> forfeit = Forfeit.of(match, contender, turn, reply);
    if (forfeit.isPresent()) {
      return forfeit;
    }
    String answer = reply.outcome().answer().orElseThrow();
    Optional<Integer> move = player.parse(game, answer);
    if (move.isEmpty()) {
      String indent = answer.startsWith(" ") ? " " : "";
      return Optional.of(
          new Forfeit(
              GameRow.Reason.ILLEGAL_MOVE,
              "'" + indent + Names.shortened(Names.printable(answer)) + "' is no legal move"));
    }
    if (inOpening && !offered.contains(move.get())) {
      openingLength = moves.size();
    }
    make(move.get());
    return Optional.empty();
  }

  private void make(int move) {
    game.make(move);
    moves.add(move);
  }

  /** Makes the row. The result is for the side to move: positive for a win, negative for a loss. */
  private GameRow row(int result, GameRow.Reason reason, String message) {
    int forFirst = moves.size() % 2 == 0 ? result : -result;
    GameRow.Winner winner =
        forFirst > 0
            ? GameRow.Winner.FIRST
            : forFirst < 0 ? GameRow.Winner.SECOND : GameRow.Winner.DRAW;
    return new GameRow(
        match.name(),
        plan.number(),
        plan.seed(),
        match.game().text(plan.opening().subList(0, openingLength)),
        plan.first().label(),
        plan.second().label(),
        winner,
        reason,
        match.game().text(moves),
        times,
        message,
        host);
  }
}
