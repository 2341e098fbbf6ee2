package dev.gauntlet.runner.match;

import dev.gauntlet.results.GameRow;
import java.util.List;
import java.util.Optional;

/**
 * What a referee says of a game. {@link GameRow} describes the components that it shares.
 *
 * @param mustRepeatAfterPause whether a pause of the harness may have affected the game
 */
record GameOutcome(
    GameRow.Winner winner,
    GameRow.Reason reason,
    String message,
    String opening,
    String moves,
    List<Double> moveMs,
    Optional<GameRow.Scores> scores,
    boolean mustRepeatAfterPause) {
  GameRow row(String match, PlannedGame plan, String host) {
    return new GameRow(
        match,
        plan.number(),
        plan.seed(),
        opening,
        plan.first().label(),
        plan.second().label(),
        winner,
        reason,
        moves,
        moveMs,
        message,
        host,
        scores);
  }
}
