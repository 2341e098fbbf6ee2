package dev.gauntlet.experiment;

import dev.gauntlet.api.InputException;
import dev.gauntlet.problems.Instance;
import dev.gauntlet.text.Numbers;

/**
 * The score at which a run ends.
 *
 * @param isBestKnown whether it is each instance's best-known score
 * @param score otherwise the score, or NaN for no target
 */
public record Target(boolean isBestKnown, double score) {
  public static final Target NONE = new Target(false, Double.NaN);
  private static final String BEST_KNOWN = "best-known";

  /** Reads a number, or the word for the best known. */
  public static Target parse(String text) {
    if (text.equalsIgnoreCase(BEST_KNOWN)) {
      return new Target(true, Double.NaN);
    }
    try {
      return new Target(false, Numbers.parse(text, false));
    } catch (InputException e) {
      throw new InputException("expected a number or " + BEST_KNOWN + ": " + e.getMessage());
    }
  }

  /** The target for an instance, or NaN. */
  public double of(Instance instance) {
    return isBestKnown ? instance.bestKnown() : score;
  }

  @Override
  public String toString() {
    return isBestKnown ? BEST_KNOWN : Numbers.exact(score);
  }
}
