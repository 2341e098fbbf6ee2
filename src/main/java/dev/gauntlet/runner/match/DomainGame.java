package dev.gauntlet.runner.match;

import dev.gauntlet.api.Game;
import dev.gauntlet.experiment.Contender;
import dev.gauntlet.experiment.MatchRules;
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

/**
 * One game of a domain in progress. This class asks the players for their moves, and enforces the
 * rules.
 */
final class DomainGame {
  private final MatchRules.OfDomain rules;
  private final PlannedGame plan;
  private final List<Integer> opening;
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
    static Optional<Forfeit> of(
        MatchRules.OfDomain rules, Contender player, int turn, Reply reply) {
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
      if (Lateness.isLate(reply, Player.allowedNanos(rules, player, turn))) {
        String limit = Quantity.TIME.format((double) rules.clock().nanos(player, turn));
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

  DomainGame(MatchRules.OfDomain rules, PlannedGame plan, List<Integer> opening) {
    this.rules = rules;
    this.plan = plan;
    this.opening = opening;
    game = rules.game().newGame();
    openingLength = opening.size();
  }

  GameOutcome play(Player first, Player second) throws IOException {
    while (!game.isOver()) {
      int side = moves.size() % 2;
      Contender contender = side == 0 ? plan.first() : plan.second();
      Optional<Forfeit> forfeit = playTurn(side, contender, side == 0 ? first : second);
      if (forfeit.isPresent()) {
        return outcome(
            -1,
            forfeit.get().reason(),
            contender.label() + ", move " + (moves.size() + 1) + ": " + forfeit.get().message());
      }
    }
    return outcome(game.result(), GameRow.Reason.NORMAL, "");
  }

  /**
   * Makes one move. In the opening a Java solver is not asked, and a bot is offered only the
   * opening's move.
   */
  private Optional<Forfeit> playTurn(int side, Contender contender, Player player)
      throws IOException {
    boolean inOpening = moves.size() < openingLength;
    List<Integer> offered =
        inOpening ? List.of(opening.get(moves.size())) : GameRules.legalMoves(game);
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
            Player.allowedNanos(rules, contender, turn),
            HarnessClock.pausedNanos() - pausedBefore);
    times.add(Double.isNaN(reply.cost().wallMs()) ? 0 : reply.cost().wallMs());
    Optional<Forfeit> forfeit = Forfeit.of(rules, contender, turn, reply);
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

  /** The result is for the side to move: positive for a win, negative for a loss. */
  private GameOutcome outcome(int result, GameRow.Reason reason, String message) {
    return new GameOutcome(
        GameRow.Winner.of(moves.size() % 2 == 0 ? result : -result),
        reason,
        message,
        rules.game().text(opening.subList(0, openingLength)),
        rules.game().text(moves),
        times,
        Optional.empty(),
        mustRepeatAfterPause);
  }
}
