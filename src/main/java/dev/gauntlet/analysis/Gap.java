package dev.gauntlet.analysis;

import dev.gauntlet.api.Sense;

/**
 * How far a score is from a reference, by a formula that also works for negative scores and for
 * zero.
 */
public final class Gap {
  private Gap() {}

  /**
   * The gap in percent: {@code 100 * shortfall / abs(reference)}. If the reference is 0, the
   * shortfall is divided by 1.
   */
  public static double percent(double score, double reference, Sense sense) {
    if (sense.reaches(score, reference) && sense.reaches(reference, score)) {
      return 0;
    }
    return 100 * sense.shortfall(score, reference) / (reference == 0 ? 1 : Math.abs(reference));
  }
}
