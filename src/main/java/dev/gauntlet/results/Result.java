package dev.gauntlet.results;

import dev.gauntlet.api.Sense;
import dev.gauntlet.api.StopCause;
import dev.gauntlet.experiment.Status;
import java.util.Optional;

/**
 * How a run came out. A number that is unknown is NaN.
 *
 * @param status the kind of outcome
 * @param stoppedBy what ended the run; nothing if it crashed
 * @param violations the judge's count of lost games or broken constraints
 * @param score the judge's score
 * @param bound the solver's claim that no score is better than this
 * @param proven the solver's claim that its answer is optimal
 * @param message why, in words
 */
public record Result(
    Status status,
    Optional<StopCause> stoppedBy,
    double violations,
    double score,
    double bound,
    boolean proven,
    String message) {
  /** Whether the judge accepted an answer. */
  public boolean hasAnswer() {
    return status == Status.OK;
  }

  /** Whether this has an answer that ranks before the other's: by violations, then by score. */
  public boolean beats(Result other, Sense sense) {
    if (!hasAnswer() || !other.hasAnswer()) {
      return hasAnswer();
    }
    return violations != other.violations
        ? violations < other.violations
        : sense.shortfall(score, other.score) < 0;
  }
}
