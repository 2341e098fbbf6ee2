package dev.gauntlet.results;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * A row of {@code games.csv}.
 *
 * @param match the name of its match
 * @param game its number in the folder, from 1
 * @param seed which pair it is of those between its two players, from 1
 * @param opening the moves that the players were given; under an outside referee, the seed if the
 *     game is known by it
 * @param first the label of the player who had the first move
 * @param second the other's label
 * @param winner who won
 * @param reason how the game ended
 * @param moves all moves, those of the opening included
 * @param moveMs the wall time of each move; 0 within the opening
 * @param message what went wrong in a forfeit, or with the referee
 * @param host the computer
 * @param scores what an outside referee gave the two players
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
    String host,
    Optional<Scores> scores) {
  /** A game without scores. */
  public GameRow(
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
    this(
        match,
        game,
        seed,
        opening,
        first,
        second,
        winner,
        reason,
        moves,
        moveMs,
        message,
        host,
        Optional.empty());
  }

  /** The scores of the first and the second player. The higher one wins. */
  public record Scores(double first, double second) {}

  /** Everything that a repeated game has in common with the original. */
  public record Signature(
      String first,
      String second,
      String opening,
      String moves,
      Winner winner,
      Optional<Scores> scores) {}

  /** Identifies a pair of games in every folder, whatever its number there. */
  public record Meeting(String match, Set<String> players, int seed) {}

  /** Who won a game. */
  public enum Winner {
    FIRST,
    SECOND,
    DRAW,
    /** The referee failed, so the game has no result. */
    NONE;

    /** The winner for a lead of the first player, which may be negative or 0. */
    public static Winner of(double leadOfFirst) {
      return leadOfFirst > 0 ? FIRST : leadOfFirst < 0 ? SECOND : DRAW;
    }
  }

  /** How a game ended. All but the first and the last are forfeits. */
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
    CRASHED,
    /** A CodinGame referee ended a player for a late or an illegal move, or for a crash. */
    DISQUALIFIED,
    /** An outside referee failed, or printed no scores. */
    REFEREE_FAILED
  }

  /** Whether the game has a winner or is a draw. Any other game counts for nobody. */
  public boolean hasResult() {
    return winner != Winner.NONE;
  }

  public Signature signature() {
    return new Signature(first, second, opening, moves, winner, scores);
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
        match, number, seed, opening, first, second, winner, reason, moves, moveMs, message, host,
        scores);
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
