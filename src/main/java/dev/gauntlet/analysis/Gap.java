package dev.gauntlet.analysis;

import dev.gauntlet.api.Sense;

/** How far a score is from a reference, in a way that holds for negative scores and for zero. */
public final class Gap {
  private Gap() {}

  /**
   * The shortfall in percent of the reference's size, which is taken as 1 if the reference is 0.
   */
  public static double percent(double score, double reference, Sense sense) {
    if (sense.reaches(score, reference) && sense.reaches(reference, score)) {
      return 0;
    }
    return 100 * sense.shortfall(score, reference) / (reference == 0 ? 1 : Math.abs(reference));
  }
}
