package dev.gauntlet.results;

import java.util.List;
import java.util.Set;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * A row of {@code games.csv}.
 *
 * @param match the name of its match
 * @param game its number in the folder, from 1
 * @param seed which pair it is of those between its two players, from 1
 * @param opening the moves that the players were given
 * @param first the label of the player who had the first move
 * @param second the other's label
 * @param winner who won
 * @param reason how the game ended
 * @param moves all moves, those of the opening included
 * @param moveMs the wall time of each move; 0 within the opening
 * @param message what went wrong in a forfeit
 * @param host the computer
 */
public record GameRow(
    String match,
    int game,
    int seed,
    String opening,
    String first,
    String second,
    Winner winner,
    Reason reason,
    String moves,
    List<Double> moveMs,
    String message,
    String host) {
  /** Identifies a pair of games in every folder, whatever its number there. */
  public record Meeting(String match, Set<String> players, int seed) {}

  /** Who won a game. */
  public enum Winner {
    FIRST,
    SECOND,
    DRAW
  }

  /** How a game ended. All but the first are forfeits. */
  public enum Reason {
    /** By the rules. */
    NORMAL,
    /** A move was late. */
    TIMEOUT,
    /** A move was not legal. */
    ILLEGAL_MOVE,
    /** A player ended, or returned, without a move. */
    NO_MOVE,
    /** A player failed. */
    CRASHED
  }

  /** The two games of a pair are numbered 2p - 1 and 2p. */
  public int pair() {
    return (game + 1) / 2;
  }

  /** The number of the other game in a game's pair. */
  public static int otherOfPair(int game) {
    return game % 2 == 1 ? game + 1 : game - 1;
  }

  /** Returns this game under another number. */
  public GameRow numbered(int number) {
    return new GameRow(
        match, number, seed, opening, first, second, winner, reason, moves, moveMs, message, host);
  }

  public Meeting meeting() {
    return new Meeting(match, Set.of(first, second), seed);
  }

  /** Returns 2 if a player has won, 1 for a draw, and 0 for a loss. */
  public int halfPoints(String player) {
    return winner == Winner.DRAW
        ? 1
        : player.equals(winner == Winner.FIRST ? first : second) ? 2 : 0;
  }

  public boolean involves(String player) {
    return first.equals(player) || second.equals(player);
  }

  /** The times of a player's moves. */
  public DoubleStream clock(String player) {
    return IntStream.iterate(
            player.equals(first) ? 0 : 1, ply -> ply < moveMs.size(), ply -> ply + 2)
        .mapToDouble(moveMs::get);
  }
}
