package dev.gauntlet.runner.match;

import dev.gauntlet.api.Game;
import dev.gauntlet.api.InputException;
import dev.gauntlet.experiment.Contender;
import dev.gauntlet.experiment.MatchRules;
import dev.gauntlet.worker.protocol.Reply;
import java.io.Closeable;
import java.io.IOException;
import java.util.List;
import java.util.Optional;

/** One side of one game. Closing the player ends the game for this side. */
interface Player extends Closeable {
  /**
   * Asks for a move.
   *
   * @param turn the player's turn, from 1
   * @param moves the game so far
   * @param offered the moves that a bot is told are legal
   */
  Reply move(int turn, List<Integer> moves, List<Integer> offered) throws IOException;

  /** The legal move that an answer of this player names, if there is one. */
  Optional<Integer> parse(Game game, String answer);

  /** The time after which a move is late: the time limit of the move plus the margin. */
  static long allowedNanos(MatchRules.OfDomain rules, Contender player, int turn) {
    return rules.clock().nanos(player, turn) + rules.clock().marginNanos();
  }

  /** The error for a player that cannot play at all. */
  static InputException didNotStart(Contender player, String why) {
    return new InputException("the player '" + player.label() + "' did not start: " + why);
  }
}
