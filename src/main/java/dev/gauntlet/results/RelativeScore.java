package dev.gauntlet.results;

import dev.gauntlet.api.Sense;

/** The relative score of contests: 1 for the reference score, and less for a worse score. */
public final class RelativeScore {
  private RelativeScore() {}

  /**
   * The relative score, from 0 to 1. With a positive reference, the result is the smaller of the
   * two scores divided by the larger, but at least 0. With a negative reference, the result is
   * {@code 1 / (1 + gap)}. With a reference of 0, every worse score gets 0. Multiplying both scores
   * by a positive number does not change the result.
   */
  public static double of(double score, double reference, Sense sense) {
    if (sense.reaches(score, reference)) {
      return 1;
    }
    if (sense == Sense.MAX && reference > 0) {
      return Math.max(0, score) / reference;
    }
    return Math.abs(reference) / (Math.abs(reference) + sense.shortfall(score, reference));
  }
}
