package dev.gauntlet.analysis;

import dev.gauntlet.api.Sense;
import dev.gauntlet.results.Result;

/**
 * The contest-style relative score: 1 for the best result seen, less for worse ones, and 0 for a
 * failure.
 */
public final class Relative {
  private Relative() {}

  /**
   * The ratio of the two scores, and no less than 0. Where the best is not above 0 it is 1 / (1 +
   * gap), so a worse score never gets more.
   */
  public static double of(Result result, Result best, Sense sense) {
    if (!result.solved() || result.violations() > best.violations()) {
      return 0;
    }
    if (sense.reaches(result.score(), best.score())) {
      return 1;
    }
    if (sense == Sense.MAX && best.score() > 0) {
      return Math.max(0, result.score()) / best.score();
    }
    return 1 / (1 + Gap.percent(result.score(), best.score(), sense) / 100);
  }
}
